import type { Point } from '../level/geometry'
import type { Camera, ScreenPoint } from '../views/spaces'
import type { View } from '../views/view'

/** The faces under a cell that are turned to the viewer, each down to the cell in front of it. */
export function cliffsOf(view: View, cell: Point, camera: Camera): ScreenPoint[][] {
  const { hills, tiling } = view
  if (!hills) return []
  const top = view.outline(cell, camera)
  const centre = hills.centreOf(cell)
  return tiling.across(cell.x, cell.y).flatMap((step, side) => {
    const ends = [(side + 1) % top.length, side]
    const lift = hills.liftOf(cell.x + step.x, cell.y + step.y)
    const [left, right] = ends.map((i) => top[i]!) as [ScreenPoint, ScreenPoint]
    const [footLeft, footRight] = ends.map((i) => {
      const corner = tiling.corners[i]!
      const foot = view.worldToScreen({ x: centre.x + corner.x, y: centre.y + corner.y - lift }, camera)
      return { x: foot.x, y: Math.max(foot.y, top[i]!.y) }
    }) as [ScreenPoint, ScreenPoint]
    const drop = footLeft.y - left.y + footRight.y - right.y
    return right.x - left.x > 1e-6 && drop > 1e-6 ? [[left, right, footRight, footLeft]] : []
  })
}

/** On the tower, the side of a jutting cell that is turned to the viewer, from the bricks outward. */
export function jutsOf(view: View, bricks: View, cell: Point, camera: Camera): ScreenPoint[][] {
  const [top, foot] = [view.outline(cell, camera), bricks.outline(cell, camera)]
  if (top.length === 0 || foot.length === 0) return []
  const sides = [
    [foot[0]!, top[0]!, top[3]!, foot[3]!],
    [top[1]!, foot[1]!, foot[2]!, top[2]!],
  ]
  return sides.filter(([left, right]) => right!.x - left!.x > 1e-6)
}
