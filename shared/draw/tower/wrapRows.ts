import { BLOCK_SHIFT, BLOCK_SIZE } from '../BlockCache'
import type { Frame } from '../frame'
import { darken, over } from '../pixel'
import type { Rays, Strip } from './towerRays'

let band = new Int32Array(0)

/** Lays part of each block at its place end to end, so that the hot loops have a single array to look in. */
function gather(blocks: readonly Uint32Array[], start: number, end: number): Int32Array {
  const length = blocks.length * BLOCK_SIZE * BLOCK_SIZE
  if (band.length < length) band = new Int32Array(length)
  blocks.forEach((block, i) =>
    band.set(new Int32Array(block.buffer).subarray(start, end), i * block.length + start),
  )
  return band
}

function coverRow(pixels: Int32Array, start: number, source: Int32Array, row: number, strip: Strip): void {
  const { columns, places, lights } = strip
  for (let i = 0; i < places.length; i++)
    pixels[start + columns[i]!] = darken(source[row + places[i]!]!, lights[i]!)
}

function blendRow(pixels: Int32Array, start: number, source: Int32Array, row: number, strip: Strip): void {
  const { columns, places, lights } = strip
  for (let i = 0; i < places.length; i++) {
    const face = source[row + places[i]!]!
    if (face === 0) continue
    const at = start + columns[i]!
    const lit = darken(face, lights[i]!)
    pixels[at] = face >> 24 === -1 ? lit : over(lit, pixels[at]!)
  }
}

/** Wraps rows `from` to `to` of the two unrolled pictures onto the frame, given the blocks that the rays meet. */
export function wrapRows(
  { bitmap, corner }: Frame,
  rays: Rays,
  bricks: readonly Uint32Array[],
  walls: readonly Uint32Array[],
  from: number,
  to: number,
): void {
  // Signed pixels stay in integer registers.
  const pixels = new Int32Array(bitmap.pixels.buffer)
  const startOf = (y: number): number => ((y - corner.y) * bitmap.width) | 0
  const rowOf = (y: number): number => (y & (BLOCK_SIZE - 1)) << BLOCK_SHIFT
  const [start, end] = [rowOf(from), rowOf(to - 1) + BLOCK_SIZE]
  const brickBand = gather(bricks, start, end)
  for (let y = from; y < to; y++) coverRow(pixels, startOf(y), brickBand, rowOf(y), rays.bricks)
  const wallBand = gather(walls, start, end)
  for (let y = from; y < to; y++) blendRow(pixels, startOf(y), wallBand, rowOf(y), rays.walls)
}
