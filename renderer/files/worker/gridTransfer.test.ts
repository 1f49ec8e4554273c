import fc from 'fast-check'
import { expect, test } from 'vitest'
import { emptyGrid, getCell } from '../../../shared/level/cellGrid'
import { createLevel } from '../../../shared/level/createLevel'
import { GridWriter } from '../../../shared/level/GridWriter'
import { arbitraryLevel } from '../../../shared/testing/arbitraryLevel'
import { assembleLevel, copiedChunks, outlineOf, surrenderedChunks } from './gridTransfer'

function across(level, batches) {
  const assembly = assembleLevel(structuredClone(outlineOf(level)))
  for (const batch of batches) assembly.add(structuredClone(batch, { transfer: batch.buffers }))
  return assembly.level
}

function expectToCrossBothWays(level) {
  const inWorker = across(level, copiedChunks(level))
  expect(inWorker).toEqual(level)
  expect(across(inWorker, [surrenderedChunks(inWorker)])).toEqual(level)
}

test('any level crosses to a worker and back whole, and is left as it was', () =>
  fc.assert(fc.property(arbitraryLevel, expectToCrossBothWays), { numRuns: 20 }))

test('so does one of several batches, whose layers share lone chunks and slabs', () => {
  const blank = createLevel({ width: 32 * 200, height: 1 })
  const writer = new GridWriter(emptyGrid(blank))
  for (let x = 0; x < blank.width; x += 31) writer.set(x, 0, 1 + x)
  const cells = writer.finish()
  const level = { ...blank, layers: blank.layers.map((layer) => ({ ...layer, cells })) }
  expect([...copiedChunks(level)]).toHaveLength(2)
  const firstRow = ({ layers }) =>
    layers.map((layer) => Array.from({ length: blank.width }, (_, x) => getCell(layer.cells, x, 0)))
  const expected = firstRow(level)
  expect(firstRow(across(level, copiedChunks(level)))).toEqual(expected)
  expect(firstRow(across(level, [surrenderedChunks(level)]))).toEqual(expected)
})
