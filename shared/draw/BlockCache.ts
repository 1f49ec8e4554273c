import { growRect, intersectRects, roundRectOut, uniteRects, type Rect } from '../level/geometry'
import { createBitmap, type Bitmap } from './bitmap'
import { Raster } from './Raster'
import { prepareOverview } from './scene/drawOverview'
import type { Pass } from './scene/pass'
import type { Scene } from './scene/scene'

export const BLOCK_SHIFT = 7
export const BLOCK_SIZE = 1 << BLOCK_SHIFT

/** 16 MB, or twice what the last frame used if that is more. */
const MIN_CAPACITY = 256

/** A reduced picture's pixel can stand for cells some way from it. */
const STALE_MARGIN = 3

interface Block {
  readonly bitmap: Bitmap
  readonly area: Rect
  drawn: boolean
  stale: Rect | null
  /** When an animated tile in it changes. */
  expires: number
  lastFrame: number
}

/** How much drawing one frame may do. */
export interface Budget {
  /** The time that animated tiles are drawn at. */
  readonly time: number
  /** The value of `performance.now()` after which drawing waits for the next frame. */
  readonly deadline: number
  /** False once something was put off. */
  complete: boolean
  /** Each frame draws something, however late it began. */
  started: boolean
  nextChange: number
}

/** What is left of a frame's time, for blocks just out of sight. Nothing waits on those, so it may run out. */
export function leftoverOf(budget: Budget): Budget | null {
  return budget.complete && budget.deadline < Infinity ? { ...budget, started: true } : null
}

/** A picture at one scale, in squares that are drawn when first seen and again only where they go stale. */
export class BlockCache {
  readonly #draw: (pass: Pass) => void
  readonly #blocks = new Map<string, Block>()
  #spare: Bitmap[] = []
  #scene: Scene | null = null
  #scale = 0
  #frame = 0

  constructor(draw: (pass: Pass) => void) {
    this.#draw = draw
  }

  /** Starts a frame, letting go of the blocks that have been out of sight longest. */
  startFrame(scene: Scene, scale: number): void {
    this.#scene = scene
    const blocks = [...this.#blocks]
    const inUse = blocks.filter(([, { lastFrame }]) => lastFrame === this.#frame).length
    const keep = scale === this.#scale ? Math.max(MIN_CAPACITY, 2 * inUse) : 0
    if (blocks.length > keep) {
      for (const [key, { bitmap }] of blocks.sort(([, a], [, b]) => b.lastFrame - a.lastFrame).slice(keep)) {
        this.#blocks.delete(key)
        this.#spare.push(bitmap)
      }
    }
    this.#scale = scale
    this.#frame++
  }

  /** Marks world rectangles stale; `null` marks everything. */
  invalidate(areas: readonly Rect[] | null): void {
    const scale = this.#scale
    const inPixels = areas?.map(({ x, y, width, height }) =>
      growRect(
        roundRectOut({ x: x * scale, y: y * scale, width: width * scale, height: height * scale }),
        STALE_MARGIN,
      ),
    )
    for (const block of this.#blocks.values()) {
      for (const area of inPixels ?? [block.area]) {
        const part = intersectRects(area, block.area)
        if (part) block.stale = block.stale ? uniteRects(block.stale, part) : part
      }
    }
  }

  /** The block at a column and row of blocks. Out of time, it is an outdated one, or `null` if there is none. */
  get(column: number, row: number, budget: Budget): Bitmap | null {
    const key = `${column} ${row}`
    let block = this.#blocks.get(key)
    if (!block) this.#blocks.set(key, (block = this.#newBlock(column, row)))
    block.lastFrame = this.#frame
    if (block.expires <= budget.time) block.stale = block.area
    if (block.stale && !this.#refresh(block, block.stale, budget)) budget.complete = false
    budget.nextChange = Math.min(budget.nextChange, block.expires)
    return block.drawn ? block.bitmap : null
  }

  #newBlock(column: number, row: number): Block {
    const area = { x: column * BLOCK_SIZE, y: row * BLOCK_SIZE, width: BLOCK_SIZE, height: BLOCK_SIZE }
    const bitmap = this.#spare.pop() ?? createBitmap(BLOCK_SIZE, BLOCK_SIZE)
    return { bitmap, area, drawn: false, stale: area, expires: Infinity, lastFrame: 0 }
  }

  /** False if there was no time. */
  #refresh(block: Block, stale: Rect, budget: Budget): boolean {
    if (budget.started && performance.now() > budget.deadline) return false
    budget.started = true
    const scene = this.#scene!
    const raster = new Raster(block.bitmap, block.area, this.#scale, stale)
    if (!prepareOverview(scene, raster, budget.deadline)) return false
    const clock = { time: budget.time, nextChange: stale === block.area ? Infinity : block.expires }
    this.#draw({ scene, raster, clock })
    Object.assign(block, { drawn: true, stale: null, expires: clock.nextChange })
    return true
  }
}
