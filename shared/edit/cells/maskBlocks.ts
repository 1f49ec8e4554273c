import { CHUNK_MASK, CHUNK_SIZE } from '../../level/cellGrid'
import { bitsOfChunk, chunkAt, FULL_CHUNK, type Mask } from './mask'

/** Whether a mask has any cell in a square block, whose side is a power of two and divides its position. */
export function touchesBlock(mask: Mask, left: number, top: number, side: number): boolean {
  for (let y = top; y < top + side; y += CHUNK_SIZE) {
    for (let x = left; x < left + side; x += CHUNK_SIZE) {
      const chunk = chunkAt(mask, x, y)
      if (!chunk) continue
      if (chunk === FULL_CHUNK || side >= CHUNK_SIZE) return true
      const bits = bitsOfChunk(chunk)
      const columns = (-1 >>> (CHUNK_SIZE - side)) << (x & CHUNK_MASK)
      for (let row = 0; row < side; row++) if (bits[(y & CHUNK_MASK) + row]! & columns) return true
    }
  }
  return false
}
