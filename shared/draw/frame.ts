import { intersectRects, type Point, type Rect } from '../level/geometry'
import type { Camera } from '../views/spaces'
import type { Bitmap } from './bitmap'
import { BLOCK_SHIFT, BLOCK_SIZE, type Block } from './BlockCache'
import { over, type Pixel } from './pixel'
import { isOpaque } from './resample'

/** A picture of the screen: the device pixel at its top left corner, and the scale of those pixels. */
export interface Frame {
  readonly bitmap: Bitmap
  readonly corner: Point
  readonly scale: number
}

/** Rounded, so that cached blocks land on whole pixels however the camera moves. */
export function cornerOf({ x, y, zoom, width, height }: Camera): Point {
  return { x: Math.round(x * zoom - width / 2), y: Math.round(y * zoom - height / 2) }
}

export function areaOf({ bitmap, corner }: Frame): Rect {
  return { x: corner.x, y: corner.y, width: bitmap.width, height: bitmap.height }
}

/** The share of a part of a frame that the last frame showed. */
export function shareSeenBefore(frame: Frame, part: Rect, last: Frame | null): number {
  if (!last) return 0
  const { x, y, width, height } = areaOf(last)
  const ratio = frame.scale / last.scale
  const seen = intersectRects(part, {
    x: x * ratio,
    y: y * ratio,
    width: width * ratio,
    height: height * ratio,
  })
  return seen ? (seen.width * seen.height) / (part.width * part.height) : 0
}

function stretchRow(
  target: Int32Array,
  start: number,
  source: Int32Array,
  sourceStart: number,
  columns: Int32Array,
): void {
  for (let i = 0; i < columns.length; i++) target[start + i] = source[sourceStart + columns[i]!]!
}

/** As `stretchRow` for four rows that follow each other in both pictures, and so share each look-up. */
function stretchFourRows(
  target: Int32Array,
  start: number,
  width: number,
  source: Int32Array,
  sourceStart: number,
  sourceWidth: number,
  columns: Int32Array,
): void {
  for (let i = 0; i < columns.length; i++) {
    let to = (start + i) | 0
    let from = (sourceStart + columns[i]!) | 0
    target[to] = source[from]!
    target[(to = (to + width) | 0)] = source[(from = (from + sourceWidth) | 0)]!
    target[(to = (to + width) | 0)] = source[(from = (from + sourceWidth) | 0)]!
    target[(to + width) | 0] = source[(from + sourceWidth) | 0]!
  }
}

/** Stands in for part of a frame that there was no time to draw, with the last frame stretched to fit. */
export function fillFromLastFrame(frame: Frame, part: Rect, last: Frame | null, background: Pixel): void {
  const { width } = frame.bitmap
  const target = new Int32Array(frame.bitmap.pixels.buffer)
  const source = new Int32Array(last?.bitmap.pixels.buffer ?? new ArrayBuffer(0))
  const ratio = (last?.scale ?? 0) / frame.scale
  const seen = last ? areaOf(last) : { x: 0, y: 0, width: 0, height: 0 }
  const columnAt = (x: number): number => Math.floor((x + 0.5) * ratio) - seen.x
  const [left, right] = [part.x, part.x + part.width]
  let [from, to] = [left, right]
  while (from < to && columnAt(from) < 0) from++
  while (from < to && columnAt(to - 1) >= seen.width) to--
  const columns = new Int32Array(to - from).map((_, i) => columnAt(from + i))
  const rowAt = (y: number): number => Math.floor((y + 0.5) * ratio) - seen.y
  const end = part.y + part.height
  let stretchedTo = -Infinity
  for (let y = part.y; y < end; y++) {
    const start = (y - frame.corner.y) * width - frame.corner.x
    const row = rowAt(y)
    const inSight = row >= 0 && row < seen.height
    if (!inSight) target.fill(background, start + left, start + right)
    if (from > left) target.fill(background, start + left, start + from)
    if (to < right) target.fill(background, start + to, start + right)
    if (!inSight || from === to || y < stretchedTo) continue
    const first = row * seen.width + columns[0]!
    if (ratio === 1) target.set(source.subarray(first, first + columns.length), start + from)
    else if (y + 3 < end && row + 3 < seen.height && rowAt(y + 3) === row + 3) {
      stretchFourRows(target, (start + from) | 0, width, source, (row * seen.width) | 0, seen.width, columns)
      stretchedTo = y + 4
    } else stretchRow(target, (start + from) | 0, source, (row * seen.width) | 0, columns)
  }
}

export function copyBlock({ pixels }: Bitmap, part: Rect, { bitmap, corner }: Frame): void {
  const mask = BLOCK_SIZE - 1
  for (let y = part.y; y < part.y + part.height; y++) {
    const from = ((y & mask) << BLOCK_SHIFT) + (part.x & mask)
    bitmap.pixels.set(
      pixels.subarray(from, from + part.width),
      (y - corner.y) * bitmap.width + part.x - corner.x,
    )
  }
}

function coverOf({ bitmap }: Block): Block['cover'] {
  return isOpaque(bitmap) ? 'all' : bitmap.pixels.some((pixel) => pixel !== 0) ? 'some' : 'none'
}

export function blendBlock(block: Block, part: Rect, frame: Frame): void {
  block.cover ??= coverOf(block)
  if (block.cover === 'all') copyBlock(block.bitmap, part, frame)
  if (block.cover !== 'some') return
  const { bitmap, corner } = frame
  const [source, pixels] = [new Int32Array(block.bitmap.pixels.buffer), new Int32Array(bitmap.pixels.buffer)]
  const mask = BLOCK_SIZE - 1
  for (let y = part.y; y < part.y + part.height; y++) {
    let from = ((y & mask) << BLOCK_SHIFT) + (part.x & mask)
    const start = (y - corner.y) * bitmap.width + part.x - corner.x
    for (let i = start; i < start + part.width; i++) {
      const pixel = source[from++]!
      if (pixel !== 0) pixels[i] = pixel >> 24 === -1 ? pixel : over(pixel, pixels[i]!)
    }
  }
}

/** The blocks that a rectangle touches, from its middle outward, where the eye is most likely to be. */
export function blocksOver({ x, y, width, height }: Rect): Point[] {
  const blocks: Point[] = []
  for (let row = y >> BLOCK_SHIFT; row <= (y + height - 1) >> BLOCK_SHIFT; row++) {
    for (let column = x >> BLOCK_SHIFT; column <= (x + width - 1) >> BLOCK_SHIFT; column++)
      blocks.push({ x: column, y: row })
  }
  const distance = (block: Point): number =>
    Math.hypot((block.x + 0.5) * BLOCK_SIZE - x - width / 2, (block.y + 0.5) * BLOCK_SIZE - y - height / 2)
  return blocks.sort((a, b) => distance(a) - distance(b))
}

/** The part of an area that lies in one of its blocks. */
export function partOfBlock(area: Rect, x: number, y: number): Rect {
  return intersectRects(area, {
    x: x * BLOCK_SIZE,
    y: y * BLOCK_SIZE,
    width: BLOCK_SIZE,
    height: BLOCK_SIZE,
  })!
}
