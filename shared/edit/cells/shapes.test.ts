import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { JOIN_STEPS } from '../../level/blobTiles'
import { getCell } from '../../level/cellGrid'
import { box, maskRows, tableOf } from '../testing/editing'
import { maskBounds } from './maskBounds'
import { shapeMask } from './shapes'

const shape = (kind, width, height, style) =>
  finishJob(shapeMask({ width, height, wrap: false }, kind, box(0, 0, width, height), style))

test('small ellipses are round', () => {
  expect(maskRows(shape('ellipse', 3, 3, 'filled'))).toEqual(['.x.', 'xxx', '.x.'])
  expect(maskRows(shape('ellipse', 5, 5, 'filled'))).toEqual(['.xxx.', 'xxxxx', 'xxxxx', 'xxxxx', '.xxx.'])
})

test('a shape fills its box, and its outline is the cells that touch the outside', () => {
  const side = fc.integer({ min: 1, max: 40 })
  fc.assert(
    fc.property(fc.constantFrom('rectangle', 'ellipse'), side, side, (kind, width, height) => {
      const filled = shape(kind, width, height, 'filled')
      expect(maskBounds({ width, height, wrap: false }, filled)).toEqual(box(0, 0, width, height))
      expect(maskRows(filled)).toEqual(maskRows(filled).toReversed())
      const touching = tableOf(filled).map((row, y) =>
        row.map((cell, x) => Number(cell && JOIN_STEPS.some(([dx, dy]) => !getCell(filled, x + dx, y + dy)))),
      )
      expect(tableOf(shape(kind, width, height, 'outline'))).toEqual(touching)
    }),
  )
})
