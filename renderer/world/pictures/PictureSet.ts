import { createBitmap, releaseAsRgba } from '../../../shared/draw/bitmap'
import { fade, mix, type Pixel } from '../../../shared/draw/pixel'
import { Raster } from '../../../shared/draw/Raster'
import { drawScene } from '../../../shared/draw/scene/drawScene'
import type { Scene } from '../../../shared/draw/scene/scene'
import { intersectRects, roundRectOut, type Point, type Rect } from '../../../shared/level/geometry'

/** Small enough for one to be drawn within a frame of a pan. */
const PATCH_SIDE = 192
/** How far a neighbour fades into the background, out of 255. */
const VEIL = 150

const keyOf = ({ x, y }: Point): string => `${x} ${y}`

const scaledRect = ({ x, y, width, height }: Rect, scale: number): Rect => ({
  x: x * scale,
  y: y * scale,
  width: width * scale,
  height: height * scale,
})

function drawPatch(scene: Scene, area: Rect, scale: number, veil: Pixel | undefined): ImageData {
  const bitmap = createBitmap(area.width, area.height)
  drawScene({ scene, raster: new Raster(bitmap, area, scale), clock: { time: 0, nextChange: Infinity } })
  const { pixels } = bitmap
  if (veil !== undefined)
    for (let i = 0; i < pixels.length; i++) pixels[i] = mix(pixels[i]!, fade(veil, pixels[i]! >>> 24), VEIL)
  return new ImageData(releaseAsRgba(bitmap), area.width, area.height)
}

/** One version of a level at one scale, in square patches that are drawn as they come into sight. */
export class PictureSet {
  readonly #patches = new Map<string, { area: Rect; image: ImageBitmap }>()
  readonly #area: Rect

  constructor(
    readonly version: string,
    readonly scale: number,
    /** In the view's pixels, as is `seen` throughout. */
    bounds: Rect,
  ) {
    this.#area = roundRectOut(scaledRect(bounds, scale))
  }

  get pixelCount(): number {
    return [...this.#patches.values()].reduce((sum, { area }) => sum + area.width * area.height, 0)
  }

  #areasIn(seen?: Rect): Rect[] {
    const whole = this.#area
    const part = seen ? intersectRects(whole, scaledRect(seen, this.scale)) : whole
    if (!part) return []
    const first = (at: number, start: number): number =>
      start + Math.floor((at - start) / PATCH_SIDE) * PATCH_SIDE
    const areas: Rect[] = []
    for (let y = first(part.y, whole.y); y < part.y + part.height; y += PATCH_SIDE)
      for (let x = first(part.x, whole.x); x < part.x + part.width; x += PATCH_SIDE)
        areas.push(intersectRects(whole, { x, y, width: PATCH_SIDE, height: PATCH_SIDE })!)
    return areas
  }

  missing(seen?: Rect): Rect[] {
    return this.#areasIn(seen).filter((area) => !this.#patches.has(keyOf(area)))
  }

  /** `scratch` is any canvas that isn't in use. */
  add(area: Rect, scene: Scene, scratch: OffscreenCanvas, veil?: Pixel): void {
    Object.assign(scratch, { width: area.width, height: area.height })
    scratch.getContext('2d')!.putImageData(drawPatch(scene, area, this.scale, veil), 0, 0)
    this.#patches.set(keyOf(area), { area, image: scratch.transferToImageBitmap() })
  }

  /** In the context's own pixels, with the view's (0, 0) at `origin`. */
  show(context: CanvasRenderingContext2D, origin: Point, scale: number): void {
    const stretch = scale / this.scale
    const { width, height } = context.canvas
    context.imageSmoothingEnabled = stretch < 1
    for (const { area, image } of this.#patches.values()) {
      // Edges are rounded, not sizes, so that patches and levels meet without a line between them.
      const [left, top] = [Math.round(origin.x + area.x * stretch), Math.round(origin.y + area.y * stretch)]
      const right = stretch === 1 ? left + area.width : Math.round(origin.x + (area.x + area.width) * stretch)
      const bottom =
        stretch === 1 ? top + area.height : Math.round(origin.y + (area.y + area.height) * stretch)
      if (right > 0 && bottom > 0 && left < width && top < height)
        context.drawImage(image, left, top, right - left, bottom - top)
    }
  }

  /** Frees the patches that lie outside `seen`, or all. */
  trim(seen?: Rect): void {
    const kept = new Set(seen ? this.#areasIn(seen).map(keyOf) : [])
    for (const [key, { image }] of this.#patches) {
      if (kept.has(key)) continue
      image.close()
      this.#patches.delete(key)
    }
  }
}
