import { intersectRects, type Rect, type Size } from '../level/geometry'

/** Pixels row by row, each the bytes R, G, B, A in memory, with the colour multiplied by its alpha. */
export interface Bitmap extends Size {
  readonly pixels: Uint32Array<ArrayBuffer>
}

/** The decoded images of a level, by `ImageRef.path`. One that isn't there is drawn as a placeholder. */
export type Images = ReadonlyMap<string, Bitmap>

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint32Array(width * height) }
}

/** Takes over straight RGBA bytes, such as a canvas's `ImageData`. */
export function bitmapFromRgba({
  width,
  height,
  data,
}: Size & { data: Uint8Array | Uint8ClampedArray }): Bitmap {
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!
    if (alpha < 255) for (let c = i; c < i + 3; c++) data[c] = Math.round((data[c]! * alpha) / 255)
  }
  return {
    width,
    height,
    pixels: new Uint32Array(data.buffer as ArrayBuffer, data.byteOffset, width * height),
  }
}

/** Turns the bitmap's own memory into straight RGBA bytes, after which it is no longer a bitmap. */
export function releaseAsRgba({ pixels }: Bitmap): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength)
  for (let i = 0; i < pixels.length; i++) {
    const alpha = pixels[i]! >>> 24
    if (alpha > 0 && alpha < 255) for (let c = i * 4; c < i * 4 + 3; c++) bytes[c] = (bytes[c]! * 255) / alpha
  }
  return bytes
}

/** The parts where they were, with all else clear, and nothing to the right of them or below. */
export function withPartsOnly(bitmap: Bitmap, wanted: readonly Rect[]): Bitmap {
  const all = { x: 0, y: 0, width: bitmap.width, height: bitmap.height }
  const parts = wanted.flatMap((part) => intersectRects(part, all) ?? [])
  const kept = createBitmap(
    parts.reduce((most, { x, width }) => Math.max(most, x + width), 1),
    parts.reduce((most, { y, height }) => Math.max(most, y + height), 1),
  )
  for (const { x, y, width, height } of parts) {
    for (let row = y; row < y + height; row++) {
      const start = row * bitmap.width + x
      kept.pixels.set(bitmap.pixels.subarray(start, start + width), row * kept.width + x)
    }
  }
  return kept
}
