import { expect, test } from 'vitest'
import { createView } from './createView'

test.each([
  ['y', [28, 33, 17], [574, 508]],
  ['x', [33, 28, 17], [508, 574]],
  ['y', [28, 32, 17], [574, 487]],
  ['y', [29, 33, 16], [574, 488]],
])(
  '20 × 20 hexagons staggered along %s, of width, height and side %j, cover %j as in Tiled',
  (staggerAxis, [tileWidth, tileHeight, sideLength], size) => {
    const layout = { kind: 'hexagonal', staggerAxis, staggerIndex: 'odd', sideLength }
    const { tiling } = createView('hex', { width: 20, height: 20, tileWidth, tileHeight, layout })
    expect([tiling.ground.width, tiling.ground.height]).toEqual(size)
    expect(tiling.cellAtWorld(tiling.gridToWorld({ x: 19.5, y: 19.5 }))).toEqual({ x: 19, y: 19 })
  },
)
