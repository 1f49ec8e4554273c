import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { boundsOfPoints, clamp } from '../../level/geometry'
import { ROLES, type Role } from '../../level/role'
import { roleOfTile, tilesetOf } from '../../level/tileRoles'
import type { AnimationStep } from '../../level/tileset'
import type { Sprite } from '../Raster'
import { isOpaque, resizeBitmap } from '../resample'
import { BlendSet } from './BlendSet'
import { CliffSet } from './CliffSet'
import { applyFinish, type Finish } from './finish'
import { slabSprite } from './projectedSprites'
import { GROUND, type Projection, type TileSprite } from './projection'
import { RampSet } from './RampSet'
import { tileSprite } from './tileSprite'

/** The time that animated tiles are drawn at, and the earliest at which one of those drawn will change. */
export interface Clock {
  readonly time: number
  nextChange: number
}

/** The forms that a cell is drawn in; a joined hexagon's is `JOINED_HEX` plus its six join bits. */
export const PLAIN = 0
export const SLAB = 1
export const JOINED_HEX = 2

const ROUGH_RANGE = 2

/** Larger sprites are stretched as they are drawn, where uneven pixels no longer show. */
const MAX_FITTED_SIDE = 192

/** Each of a set's two caches is emptied when it holds more. */
const MAX_PIXELS = 6_000_000

type Entry = TileSprite & { readonly frames: readonly AnimationStep[] | undefined }

/** Resamples a sprite to the size that it will have on screen. */
export function fitSprite<S extends Sprite>(sprite: S, scale: number): S {
  const fit = (length: number): number => Math.max(1, Math.ceil(length * scale - 1e-6))
  const [width, height] = [fit(sprite.width), fit(sprite.height)]
  const grows = width > sprite.bitmap.width || height > sprite.bitmap.height
  if (grows && Math.max(width, height) > MAX_FITTED_SIDE) return sprite
  return { ...sprite, bitmap: resizeBitmap(sprite.bitmap, width, height) }
}

class EntryCache {
  #byForm: Map<number, Entry>[] = []
  #pixels = 0

  get(cell: Cell, form: number): Entry | undefined {
    return this.#byForm[form]?.get(cell | 0)
  }

  add(cell: Cell, form: number, entry: Entry): Entry {
    if (this.#pixels > MAX_PIXELS) this.clear()
    this.#pixels += entry.bitmap.pixels.length
    ;(this.#byForm[form] ??= new Map()).set(cell | 0, entry)
    return entry
  }

  clear(): void {
    this.#byForm = []
    this.#pixels = 0
  }
}

/** The sprites of one finish in one view, made when first drawn and refitted as the zoom changes. */
export class SpriteSet {
  readonly finish: Finish
  readonly cliffs: CliffSet
  readonly ramps: RampSet
  readonly blends: BlendSet
  readonly #projection: Projection
  readonly #cellWidth: number
  readonly #projected = new EntryCache()
  readonly #fitted = new EntryCache()
  #detail = 0
  #scale = 0

  constructor(projection: Projection, finish: Finish) {
    this.finish = finish
    this.cliffs = new CliffSet(projection, finish)
    this.ramps = new RampSet(projection, finish)
    this.blends = new BlendSet(projection.tiling, finish)
    this.#projection = { ...projection, wallHeight: finish.wallHeight }
    this.#cellWidth = boundsOfPoints(projection.tiling.corners).width
  }

  /** A rough picture makes do with sprites fitted to a nearby zoom. */
  setScale(scale: number, rough: boolean): void {
    this.cliffs.setScale(scale)
    if (rough && scale < this.#scale * ROUGH_RANGE && scale > this.#scale / ROUGH_RANGE) return
    // Sprites are fitted to a cell a whole number of pixels wide, so that nearby zooms share them.
    const width = Math.max(1, Math.ceil(this.#cellWidth * scale - 1e-6))
    if (width / this.#cellWidth === this.#scale) return
    this.#scale = width / this.#cellWidth
    this.#fitted.clear()
    this.blends.clear()
    this.ramps.setScale(this.#scale)
    const finest = clamp(2 ** Math.ceil(Math.log2(this.#cellWidth)), 128, 512)
    const detail = clamp(2 ** Math.ceil(Math.log2(width * 1.4)), 16, finest)
    if (detail !== this.#detail) this.#projected.clear()
    this.#detail = detail
  }

  get(cell: Cell, clock: Clock, form = PLAIN): TileSprite {
    const entry = this.#still(cell, form)
    return entry.frames ? this.#still(frameOf(cell, entry.frames, clock), form, cell) : entry
  }

  /** `animated` is the tile whose frame this is, and whose role it takes. */
  #still(cell: Cell, form: number, animated?: Cell): Entry {
    const slot =
      animated === undefined ? form : form + JOINED_HEX + 64 * (1 + ROLES.indexOf(this.#roleOf(animated)))
    const fitted = this.#fitted.get(cell, slot)
    if (fitted) return fitted
    const projected =
      this.#projected.get(cell, slot) ??
      this.#projected.add(cell, slot, this.#make(cell, form, this.#roleOf(animated ?? cell)))
    return this.#fitted.add(cell, slot, fitSprite(projected, this.#scale))
  }

  #roleOf(cell: Cell): Role {
    return this.finish.role ?? roleOfTile(this.#projection.level, cell)
  }

  #make(cell: Cell, form: number, role: Role): Entry {
    const projection = this.#projection
    const sprite =
      form === SLAB
        ? { ...slabSprite(projection, cell, this.#detail), kind: GROUND, covers: false }
        : tileSprite(projection, cell, role, this.#detail, form >= JOINED_HEX ? form - JOINED_HEX : null)
    const bitmap = applyFinish(sprite.bitmap, this.finish)
    const opaque = bitmap === sprite.bitmap ? sprite.opaque : isOpaque(bitmap)
    const { x, y, width, height, outline, kind } = sprite
    const frames = tilesetOf(projection.level, cell)?.tiles[tileIdOf(cell)]?.animation
    return {
      x,
      y,
      width,
      height,
      bitmap,
      opaque,
      outline,
      kind,
      covers: sprite.covers && opaque,
      frames: frames?.length ? frames : undefined,
    }
  }
}

/** The frame of an animation that shows at the clock's time. */
export function frameOf(cell: Cell, frames: readonly AnimationStep[], clock: Clock): Cell {
  const period = frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0)
  let frame = frames[0]!
  if (period > 0) {
    let end = clock.time - (clock.time % period)
    frame = frames.find(({ milliseconds }) => (end += milliseconds) > clock.time) ?? frame
    clock.nextChange = Math.min(clock.nextChange, end)
  }
  return makeCell(slotOf(cell), frame.tileId, flipsOf(cell))
}
