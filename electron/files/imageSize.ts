import { BMP } from 'image-size/types/bmp'
import { GIF } from 'image-size/types/gif'
import { JPG } from 'image-size/types/jpg'
import { PNG } from 'image-size/types/png'
import { WEBP } from 'image-size/types/webp'
import type { Size } from '../../shared/level/geometry'
import { readHead } from './readHead'

export const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp)$/i

/** `null` unless the bytes begin as an image that Belfry can draw. */
export function sizeInHeader(bytes: Uint8Array): Size | null {
  try {
    const type = [PNG, JPG, GIF, WEBP, BMP].find((candidate) => candidate.validate(bytes))
    // Any text may begin with "BM"; none goes on with the zero bytes of a header's length.
    if (!type || (type === BMP && (bytes[16] !== 0 || bytes[17] !== 0))) return null
    const { width, height } = type.calculate(bytes)
    return width > 0 && height > 0 ? { width, height } : null
  } catch {
    return null
  }
}

export async function imageSize(path: string): Promise<Size | null> {
  const head = await readHead(path)
  return head && sizeInHeader(head)
}
