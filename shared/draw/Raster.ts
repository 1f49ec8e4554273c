import { boundsOfPoints, clamp, cornersOf, type Point, type Rect } from '../level/geometry'
import { liftOnSlope, type Slope } from '../views/Hills'
import type { Bitmap } from './bitmap'
import { LEVEL_GROUND, type Footing } from './footing'
import { brightness, over, type Pixel } from './pixel'

/** The first pixel whose middle lies at or past an edge. Shapes that share an edge so share no pixel and miss none. */
export function pixelEdge(position: number): number {
  return Math.ceil(position - 0.5)
}

/** A picture and where it goes, in world pixels from the point that it is drawn at. */
export interface Sprite extends Rect {
  readonly bitmap: Bitmap
  readonly opaque: boolean
  /** A convex, clockwise outline that it is cut to. */
  readonly outline: readonly Point[] | null
}

/** Maps (x, y) to origin + x × across + y × down. */
export interface Affine {
  readonly origin: Point
  readonly across: Point
  readonly down: Point
}

/** Up to this many pixels, a loop is quicker than a call to fill or copy them. */
const SHORT_RUN = 40

/** Across more pixels than this, it pays to skip a sprite's clear margins. */
const WIDE_SPRITE = 128

const inkedByBitmap = new WeakMap<Bitmap, Int32Array>()

/** For each row, its first column that isn't clear and the one after its last. */
function inkedColumns(bitmap: Bitmap): Int32Array {
  const known = inkedByBitmap.get(bitmap)
  if (known) return known
  const { pixels, width, height } = bitmap
  const inked = new Int32Array(2 * height)
  for (let y = 0; y < height; y++) {
    let [from, to] = [0, width]
    while (to > 0 && pixels[y * width + to - 1] === 0) to--
    while (from < to && pixels[y * width + from] === 0) from++
    inked.set([from, to], 2 * y)
  }
  inkedByBitmap.set(bitmap, inked)
  return inked
}

/** Below this brightness a dark line can't be seen. */
const DARK = 48

/** `null` if the slope is so steep that it faces away. */
function tilted(outline: readonly Point[], slope: Slope): Point[] | null {
  return slope.down < 1 ? outline.map(({ x, y }) => ({ x, y: y - liftOnSlope(slope, x, y) })) : null
}

/** Fills pixels `from` up to `to` from a row of `source`, whose column `u` advances by `step` in 16.16 fixed point. */
function copyStretched(
  pixels: Uint32Array,
  from: number,
  to: number,
  source: Uint32Array,
  row: number,
  u: number,
  step: number,
): void {
  for (let i = from; i < to; i++, u = (u + step) | 0) pixels[i] = source[(row + (u >> 16)) | 0]!
}

/** As `copyStretched`. Clouds and shadows lay one colour on another many times running, which is blended once. */
function blendStretched(
  pixels: Uint32Array,
  from: number,
  to: number,
  source: Uint32Array,
  row: number,
  u: number,
  step: number,
): void {
  let top = 0
  let bottom = 0
  let blend = 0
  for (let i = from; i < to; i++, u = (u + step) | 0) {
    const pixel = source[(row + (u >> 16)) | 0]! | 0
    if (pixel === 0) continue
    if (pixel >> 24 === -1) {
      pixels[i] = pixel
      continue
    }
    const under = pixels[i]! | 0
    if (pixel !== top || under !== bottom) blend = over((top = pixel), (bottom = under))
    pixels[i] = blend
  }
}

let spanStarts = new Int32Array(512)
let spanEnds = new Int32Array(512)

/**
 * Draws on part of a bitmap. Its device pixels are the world's times `scale`, and what a pixel gets depends
 * only on its place among them, so pictures drawn piece by piece fit together exactly.
 */
export class Raster {
  readonly scale: number
  /** The part being drawn, in device pixels. */
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
  /** The ground that is being drawn on. Whoever sets it puts it back. */
  footing: Footing = LEVEL_GROUND
  readonly #pixels: Uint32Array
  readonly #stride: number
  readonly #offset: number

