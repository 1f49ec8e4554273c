import { mkdtempSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, extname, join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { referencedFiles } from '../../shared/formats/assets/referencedFiles'
import { PROJECTS } from '../../shared/formats/ldtk/testing/corpus'
import { CORPUS_MAPS } from '../../shared/formats/tiled/testing/corpus'
import { exportInput } from './exportInput'
import { openGame } from './openGame'
import { openInput, readInput } from './openInput'

const scratch = realpathSync(mkdtempSync(`${tmpdir()}/belfry-bundles-`))
vi.stubEnv('BELFRY_DATA_DIR', `${scratch}/data`)
vi.spyOn(console, 'error').mockImplementation(() => {})
afterAll(() => rmSync(scratch, { recursive: true }))

/** Gives the path of the bundle's main file, after its folder has moved. */
async function bundled(input, format) {
  const folder = mkdtempSync(`${scratch}/`)
  const name = `a${extname(input)}`
  await exportInput({ input, path: `${folder}/out/${name}`, format, bundle: true, allowOutside: true })
  renameSync(`${folder}/out`, `${folder}/moved`)
  return `${folder}/moved/${name}`
}

async function pictureOf(input) {
  await exportInput({ input, path: `${scratch}/picture.png`, format: 'png', scale: 0.25 })
  return readFileSync(`${scratch}/picture.png`).toString('base64')
}

const strays = (level, path) => referencedFiles(level).filter((file) => !file.startsWith(dirname(path)))

test.each(CORPUS_MAPS)('a bundle of $name stands alone and looks the same', async ({ path, format }) => {
  const moved = await bundled(path, format)
  expect(strays((await openInput(moved, {})).level, moved)).toEqual([])
  expect(readFileSync(moved, 'utf8')).not.toContain('corpus')
  expect(await pictureOf(moved)).toBe(await pictureOf(path))
})

test.each(PROJECTS)('a bundle of $name stands alone and looks the same', async ({ path }) => {
  const moved = await bundled(path, 'ldtk')
  const { project, readLevel } = await openGame(await readInput(moved), {})
  for (const { id } of project.levels) expect(strays(await readLevel(id), moved)).toEqual([])
  for (const name of readdirSync(dirname(moved), { recursive: true }).filter((each) =>
    /\.ldtkl?$/.test(each),
  ))
    expect(readFileSync(join(dirname(moved), name), 'utf8').match(/"[^"\n]*\.\.\\?\/[^"\n]*"/g)).toBeNull()
  expect(await pictureOf(moved)).toBe(await pictureOf(path))
})
