/**
 * Hills are drawn by the same passes as flat ground, layer over layer. Each cell is lifted, and cut off at the
 * horizon of the higher ground in front of it, which one sweep from front to back finds.
 */
import { boundsOfPoints, growRect, type Point, type Size } from '../../level/geometry'
import { liftOnSlope, type Hills } from '../../views/Hills'
import type { Footing, Horizon } from '../footing'
import { pixelEdge, type Raster } from '../Raster'
import type { Scene } from './scene'

/** The sweep takes this many cells' depth at a time, and skips what is too low to rise into sight. */
const BAND_CELLS = 6

/** A pixel whose middle lies on an edge is left to both cells, so that rounding opens no gap. */
const ON_THE_EDGE = 1e-4

/** Horizons share arrays of this length, since making one for each would take longer than filling it. */
const STORE_LENGTH = 4096

const OPEN = 0x3fffffff

/** A cell in sight. Its centre is on the plane, before it is lifted. */
export interface Plot extends Point, Footing {
  readonly centreX: number
  readonly centreY: number
  /** A ramp's is that of its foot. */
  readonly lift: number
  readonly cut: boolean
}

export interface Survey {
  readonly reach: Size
  /** From back to front. */
  readonly plots: readonly Plot[]
}

type Site = { -readonly [Key in keyof Plot]: Plot[Key] }

/** The top edge of the ground swept so far, for each of a raster's columns. */
class Skyline {
  readonly #raster: Raster
  readonly #corners: readonly Point[]
  readonly #rows: Int32Array
  /** How high the cell that makes the edge is lifted. */
  readonly #lifts: Float64Array
  #store = new Int32Array(0)
  #stored = 0

  constructor(raster: Raster, corners: readonly Point[]) {
    this.#raster = raster
    this.#corners = corners
    this.#rows = new Int32Array(raster.right - raster.left).fill(OPEN)
    this.#lifts = new Float64Array(this.#rows.length)
  }

  /** With `beyond`, only where the cell lies wholly nearer than that line of the plane. */
  add({ centreX, centreY, lift, slope }: Plot, beyond = -Infinity): void {
    const { scale, left, right } = this.#raster
    const corners = this.#corners
    const top = lift + (slope?.rise ?? 0)
    for (let i = 0; i < corners.length; i++) {
      const a = corners[i]!
      const b = corners[i + 1 < corners.length ? i + 1 : 0]!
      // The far sides make the edge, unless a ramp is so steep that it turns its back.
      if (a.x === b.x || (a.x > b.x && !slope)) continue
      const fromY = centreY + a.y - lift - liftOnSlope(slope, a.x, a.y)
      const fall = centreY + b.y - lift - liftOnSlope(slope, b.x, b.y) - fromY
      const end = Math.min(right, pixelEdge((centreX + Math.max(a.x, b.x)) * scale))
      for (let x = Math.max(left, pixelEdge((centreX + Math.min(a.x, b.x)) * scale)); x < end; x++) {
        const along = ((x + 0.5) / scale - centreX - a.x) / (b.x - a.x)
        const row = pixelEdge((fromY + along * fall) * scale + ON_THE_EDGE)
        if (row >= this.#rows[x - left]! || centreY + a.y + along * (b.y - a.y) < beyond) continue
        this.#rows[x - left] = row
        this.#lifts[x - left] = top
      }
    }
  }

  /** For what stands at `lift`, between two lines across the world and above a third. `null` if none is hidden. */
  horizon(fromX: number, toX: number, bottom: number, lift: number): Horizon | null {
    const { scale, left, right } = this.#raster
    const from = Math.max(left, Math.floor(fromX * scale))
    const to = Math.min(right, Math.ceil(toX * scale))
    let top = OPEN
    for (let i = from - left; i < to - left; i++)
      if (this.#lifts[i]! > lift) top = Math.min(top, this.#rows[i]!)
    if (top >= Math.min(this.#raster.bottom, bottom * scale + 1)) return null
    if (this.#stored + to - from > this.#store.length) {
      this.#store = new Int32Array(Math.max(to - from, STORE_LENGTH))
      this.#stored = 0
    }
    const start = this.#stored
    for (let i = from - left; i < to - left; i++)
      this.#store[this.#stored++] = this.#lifts[i]! > lift ? this.#rows[i]! : OPEN
    return { rows: this.#store, start, left: from, right: to, top }
  }

  isAbove(y: number): boolean {
    return this.#rows.every((row) => row < y * this.#raster.scale)
  }
}

/** Finds the cells from which a cliff, or something of the given reach, could touch the part being drawn. */
export function surveyHills(scene: Scene, hills: Hills, raster: Raster, reach: Size): Survey {
  const { tiling, cells } = scene
  const { relief } = hills
  const { world } = raster
  const [left, width] = [world.x - reach.width, world.width + 2 * reach.width]
  const [top, bottom] = [world.y - reach.height, world.y + world.height + reach.height]
  const depth = BAND_CELLS * boundsOfPoints(tiling.corners).height
  const withRim = growRect(cells, 2)
  const skyline = new Skyline(raster, tiling.corners)
  const plots: Site[] = []
  let swept = 0
  const bands = Math.ceil((bottom + hills.greatestLift - top) / depth)
  for (let n = bands - 1; n >= 0 && !skyline.isAbove(top - reach.height); n--) {
    const band = { x: left, y: top + n * depth, width, height: depth }
    const end = top + (n + 1) * depth
    // A ramp can rise to a cell just outside the band.
    const greatest = hills.greatestLiftIn(growRect(band, reach.width))
    if (band.y - greatest > bottom) continue
    const found: Site[] = []
    tiling.forEachCell(growRect(band, 1), withRim, (x, y, centreX, centreY) => {
      if (centreY < band.y || centreY >= end || centreY - greatest > bottom) return
      const shown = x >= cells.x && x < cells.x + cells.width
      const lift = shown ? hills.liftOf(x, y) : 0
      const slope = shown && lift < greatest ? hills.slopeOf(x, y) : null
      if (centreY - lift - (slope?.rise ?? 0) > bottom) return
      found.push({ x, y, centreX, centreY, lift, slope, cut: shown && relief.isCut(x, y), horizon: null })
    })
    for (const plot of found.sort((a, b) => b.centreY - a.centreY || b.centreX - a.centreX)) {
      // Cells that lie side by side don't hide each other.
      for (; swept < plots.length && plots[swept]!.centreY > plot.centreY; swept++) skyline.add(plots[swept]!)
      const { centreX, centreY, lift } = plot
      plot.horizon = skyline.horizon(
        centreX - reach.width,
        centreX + reach.width,
        centreY - lift + reach.height,
        lift,
      )
      plots.push(plot)
    }
  }
  return { reach, plots: plots.toReversed() }
}

/** The horizon of something that stands anywhere on the plane, and spans `fromX` to `toX`. */
export function horizonAt(
  { tiling }: Scene,
  raster: Raster,
  plots: readonly Plot[],
  foot: Point,
  lift: number,
  [fromX, toX]: readonly [number, number],
): Horizon | null {
  const { width, height } = boundsOfPoints(tiling.corners)
  const skyline = new Skyline(raster, tiling.corners)
  for (const plot of plots) {
    const inFront =
      plot.centreY + height / 2 > foot.y && plot.centreX + width > fromX && plot.centreX - width < toX
    if (inFront && plot.lift + (plot.slope?.rise ?? 0) > lift) skyline.add(plot, foot.y)
  }
  return skyline.horizon(fromX, toX, Infinity, lift)
}
