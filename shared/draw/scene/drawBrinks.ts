import type { Point } from '../../level/geometry'
import { rgba, type Pixel } from '../pixel'
import { forEachCellNear, halfCell, type Pass } from './pass'

/** Along a brink, from and to so many lines outside it. */
type Band = readonly [from: number, to: number, color: Pixel]

/** A bright rim, then shade on the ground beyond. */
const CRISP: readonly Band[] = [
  [-1, 0, rgba(255, 250, 215, 64)],
  [0, 1, rgba(26, 16, 40, 110)],
  [1, 3, rgba(26, 16, 40, 36)],
]

/** Art that was drawn for the view has no sharp edge to follow: grass and peaks stand over it. */
const SOFT: readonly Band[] = [
  [0, 2, rgba(10, 6, 20, 50)],
  [2, 5, rgba(10, 6, 20, 96)],
  [5, 8, rgba(10, 6, 20, 44)],
]

/** A line is this much of a cell's width, but never thinner than a pixel. */
const LINE = 1 / 64

/** A cliff that faces away can't be seen, so its edge is marked. Else grass would run into the grass below. */
export function drawBrinks(pass: Pass): void {
  const { scene, raster } = pass
  const { hills, tiling, cells } = scene
  if (!hills) return
  const half = halfCell(scene)
  const line = Math.max(2 * half.width * LINE, 1 / raster.scale)
  // On small cells, one band is all that there is room for.
  const bands = line * 12 >= half.width ? CRISP.slice(1, 2) : tiling.wallHeight > 0 ? CRISP : SOFT
  const brinks = tiling.corners.flatMap((a, side) => {
    const b = tiling.corners[(side + 1) % tiling.corners.length]!
    if (a.x > b.x) return []
    const out = a.x < b.x ? { x: 0, y: -line } : { x: Math.sign(a.x) * line, y: 0 }
    const moved = ({ x, y }: Point, lines: number): Point => ({ x: x + out.x * lines, y: y + out.y * lines })
    const strips = bands.map(([from, to, color]) => ({
      color,
      outline: [moved(a, to), moved(b, to), moved(b, from), moved(a, from)],
    }))
    return [{ side, strips }]
  })
  forEachCellNear(
    pass,
    { width: half.width + 8 * line, height: half.height + 8 * line },
    (x, y, centreX, centreY) => {
      const lift = hills.liftOf(x, y)
      if (lift === 0) return
      const steps = tiling.across(x, y)
      for (const { side, strips } of brinks) {
        const nextX = x + steps[side]!.x
        const nextY = y + steps[side]!.y
        if (nextX < cells.x || nextX >= cells.x + cells.width || nextY < 0 || nextY >= cells.height) continue
        const beyond = hills.liftOf(nextX, nextY)
        if (beyond >= lift) continue
        const ramp = hills.relief.rampAt(nextX, nextY)
        if (ramp && nextX + ramp.step.x === x && nextY + ramp.step.y === y) continue
        for (const { outline, color } of strips) raster.fillOutline(outline, centreX, centreY, color)
      }
    },
  )
}
