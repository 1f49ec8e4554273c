import type { Point } from '../level/geometry'
import type { Level, Light } from '../level/level'
import { isStaggered, staggeredCellAt, staggeredCellCorner, staggerMetrics } from '../level/stagger'
import type { Tiling } from '../views/tiling'

export type Lit = Pick<Level, 'layout' | 'light'>

/** A step for each way that a shadow travels: north, east and diagonal, mirrored to suit the light. */
type Trio = readonly [Point, Point, Point]

export interface ShadowSteps {
  /** To the cells that a cell's shadow can fall on. */
  ahead(x: number, y: number): Trio
  /** To the cells whose shadows can fall on it. */
  behind(x: number, y: number): Trio
}

const trio = (...steps: [number, number][]): Trio =>
  steps.map(([x, y]) => ({ x, y })) as [Point, Point, Point]
// Adding 0 turns -0 into 0.
const mapTrio = (steps: Trio, change: (step: Point) => Point): Trio =>
  trio(...steps.map(change).map(({ x, y }): [number, number] => [x + 0, y + 0]))

const MIRRORS: Readonly<Record<Light, Point>> = {
  'south-west': { x: 1, y: 1 },
  'north-west': { x: 1, y: -1 },
  'north-east': { x: -1, y: -1 },
  'south-east': { x: -1, y: 1 },
}

const GRID = trio([0, -1], [1, 0], [1, -1])

/** Where the three neighbours lie on screen, for cells 4 wide and 4 high. Diamonds follow the isometric view. */
const HEXAGONS = { x: trio([0, -4], [3, 2], [3, -2]), y: trio([-2, -3], [4, 0], [2, -3]) }
const asDiamond = ({ x, y }: Point): Point => ({ x: 2 * (x - y), y: 2 * (x + y) })

export function shadowSteps({ layout, light }: Lit): ShadowSteps {
  const mirrored = (steps: Trio, sign: number): Trio =>
    mapTrio(steps, ({ x, y }) => ({ x: sign * x * MIRRORS[light].x, y: sign * y * MIRRORS[light].y }))
  const stepsFor = (sign: number): ShadowSteps['ahead'] => {
    const onGrid = mirrored(GRID, sign)
    if (!isStaggered(layout)) return () => onGrid
    const isHex = layout.kind === 'hexagonal'
    const metrics = staggerMetrics(isHex ? { ...layout, sideLength: 2 } : layout, 4, 4)
    const onScreen = isHex ? mirrored(HEXAGONS[layout.staggerAxis], sign) : mapTrio(onGrid, asDiamond)
    const byParity = [0, 1].map((line) => {
      const corner = staggeredCellCorner(metrics, line, line)
      return mapTrio(onScreen, ({ x, y }) => {
        const cell = staggeredCellAt(metrics, { x: corner.x + 2 + x, y: corner.y + 2 + y })
        return { x: cell.x - line, y: cell.y - line }
      })
    })
    return (x, y) => byParity[(metrics.alongX ? x : y) & 1]!
  }
  return { ahead: stepsFor(1), behind: stepsFor(-1) }
}

/** Outside its own view, a staggered level's cells lie in plain rows and columns, and are lit as those are. */
export function litAsLaid({ layout, light }: Lit, ownLayout: boolean): Lit {
  return { layout: ownLayout ? layout : { kind: 'orthogonal' }, light }
}

/** The same steps in a view's world pixels. The last is the way that the light travels. */
export function shadowOffsets(level: Lit, tiling: Tiling): Trio {
  const centre = tiling.gridToWorld({ x: 0.5, y: 0.5 })
  return mapTrio(shadowSteps(level).ahead(0, 0), ({ x, y }) => {
    const there = tiling.gridToWorld({ x: x + 0.5, y: y + 0.5 })
    return { x: there.x - centre.x, y: there.y - centre.y }
  })
}