  /** `corner` is the device pixel at the bitmap's top left. */
  constructor(
    bitmap: Bitmap,
    corner: Point,
    scale: number,
    clip: Rect = { ...corner, width: bitmap.width, height: bitmap.height },
  ) {
    this.scale = scale
    this.left = Math.max(clip.x, corner.x) | 0
    this.top = Math.max(clip.y, corner.y) | 0
    this.right = Math.min(clip.x + clip.width, corner.x + bitmap.width) | 0
    this.bottom = Math.min(clip.y + clip.height, corner.y + bitmap.height) | 0
    this.#pixels = bitmap.pixels
    this.#stride = bitmap.width
    this.#offset = (this.top - corner.y) * bitmap.width + this.left - corner.x
    if (spanStarts.length <= bitmap.height) {
      spanStarts = new Int32Array(bitmap.height + 1)
      spanEnds = new Int32Array(bitmap.height + 1)
    }
  }

  /** The part being drawn, in world pixels. */
  get world(): Rect {
    const { left, top, right, bottom, scale } = this
    return { x: left / scale, y: top / scale, width: (right - left) / scale, height: (bottom - top) / scale }
  }

  clear(color: Pixel): void {
    const { left, top, right, bottom } = this
    if (right - left === this.#stride && top < bottom)
      return void this.#pixels.fill(color, this.#index(left, top), this.#index(left, bottom))
    for (let y = this.top; y < this.bottom; y++)
      this.#pixels.fill(color, this.#index(this.left, y), this.#index(this.right, y))
  }

  /** The row of a column from which higher ground hides it, or else the end of the part being drawn. */
  shownAbove(x: number): number {
    const { horizon } = this.footing
    if (!horizon || x < horizon.left || x >= horizon.right) return this.bottom
    return Math.min(this.bottom, horizon.rows[horizon.start + x - horizon.left]!)
  }

  /** No row above this one is hidden. */
  get #clearAbove(): number {
    return this.footing.horizon?.top ?? this.bottom
  }

