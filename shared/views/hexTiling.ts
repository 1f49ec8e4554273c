import type { Point, Size } from '../level/geometry'
import { latticeTiling } from './lattice'
import type { GridPoint } from './spaces'
import type { Tiling } from './tiling'

/** In eighths of the cell's box. Side i runs from corner i to the next and faces `HEX_STEPS[i]`. */
const CORNERS = [
  [4, 1],
  [1, 4],
  [-3, 3],
  [-4, -1],
  [-1, -4],
  [3, -3],
] as const

/** Rounds all three cube coordinates, then mends the one that moved most so that they still sum to 0. */
function nearestHex(point: GridPoint): Point {
  const [q, r] = [point.x - 0.5, point.y - 0.5]
  let [x, y] = [Math.round(q), Math.round(r)]
  const z = Math.round(-q - r)
  const [errorX, errorY, errorZ] = [Math.abs(x - q), Math.abs(y - r), Math.abs(z + q + r)]
  if (errorX > errorY && errorX > errorZ) x = -y - z
  else if (errorY > errorZ) y = -x - z
  // Adding 0 turns -0 into 0.
  return { x: x + 0, y: y + 0 }
}

/** Hexagons turned to fit a square box, then squashed to half its height. */
export function hexTiling(size: Size, cellWidth: number, wallHeight: number): Tiling {
  const [u, v] = [cellWidth / 8, cellWidth / 16]
  return latticeTiling(size, {
    first: { x: 0, y: 0 },
    columnStep: { x: 7 * u, y: -2 * v },
    rowStep: { x: 5 * u, y: 5 * v },
    corners: CORNERS.map(([x, y]) => ({ x: x * u, y: y * v })),
    wallHeight,
    behind: [
      { x: 1, y: -1 },
      { x: 0, y: -1 },
      { x: 1, y: 0 },
    ],
    // A row climbs to the right, so its far end is its last column.
    order: { along: { x: -1, y: 0 } },
    cellOf: nearestHex,
  })
}
