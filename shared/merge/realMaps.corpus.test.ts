import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { nodeHost } from '../../electron/cli/nodeHost'
import { cropLevel, insertLines, resizeLevel, shiftLevel } from '../edit/levels/reshape'
import { readFrom, writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { getCell } from '../level/cellGrid'
import { GridWriter } from '../level/GridWriter'
import { layersOfType, withCells } from '../level/layerTree'
import { mergeLevels } from './mergeLevels'
import { sameContent } from './sameContent'

const ROOT = resolve('../shared/corpus/tiled')
const files = readdirSync(ROOT, { recursive: true })

const RESHAPINGS = {
  crop: (level) => cropLevel(level, { x: 3, y: 2, width: level.width - 8, height: level.height - 5 }),
  resize: (level) =>
    resizeLevel(level, { width: level.width + 10, height: level.height + 4 }, { x: 3, y: 3 }),
  shift: (level) => shiftLevel(level, { x: 7, y: -4 }),
  insertion: (level) => insertLines(level, 'rows', 6, 2),
}

function withFlippedTile(level) {
  const { id, cells } = layersOfType(level, 'tiles')[0].layer
  const writer = new GridWriter(cells)
  writer.set(12, 12, ((getCell(cells, 12, 12) || getCell(cells, 0, 0)) ^ 0x80000000) >>> 0)
  return withCells(level, id, writer.finish())
}

const cases = ['desert.tmx', 'sewers.tmx', 'hexagonal-mini.tmx'].flatMap((name) =>
  Object.keys(RESHAPINGS).map((kind) => [name, kind]),
)

test.each(cases)('an edit to %s moves along with the other side’s %s', async (name, kind) => {
  const path = resolve(
    ROOT,
    files.find((file) => file.endsWith(`/${name}`)),
  )
  const open = async (content) => (await readFrom(content, path, nodeHost)).level
  const saved = async (level) => open((await writeAs(level, 'tmx', { path }, nodeHost)).text)
  const reshaped = (level) => finishJob(RESHAPINGS[kind](level))
  const base = await open(readFileSync(path))
  const edited = withFlippedTile(base)
  const { level, conflicts } = mergeLevels(base, await saved(reshaped(base)), await saved(edited))
  expect(conflicts).toEqual([])
  expect(sameContent(level.layers, (await saved(reshaped(edited))).layers)).toBe(true)
})
