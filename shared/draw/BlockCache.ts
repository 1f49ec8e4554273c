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

/** Drawing ahead should never be what makes a frame late. */
const MAX_LEFTOVER_MS = 1.5

/** A sketch has one pixel for a square of this side, so one of its blocks stands in for many. */
const SKETCH_SHIFT = 2

/** A square of the picture. */
export interface Block {
  readonly bitmap: Bitmap
  /** What `wrapRows` and `blendBlock` have learnt of the pixels. It goes when they change. */
  groupBits: Int32Array | null
  cover: 'all' | 'some' | 'none' | null
}

const UNREAD = { groupBits: null, cover: null }

interface KeptBlock extends Block {
  readonly area: Rect
  /** False while the bitmap holds nothing of this place, not even a sketch. */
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

export function createBudget(time: number, milliseconds: number): Budget {
  const deadline = performance.now() + milliseconds
  return { time, deadline, complete: true, started: false, nextChange: Infinity }
}

/** What is left of a frame's time, for blocks just out of sight. Nothing waits on those, so it may run out. */
export function leftoverOf(budget: Budget): Budget | null {
  if (!budget.complete || budget.deadline === Infinity) return null
  return {
    ...budget,
    started: true,
    deadline: Math.min(budget.deadline, performance.now() + MAX_LEFTOVER_MS),
  }
}

/** Fills a block from its part of a sketch's block. */
function enlarge(sketch: Bitmap, { area, bitmap: { pixels } }: KeptBlock): void {
  const [left, top] = [area.x, area.y].map((at) => (at >> SKETCH_SHIFT) & (BLOCK_SIZE - 1)) as [
    number,
    number,
  ]
  for (let y = 0; y < BLOCK_SIZE; y++) {
    const start = y << BLOCK_SHIFT
    const from = ((top + (y >> SKETCH_SHIFT)) << BLOCK_SHIFT) + left
    if (y % (1 << SKETCH_SHIFT)) pixels.copyWithin(start, start - BLOCK_SIZE, start)
    else for (let x = 0; x < BLOCK_SIZE; x++) pixels[start + x] = sketch.pixels[from + (x >> SKETCH_SHIFT)]!
  }
}

/** A picture at one scale, in squares that are drawn when first seen and again only where they go stale. */
export class BlockCache {
  readonly #draw: (pass: Pass) => void
  readonly #blocks = new Map<string, KeptBlock>()
  #spare: Bitmap[] = []
  #scene: Scene | null = null
  #scale = 0
  #frame = 0
  #isResting = false
  #sketches: BlockCache | null = null

  constructor(draw: (pass: Pass) => void) {
    this.#draw = draw
  }

  /** Forgets every block, when an outdated one would be a picture of something else. */
  clear(): void {
    for (const { bitmap } of this.#blocks.values()) this.#spare.push(bitmap)
    this.#blocks.clear()
  }

  /** Keeps only the blocks of the last frame. */
  rest(): void {
    for (const [key, { lastFrame }] of this.#blocks) if (lastFrame !== this.#frame) this.#blocks.delete(key)
    this.#spare = []
    this.#isResting = true
    this.#sketches = null
  }

  /** Starts a frame, letting go of the blocks that have been out of sight longest. */
  startFrame(scene: Scene, scale: number): void {
    this.#scene = scene
    this.#isResting = false
    this.#sketches = null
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
        if (!part) continue
        block.stale = block.stale ? uniteRects(block.stale, part) : part
        // Nobody was looking, so the old picture would be a flash of what was undone long ago.
        if (this.#isResting) Object.assign(block, { drawn: false, stale: block.area })
      }
    }
  }

  /** The block at a column and row of blocks. Out of time, it is an outdated one, or `null` if there is none. */
  get(column: number, row: number, budget: Budget): Block | null {
    const block = this.#blockAt(column, row)
    if (block.expires <= budget.time) block.stale = block.area
    if (block.stale && !this.#refresh(block, block.stale, budget)) budget.complete = false
    budget.nextChange = Math.min(budget.nextChange, block.expires)
    return block.drawn ? block : null
  }

  /** Draws a block coarsely, however late it is, to stand until there is time for it. `scene` has sprites for that. */
  sketch(column: number, row: number, scene: Scene, time: number): Block {
    if (!this.#sketches) {
      this.#sketches = new BlockCache(this.#draw)
      this.#sketches.startFrame(scene, this.#scale / (1 << SKETCH_SHIFT))
    }
    const unhurried = createBudget(time, Infinity)
    const block = this.#blockAt(column, row)
    enlarge(this.#sketches.get(column >> SKETCH_SHIFT, row >> SKETCH_SHIFT, unhurried)!.bitmap, block)
    return Object.assign(block, UNREAD, { drawn: true })
  }

  #blockAt(column: number, row: number): KeptBlock {
    const key = `${column} ${row}`
    let block = this.#blocks.get(key)
    if (!block) this.#blocks.set(key, (block = this.#newBlock(column, row)))
    block.lastFrame = this.#frame
    return block
  }

  #newBlock(column: number, row: number): KeptBlock {
    const area = { x: column * BLOCK_SIZE, y: row * BLOCK_SIZE, width: BLOCK_SIZE, height: BLOCK_SIZE }
    const bitmap = this.#spare.pop() ?? createBitmap(BLOCK_SIZE, BLOCK_SIZE)
    return { bitmap, ...UNREAD, area, drawn: false, stale: area, expires: Infinity, lastFrame: 0 }
  }

  /** False if there was no time. */
  #refresh(block: KeptBlock, stale: Rect, budget: Budget): boolean {
    if (budget.started && performance.now() > budget.deadline) return false
    budget.started = true
    const scene = this.#scene!
    const raster = new Raster(block.bitmap, block.area, this.#scale, stale)
    if (!prepareOverview(scene, raster, budget.deadline)) return false
    const clock = { time: budget.time, nextChange: stale === block.area ? Infinity : block.expires }
    this.#draw({ scene, raster, clock })
    Object.assign(block, UNREAD, { drawn: true, stale: null, expires: clock.nextChange })
    return true
  }
}
