import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { allObjects, mapLayers, mapObjects } from '../../level/layerTree'
import { CORPUS_MAPS } from '../tiled/testing/corpus'
import { diskHost, openFile } from '../tiled/testing/diskHost'
import { asScene, shareUnlike } from './testing/asScene'

/** What moves with the camera or repeats has no one place. */
const stilled = (level) => ({
  ...level,
  layers: mapLayers(level.layers, (layer) => ({
    ...layer,
    parallax: undefined,
    repeatX: false,
    repeatY: false,
  })),
})

test.each(CORPUS_MAPS)('the scene of $name loads, has every object and looks the same', async ({ path }) => {
  const { level } = await openFile(path)
  const options = { host: diskHost, read: readFileSync }
  const { nodes } = await asScene(level, options)
  const ids = [...nodes.values()].flatMap(({ fields }) => fields['metadata/belfry_id'] ?? [])
  expect(new Set(ids.map(Number))).toEqual(new Set(allObjects(level).map(({ id }) => id)))
  const still = stilled(level)
  const unlike = async (each) => shareUnlike(each, (await asScene(each, options)).nodes, diskHost)
  expect(await unlike(mapObjects(still, () => null))).toBe(0)
  // The canvas samples a picture that is scaled, or lies between pixels, in its own way.
  if (ids.length > 0) expect(await unlike(still)).toBeLessThan(0.004)
})
