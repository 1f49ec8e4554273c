import { BMP } from 'image-size/types/bmp'
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'
import type { Size } from '../../level/geometry'

/** By the marks of its header and of its first frame. */
export function isAsepriteHeader(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes[132] === 0xfa && bytes[133] === 0xf1
}

const ASEPRITE = {
  validate: isAsepriteHeader,
  calculate: (bytes: Uint8Array): Size => ({
    width: bytes[8]! + 256 * bytes[9]!,
    height: bytes[10]! + 256 * bytes[11]!,
  }),
}

/** `null` unless the bytes begin as an image that Belfry can draw. */
export function sizeInHeader(bytes: Uint8Array): Size | null {
  try {
    const type = [ASEPRITE, PNG, JPG, GIF, WEBP, BMP].find((candidate) => candidate.validate(bytes))
    // Any text may begin with "BM"; none goes on with the zero bytes of a header's length.
    if (!type || (type === BMP && (bytes[16] !== 0 || bytes[17] !== 0))) return null
    const { width, height } = type.calculate(bytes)
    return width > 0 && height > 0 ? { width, height } : null
  } catch {
    return null
  }
}