  #blend(x: number, y: number, color: Pixel): void {
    const i = this.#index(x, y)
    if (color !== 0) this.#pixels[i] = color >>> 24 === 255 ? color : over(color, this.#pixels[i]!)
  }

  /** Blends part of a column from the start of `colors`. All of that part must be in sight. */
  blendColumn(x: number, from: number, to: number, colors: Uint32Array): void {
    for (let y = from; y < to; y++) this.#blend(x, y, colors[y - from]! | 0)
  }

  #blendRun(from: number, to: number, y: number, color: Pixel): void {
    if (y >= this.#clearAbove) {
      for (let x = Math.max(from, this.left); x < to && x < this.right; x++)
        if (y < this.shownAbove(x)) this.#blend(x, y, color)
      return
    }
    const pixels = this.#pixels
    const end = this.#index(Math.min(to, this.right), y)
    let i = this.#index(Math.max(from, this.left), y)
    if (color >>> 24 === 255 && end - i > SHORT_RUN) pixels.fill(color, i, end)
    else if (color >>> 24 === 255) for (; i < end; i++) pixels[i] = color
    else for (; i < end; i++) pixels[i] = over(color, pixels[i]!)
  }

  /** Blends one row of the part being drawn from the start of `colors`. */
  blendRow(y: number, colors: Uint32Array): void {
    const pixels = this.#pixels
    const start = this.#index(this.left, y)
    for (let i = 0; i < this.right - this.left; i++) {
      const color = colors[i]! | 0
      if (color !== 0) pixels[start + i] = color >>> 24 === 255 ? color : over(color, pixels[start + i]!)
    }
  }

  fillOutline(outline: readonly Point[], x: number, y: number, color: Pixel): void {
    this.#forEachSpan(outline, x, y, (row, from, to) => this.#blendRun(from, to, row, color))
  }

  /** Draws the upper and left edges alone, since neighbouring cells draw the others, in the colour that shows. */
  strokeOutline(outline: readonly Point[], x: number, y: number, onLight: Pixel, onDark: Pixel): void {
    const pixels = this.#pixels
    const clearAbove = this.#clearAbove
    const mark = (from: number, to: number, row: number): void => {
      const end = Math.min(to, this.right)
      for (let column = Math.max(from, this.left); column < end; column++) {
        if (row >= clearAbove && row >= this.shownAbove(column)) continue
        const i = this.#index(column, row)
        pixels[i] = over(brightness(pixels[i]!) > DARK ? onLight : onDark, pixels[i]!)
      }
    }
    this.#forEachSpan(outline, x, y, (row, from, to, fromAbove, toAbove) => {
      if (fromAbove >= toAbove) return mark(from, to, row)
      const leftEnd = from <= fromAbove ? Math.min(to, Math.max(from + 1, fromAbove)) : from
      mark(from, leftEnd, row)
      mark(Math.max(toAbove, leftEnd), to, row)
    })
  }

  /** Lays a sprite on the ground. */
  drawSprite(sprite: Sprite, x: number, y: number): void {
    const { slope } = this.footing
    if (slope) this.#drawTilted(sprite, x, y, slope)
    else this.drawUpright(sprite, x, y)
  }

  #drawTilted(sprite: Sprite, x: number, y: number, slope: Slope): void {
    const { scale } = this
    const { pixels, width, height } = sprite.bitmap
    this.#forEachSpan(sprite.outline ?? cornersOf(sprite), x, y, (row, from, to) => {
      for (let column = Math.max(from, this.left); column < to && column < this.right; column++) {
        if (row >= this.shownAbove(column)) continue
        const across = (column + 0.5) / scale - x
        const down = ((row + 0.5) / scale - y + liftOnSlope(slope, across, 0)) / (1 - slope.down)
        const u = clamp(Math.floor(((across - sprite.x) * width) / sprite.width), 0, width - 1)
        const v = clamp(Math.floor(((down - sprite.y) * height) / sprite.height), 0, height - 1)
        this.#blend(column, row, pixels[v * width + u]! | 0)
      }
    })
  }

  /** Draws a sprite as it is, however the ground slopes. */
  drawUpright(sprite: Sprite, x: number, y: number): void {
    const { scale } = this
    const left = pixelEdge((x + sprite.x) * scale)
    const right = pixelEdge((x + sprite.x + sprite.width) * scale)
    const top = pixelEdge((y + sprite.y) * scale)
    const bottom = pixelEdge((y + sprite.y + sprite.height) * scale)
    const firstRow = Math.max(top, this.top)
    let endRow = Math.min(bottom, this.bottom)
    const firstColumn = Math.max(left, this.left)
    const endColumn = Math.min(right, this.right)
    if (firstRow >= endRow || firstColumn >= endColumn) return
    let clearAbove = endRow
    if (endRow > this.#clearAbove) {
      let lowest = firstRow
      for (let column = firstColumn; column < endColumn; column++) {
        const row = this.shownAbove(column)
        clearAbove = Math.min(clearAbove, row)
        lowest = Math.max(lowest, row)
      }
      endRow = Math.min(endRow, lowest)
    }
    const { outline, opaque } = sprite
    if (outline) this.#findSpans(outline, x, y, firstRow, endRow)
    const { pixels: source, width, height } = sprite.bitmap
    const pixels = this.#pixels
    // Source columns advance in 16.16 fixed point.
    const step = Math.floor((width * 0x10000) / (right - left)) | 0
    const rowStep = height / (bottom - top)
    const inked =
      !opaque && step > 0 && endColumn - firstColumn > WIDE_SPRITE ? inkedColumns(sprite.bitmap) : null
    let rowAbove = -1
    for (let row = firstRow; row < endRow; row++) {
      let from = outline ? Math.max(firstColumn, spanStarts[row - firstRow]!) : firstColumn
      let to = outline ? Math.min(endColumn, spanEnds[row - firstRow]!) : endColumn
      const sourceY = ((row - top + 0.5) * rowStep) | 0
      const sourceRow = sourceY * width
      if (inked) {
        from = Math.max(from, left + Math.floor((inked[2 * sourceY]! * 0x10000) / step) - 1)
        to = Math.min(to, left + Math.ceil((inked[2 * sourceY + 1]! * 0x10000) / step))
      }
      let u = ((from - left) * step + (step >> 1)) | 0
      const i = this.#index(from, row) | 0
      const end = (i + to - from) | 0
      if (row >= clearAbove) {
        for (let column = from; column < to; column++, u += step)
          if (row < this.shownAbove(column)) this.#blend(column, row, source[sourceRow + (u >> 16)]! | 0)
      } else if (!opaque) blendStretched(pixels, i, end, source, sourceRow, u, step)
      else if (sourceRow === rowAbove && !outline && end - i > SHORT_RUN)
        pixels.copyWithin(i, i - this.#stride, end - this.#stride)
      else copyStretched(pixels, i, end, source, sourceRow, u, step)
      rowAbove = sourceRow
    }
  }

  /** Draws a bitmap turned, sheared or scaled: `place` maps its pixels to the world. */
  drawTransformed(
    { pixels: source, width, height }: Bitmap,
    place: Affine,
    repeatX = false,
    repeatY = false,
  ): void {
    const { origin, across, down } = place
    const { scale } = this
    const determinant = across.x * down.y - down.x * across.y
    if (!determinant) return
    const corners = cornersOf({ x: 0, y: 0, width, height }).map(({ x, y }) => ({
      x: origin.x + x * across.x + y * down.x,
      y: origin.y + x * across.y + y * down.y,
    }))
    const box = repeatX || repeatY ? this.world : boundsOfPoints(corners)
    const from = Math.max(this.left, Math.floor(box.x * scale))
    const to = Math.min(this.right, Math.ceil((box.x + box.width) * scale))
    const endRow = Math.min(this.bottom, Math.ceil((box.y + box.height) * scale))
    for (let row = Math.max(this.top, Math.floor(box.y * scale)); row < endRow; row++) {
      const y = (row + 0.5) / scale - origin.y
      for (let column = from, i = this.#index(from, row); column < to; column++, i++) {
        const x = (column + 0.5) / scale - origin.x
        let u = Math.floor((x * down.y - y * down.x) / determinant)
        let v = Math.floor((y * across.x - x * across.y) / determinant)
        if (repeatX) u -= Math.floor(u / width) * width
        if (repeatY) v -= Math.floor(v / height) * height
        if (u >= 0 && v >= 0 && u < width && v < height && row < this.shownAbove(column))
          this.#pixels[i] = over(source[v * width + u]!, this.#pixels[i]!)
      }
    }
  }

  #index(x: number, y: number): number {
    return this.#offset + (y - this.top) * this.#stride + x - this.left
  }

  #forEachSpan(
    onPlane: readonly Point[],
    x: number,
    y: number,
    visit: (row: number, from: number, to: number, fromAbove: number, toAbove: number) => void,
  ): void {
    const { slope } = this.footing
    const outline = slope ? tilted(onPlane, slope) : onPlane
    if (!outline) return
    let [low, high] = [Infinity, -Infinity]
    for (const corner of outline) {
      low = Math.min(low, corner.y)
      high = Math.max(high, corner.y)
    }
    const rowAbove = Math.max(this.top, pixelEdge((y + low) * this.scale)) - 1
    const endRow = Math.min(this.bottom, pixelEdge((y + high) * this.scale))
    spanStarts[0] = spanEnds[0] = 0
    this.#findSpans(outline, x, y, rowAbove, endRow)
    for (let i = 1; i < endRow - rowAbove; i++) {
      visit(rowAbove + i, spanStarts[i]!, spanEnds[i]!, spanStarts[i - 1]!, spanEnds[i - 1]!)
    }
  }

  /** Every edge is followed from its upper end, so two cells get the same pixels for the edge that they share. */
  #findSpans(outline: readonly Point[], x: number, y: number, firstRow: number, endRow: number): void {
    const { scale } = this
    for (let i = 0; i < outline.length; i++) {
      const a = outline[i]!
      const b = outline[i + 1 < outline.length ? i + 1 : 0]!
      if (a.y === b.y) continue
      const descends = a.y < b.y
      const upper = descends ? a : b
      const lower = descends ? b : a
      const spans = descends ? spanEnds : spanStarts
      const slope = (lower.x - upper.x) / (lower.y - upper.y)
      const upperX = (x + upper.x) * scale
      const upperY = (y + upper.y) * scale
      const end = Math.min(endRow, pixelEdge((y + lower.y) * scale))
      for (let row = Math.max(firstRow, pixelEdge(upperY)); row < end; row++) {
        spans[row - firstRow] = pixelEdge(upperX + (row + 0.5 - upperY) * slope)
      }
    }
  }
}
