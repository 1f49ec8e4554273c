import { boundsOfPoints, type Point, type Rect } from '../level/geometry'
import type { Level } from '../level/level'
import { reliefOf, type Relief } from '../level/relief'
import { cellsAround, edgesAt } from './cellShape'
import type { WorldPoint } from './spaces'
import type { Tiling } from './tiling'

/** Where art is drawn as it is and walls don't rise, a step is this much of a cell's width. */
const STEP_IN_OWN_ART = 3 / 16

/** Far less than a pixel, and far more than a rounding error. */
const PAST_THE_EDGE = 1e-6

/** A ramp's surface. At (x, y) from its cell's centre it is `rise / 2 + x × across + y × down` above its foot. */
export interface Slope {
  readonly across: number
  readonly down: number
  /** In world pixels. */
  readonly rise: number
}

export function liftOnSlope(slope: Slope | null, x: number, y: number): number {
  return slope ? slope.rise / 2 + x * slope.across + y * slope.down : 0
}

/** Where a line of sight meets the ground: the cell, and the place on the plane that lies under it. */
export interface Landing {
  readonly cell: Point
  readonly foot: WorldPoint
}

/** A relief on a slanted view's plane. A lift is how far up the screen ground is moved, in world pixels. */
export class Hills {
  /** The lift of one step of height. */
  readonly step: number

  constructor(
    readonly tiling: Tiling,
    readonly relief: Relief,
  ) {
    const { width } = boundsOfPoints(tiling.corners)
    this.step = tiling.wallHeight / 2 || Math.max(1, Math.round(width * STEP_IN_OWN_ART))
  }

  get greatestLift(): number {
    return this.relief.highest * this.step
  }

  /** A ramp's is that of its foot. */
  liftOf(x: number, y: number): number {
    return this.relief.heightAt(x, y) * this.step
  }

  /** No ground that stands in a rectangle of the plane is lifted more. */
  greatestLiftIn(world: Rect): number {
    return this.relief.highestAround(cellsAround(this.tiling, world)) * this.step
  }

  centreOf({ x, y }: Point): WorldPoint {
    return this.tiling.gridToWorld({ x: x + 0.5, y: y + 0.5 })
  }

  slopeOf(x: number, y: number): Slope | null {
    const ramp = this.relief.rampAt(x, y)
    if (!ramp) return null
    const { corners } = this.tiling
    const { step } = ramp
    const side = this.tiling.across(x, y).findIndex((other) => other.x === step.x && other.y === step.y)
    let uphill: Point
    if (side >= 0) {
      const [from, to] = [corners[side]!, corners[(side + 1) % corners.length]!]
      uphill = { x: to.y - from.y, y: from.x - to.x }
    } else {
      // The level's neighbours aren't always the view's. The ground is squashed to half its height.
      const [here, there] = [this.centreOf({ x, y }), this.centreOf({ x: x + step.x, y: y + step.y })]
      uphill = { x: there.x - here.x, y: 4 * (there.y - here.y) }
    }
    const rise = ramp.rise * this.step
    const grade = rise / 2 / Math.max(...corners.map((corner) => corner.x * uphill.x + corner.y * uphill.y))
    return { across: uphill.x * grade, down: uphill.y * grade, rise }
  }

  /** The lift of a cell's surface over a point of the plane. */
  liftAt(point: WorldPoint, cell = this.tiling.cellAtWorld(point)): number {
    const centre = this.centreOf(cell)
    const slope = this.slopeOf(cell.x, cell.y)
    return this.liftOf(cell.x, cell.y) + liftOnSlope(slope, point.x - centre.x, point.y - centre.y)
  }

  /** Like `liftAt`, but it climbs to a higher neighbour over the last of the way, so that a walker doesn't jerk. */
  walkingLiftAt(point: WorldPoint): number {
    const { corners } = this.tiling
    const cell = this.tiling.cellAtWorld(point)
    const centre = this.centreOf(cell)
    const [x, y] = [point.x - centre.x, point.y - centre.y]
    const own = this.liftAt(point, cell)
    const climbs = this.tiling.across(cell.x, cell.y).map((step, side) => {
      const [from, to] = [corners[side]!, corners[(side + 1) % corners.length]!]
      const outward = (x * (to.y - from.y) - y * (to.x - from.x)) / (from.x * to.y - from.y * to.x)
      // On a hexagon, the way to one side also gets halfway to the two beside it.
      if (outward <= 0.5) return 0
      return (this.liftAt(point, { x: cell.x + step.x, y: cell.y + step.y }) - own) * (2 * outward - 1)
    })
    return own + Math.max(0, ...climbs)
  }

  /** What is seen at a point, cliff faces included. `standing` says how tall a block stands on a cell. */
  land({ x, y: seen }: WorldPoint, standing: (cell: Point) => number = () => 0, tallest = 0): Landing {
    // Cell by cell, from where the line of sight is above everything down to the plane.
    for (let y = seen + this.greatestLift + tallest; y > seen;) {
      const cell = this.tiling.cellAtWorld({ x, y })
      const centre = this.centreOf(cell)
      const far = Math.min(y, centre.y + edgesAt(this.tiling.corners, x - centre.x).far)
      const block = standing(cell)
      const clearance = (at: number): number => at - seen - this.liftAt({ x, y: at }, cell) - block
      const [entering, leaving] = [clearance(y), clearance(far)]
      if (entering <= 0) return { cell, foot: { x, y } }
      if (leaving < 0) return { cell, foot: { x, y: y + ((far - y) * entering) / (entering - leaving) } }
      y = far - PAST_THE_EDGE
    }
    return { cell: this.tiling.cellAtWorld({ x, y: seen }), foot: { x, y: seen } }
  }
}

/** `null` for a flat level, and in a view that faces the ground. */
export function hillsOf(
  { slanted, tiling }: { slanted: boolean; tiling: Tiling },
  level: Level,
  ceiling?: number,
): Hills | null {
  const relief = slanted ? reliefOf(level, ceiling) : null
  return relief && new Hills(tiling, relief)
}
