import { readFileSync } from 'node:fs'
import { resolve } from 'pathe'
import { expect, test, vi } from 'vitest'
import { projectHost } from '../../electron/cli/openGame'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { layersToRead } from '../../shared/edit/layers/targetLayers'
import { copyObjects, pasteObjects } from '../../shared/edit/objects/objectClip'
import { followProject } from '../../shared/edit/project/followProject'
import { clipOf, placeClip } from '../../shared/edit/selection/floating'
import { readProject } from '../../shared/formats/project/readProject'
import { CORPUS_MAPS } from '../../shared/formats/tiled/testing/corpus'
import { openFile } from '../../shared/formats/tiled/testing/diskHost'
import { contentOf } from '../../shared/formats/tiled/testing/project'
import { finishJob } from '../../shared/job'
import { createLevel } from '../../shared/level/createLevel'
import { allObjects } from '../../shared/level/layerTree'
import { SAMPLE_PROJECT, SAMPLES } from '../../shared/samples/samples'
import { copyToText, textToCopy } from './copyText'

vi.mock('../files/worker/formatHost', async () => ({
  formatHost: (await import('../../electron/cli/nodeHost')).nodeHost,
}))
vi.mock('../files/worker/inWorker', async () => {
  const { readLevel } = await import('../../shared/formats/readLevel')
  const { nodeHost } = await import('../../electron/cli/nodeHost')
  return { readInWorker: (source) => readLevel(source, nodeHost) }
})

const ORIGIN = { x: 0, y: 0 }
const destination = { target: 'auto' }
const throughText = async (copy) => textToCopy(await copyToText(copy, 1))

/** Into the level itself, and into one that has none of its art or types. */
async function expectSamePastes(level) {
  const { width, height, layout, tileWidth, tileHeight } = level
  const mask = finishJob(maskOfRects(level, [{ ...ORIGIN, width: 40, height: 40 }]))
  const cells = finishJob(clipOf(level, destination, layersToRead(level, 'auto'), mask))
  const ids = allObjects(level).map(({ id }) => id)
  const objects = { ...copyObjects(level, ids), middle: ORIGIN }
  const arrived = { ...(await throughText({ cells })), ...(await throughText({ objects })) }
  for (const into of [level, createLevel({ width, height, layout, tileWidth, tileHeight })]) {
    const pasted = (copy) =>
      [
        () => finishJob(placeClip(into, destination, copy.cells, { x: 1, y: 1 })),
        () => pasteObjects(into, copy.objects, { ...destination, by: ORIGIN, atHome: false }),
      ].map((paste) => {
        try {
          return contentOf(paste().level)
        } catch (refusal) {
          // The level's own layers may be locked.
          if (into !== level) throw refusal
          return refusal.message
        }
      })
    expect(pasted(arrived)).toEqual(pasted({ cells, objects }))
  }
}

test.each(
  CORPUS_MAPS.filter(({ caveat, name }, i) => !caveat && (i % 5 === 0 || /template|sticker/.test(name))),
)('$name pastes in another window as in its own', async ({ path }) =>
  expectSamePastes((await openFile(path)).level),
)

test.each([
  'Typical_2D_platformer_example',
  'Entities',
  'AutoLayers_2_stamps',
  'Test_file_for_API_showing_all_features',
])('so does a level of %s', async (name) => {
  const path = resolve(`../shared/corpus/ldtk/app/extraFiles/samples/${name}.ldtk`)
  const { project, format, readStored } = await readProject(
    { path, bytes: readFileSync(path) },
    projectHost(),
  )
  const [entry] = project.levels
  await expectSamePastes(followProject((await readStored(entry)).level, project.template, entry.name, format))
})

test.each([...SAMPLES.map(({ create }) => create()), ...SAMPLE_PROJECT.create().levels.values()])(
  'so does the sample $name',
  expectSamePastes,
)
