/** One of a bitmap's pixels: alpha in the top byte, then blue, green and red, each multiplied by alpha. */
export type Pixel = number

export const CLEAR: Pixel = 0

const EVEN_BYTES = 0x00ff00ff

export function rgba(red: number, green: number, blue: number, alpha = 255): Pixel {
  return fade((0xff << 24) | (blue << 16) | (green << 8) | red, alpha)
}

/** From `#rrggbb`, or Tiled's `#aarrggbb`. */
export function parseColor(color: string): Pixel {
  const digits = color.replace('#', '')
  const value = Number.parseInt(digits, 16)
  return rgba((value >> 16) & 255, (value >> 8) & 255, value & 255, digits.length === 8 ? value >>> 24 : 255)
}

/** Multiplies all four bytes by `amount` / 255, two at a time. */
export function fade(pixel: Pixel, amount: number): Pixel {
  const even = Math.imul(pixel & EVEN_BYTES, amount) + 0x00800080
  const odd = Math.imul((pixel >>> 8) & EVEN_BYTES, amount) + 0x00800080
  return (
    (((even + ((even >>> 8) & EVEN_BYTES)) >>> 8) & EVEN_BYTES) |
    ((odd + ((odd >>> 8) & EVEN_BYTES)) & ~EVEN_BYTES)
  )
}

export function over(top: Pixel, bottom: Pixel): Pixel {
  return (top + fade(bottom, 255 - (top >>> 24))) | 0
}

/** Multiplies the colour by `light` / 256 and keeps the alpha. */
export function darken(pixel: Pixel, light: number): Pixel {
  return (
    (pixel & 0xff000000) |
    ((Math.imul(pixel & EVEN_BYTES, light) >>> 8) & EVEN_BYTES) |
    ((Math.imul(pixel & 0xff00, light) >>> 8) & 0xff00)
  )
}

/** As `darken`, for a `light` that may pass 256. Each channel stops at its full strength. */
export function illuminate(pixel: Pixel, light: number): Pixel {
  const lit = (shift: number): number =>
    Math.min(pixel >>> 24, (((pixel >> shift) & 255) * light) >> 8) << shift
  return (pixel & 0xff000000) | lit(16) | lit(8) | lit(0)
}

/** From `a` at 0 to `b` at 255. */
export function mix(a: Pixel, b: Pixel, amount: number): Pixel {
  return (fade(a, 255 - amount) + fade(b, amount)) | 0
}

export function multiply(a: Pixel, b: Pixel): Pixel {
  let product = 0
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((a >>> shift) & 255) * ((b >>> shift) & 255)) / 255) << shift
  }
  return product
}

export function brightness(pixel: Pixel): number {
  return 0.3 * (pixel & 255) + 0.59 * ((pixel >> 8) & 255) + 0.11 * ((pixel >> 16) & 255)
}
