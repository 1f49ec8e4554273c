import { BLOCK_SHIFT, BLOCK_SIZE } from '../BlockCache'
import type { Frame } from '../frame'
import { darken, over } from '../pixel'
import type { Rays, Strip } from './towerRays'

const BLOCK_MASK = BLOCK_SIZE - 1

let brickLine = new Int32Array(0)
let wallLine = new Int32Array(0)

/** Lays one pixel row of a strip's blocks end to end, so that the hot loop has a single array to look in. */
function gatherLine(blocks: readonly Uint32Array[], y: number, line: Int32Array): void {
  const from = (y & BLOCK_MASK) << BLOCK_SHIFT
  for (let i = 0; i < blocks.length; i++)
    line.set(new Int32Array(blocks[i]!.buffer, from * 4, BLOCK_SIZE), i << BLOCK_SHIFT)
}

function wrapRow(pixels: Int32Array, start: number, rays: Rays, bricks: Int32Array, walls: Int32Array): void {
  const { firstWall, left, right } = rays
  const { places: wallPlaces, lights: wallLights } = rays.walls
  const { places: brickPlaces, lights: brickLights } = rays.bricks
  let hit = firstWall[left]!
  for (let x = left; x < right; x++) {
    const end = firstWall[x + 1]!
    let color = 0
    for (; hit < end; hit++) {
      const face = walls[wallPlaces[hit]!]!
      if (face === 0) continue
      const lit = darken(face, wallLights[hit]!)
      color = color === 0 ? lit : over(color, lit)
      if (color >> 24 === -1) break
    }
    hit = end
    if (color >> 24 !== -1) {
      const place = brickPlaces[x]!
      const behind = place < 0 ? pixels[start + x]! : darken(bricks[place]!, brickLights[x]!)
      color = color === 0 ? behind : over(color, behind)
    }
    pixels[start + x] = color
  }
}

const lineFor = (line: Int32Array<ArrayBuffer>, { blocks }: Strip): Int32Array<ArrayBuffer> =>
  line.length >= blocks.length * BLOCK_SIZE ? line : new Int32Array(blocks.length * BLOCK_SIZE)

/** Wraps rows `from` to `to` of the two unrolled pictures onto the frame, given the blocks that the rays meet. */
export function wrapRows(
  frame: Frame,
  rays: Rays,
  bricks: readonly Uint32Array[],
  walls: readonly Uint32Array[],
  from: number,
  to: number,
): void {
  const { bitmap, corner } = frame
  // Signed pixels stay in integer registers.
  const pixels = new Int32Array(bitmap.pixels.buffer)
  brickLine = lineFor(brickLine, rays.bricks)
  wallLine = lineFor(wallLine, rays.walls)
  for (let y = from; y < to; y++) {
    gatherLine(bricks, y, brickLine)
    gatherLine(walls, y, wallLine)
    wrapRow(pixels, (y - corner.y) * bitmap.width, rays, brickLine, wallLine)
  }
}
