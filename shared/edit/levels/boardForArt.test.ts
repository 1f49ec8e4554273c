import { expect, test } from 'vitest'
import { rgba } from '../../draw/pixel'
import { shadeBitmap } from '../../draw/resample'
import { staggeredCellAt, staggerMetrics } from '../../level/stagger'
import { createSheetTileset } from '../tilesets/sheets'
import { boardForArt, showsSquares } from './boardForArt'
import { boardOfKind } from './boards'

/** One tile that is exactly a board's cell, with room above it. */
function artFor({ layout, tileWidth, tileHeight }) {
  const metrics = staggerMetrics(layout, tileWidth, tileHeight)
  const image = { path: '/hex.png', width: tileWidth, height: tileHeight + 10 }
  const bitmap = shadeBitmap({ ...image, x: 0, y: -10 }, 1, (x, y) => {
    const cell = staggeredCellAt(metrics, { x, y })
    return cell.x === 0 && cell.y === 0 ? rgba(0, 99, 0) : 0
  })
  const slicing = { tileWidth, tileHeight: image.height, margin: 0, spacing: 0 }
  return [{ ...createSheetTileset('hex', image, slicing), art: 'hex' }, new Map([[image.path, bitmap]])]
}

test('solid tiles are squares, and suggest no board', () => {
  const [tileset, images] = artFor(boardOfKind('pointy'))
  expect(showsSquares(tileset, images)).toBe(false)
  images.get('/hex.png').pixels.fill(rgba(0, 99, 0))
  expect(showsSquares(tileset, images)).toBe(true)
  expect(boardForArt(boardOfKind('pointy'), tileset, images)).toBeNull()
})

test.each([
  ['y', 120, 140, 70],
  ['y', 64, 48, 24],
  ['y', 32, 28, 14],
  ['y', 14, 12, 6],
  ['x', 60, 60, 30],
  ['x', 72, 72, 36],
  ['x', 32, 28, 16],
  ['x', 64, 32, 32],
])(
  'hexagons staggered along %s, of %i × %i px with sides of %i, are read from their art',
  (staggerAxis, tileWidth, tileHeight, sideLength) => {
    const board = {
      layout: { kind: 'hexagonal', staggerAxis, staggerIndex: 'odd', sideLength },
      tileWidth,
      tileHeight,
    }
    expect(boardForArt(boardOfKind('square'), ...artFor(board))).toEqual(board)
    expect(boardForArt(board, ...artFor(board))).toBeNull()
  },
)
