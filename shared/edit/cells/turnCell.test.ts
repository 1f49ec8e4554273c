import { expect, test } from 'vitest'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, makeCell, ROTATE_HEX_120 } from '../../level/cell'
import { turnCell } from './turnCell'

const everyFlip = (count, shift) => Array.from({ length: count }, (_, bits) => makeCell(2, 7, bits << shift))
const rotated = ([x, y], degrees) => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return [x * cos - y * sin, x * sin + y * cos]
}
const mirrored = ([x, y], cell) => [cell & FLIP_HORIZONTAL ? -x : x, cell & FLIP_VERTICAL ? -y : y]

/** Where each layout draws the point (3, 1) of a tile. */
const LAYOUTS = [
  ['orthogonal', 90, everyFlip(8, 29), (cell) => mirrored(cell & FLIP_DIAGONAL ? [1, 3] : [3, 1], cell)],
  [
    'hexagonal',
    60,
    everyFlip(16, 28),
    (cell) =>
      rotated(mirrored([3, 1], cell), (cell & FLIP_DIAGONAL ? 60 : 0) + (cell & ROTATE_HEX_120 ? 120 : 0)),
  ],
]

test.each(LAYOUTS)('a turn moves the picture as it looks now: %s', (kind, degrees, cells, drawn) => {
  const moves = {
    flipX: ([x, y]) => [-x, y],
    flipY: ([x, y]) => [x, -y],
    clockwise: (point) => rotated(point, degrees),
    anticlockwise: (point) => rotated(point, 360 - degrees),
  }
  for (const cell of cells) {
    for (const [turn, move] of Object.entries(moves)) {
      expect(drawn(turnCell({ kind }, cell, turn))).toEqual(
        move(drawn(cell)).map((value) => expect.closeTo(value)),
      )
    }
  }
})
