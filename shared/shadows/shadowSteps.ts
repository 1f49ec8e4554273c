import type { Point } from '../level/geometry'
import type { Layout } from '../level/level'
import { isStaggered, staggeredCellAt, staggeredCellCorner, staggerMetrics } from '../level/stagger'

/** From a cell to its neighbours up, right and diagonal; or back, to those south, west and south-west. */
type Trio = readonly [Point, Point, Point]

export interface ShadowSteps {
  ahead(x: number, y: number): Trio
  behind(x: number, y: number): Trio
}

const trio = (...steps: [number, number][]): Trio =>
  steps.map(([x, y]) => ({ x, y })) as [Point, Point, Point]

const AHEAD = trio([0, -1], [1, 0], [1, -1])
const BEHIND = trio([0, 1], [-1, 0], [-1, 1])
const GRID_STEPS: ShadowSteps = { ahead: () => AHEAD, behind: () => BEHIND }

/** Where the three neighbours lie on screen, for cells 4 wide and 4 high. Diamonds follow the isometric view. */
const DIAMONDS = trio([2, -2], [2, 2], [4, 0])
const HEXAGONS = { x: trio([0, -4], [3, 2], [3, -2]), y: trio([-2, -3], [4, 0], [2, -3]) }

export function shadowSteps(layout: Layout): ShadowSteps {
  if (!isStaggered(layout)) return GRID_STEPS
  const metrics = staggerMetrics(layout.kind === 'hexagonal' ? { ...layout, sideLength: 2 } : layout, 4, 4)
  const onScreen = layout.kind === 'hexagonal' ? HEXAGONS[layout.staggerAxis] : DIAMONDS
  const stepsFrom = (line: number, sign: number): Trio => {
    const corner = staggeredCellCorner(metrics, line, line)
    const cells = onScreen.map(({ x, y }) =>
      staggeredCellAt(metrics, { x: corner.x + 2 + sign * x, y: corner.y + 2 + sign * y }),
    )
    return trio(...cells.map(({ x, y }): [number, number] => [x - line, y - line]))
  }
  const byParity = (sign: number): ShadowSteps['ahead'] => {
    const steps = [stepsFrom(0, sign), stepsFrom(1, sign)]
    return (x, y) => steps[(metrics.alongX ? x : y) & 1]!
  }
  return { ahead: byParity(1), behind: byParity(-1) }
}
