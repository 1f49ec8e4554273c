import { BLOCK_SHIFT, BLOCK_SIZE, type Block } from '../BlockCache'
import type { Frame } from '../frame'
import { darken, over } from '../pixel'
import type { Rays, Run, Strip } from './towerRays'

/** Rows are wrapped this many at a time, which share the look-ups for each column. */
const GROUP = 8

const GROUPS = BLOCK_SIZE / GROUP

/** For each of a block's columns, a bit for each group of rows that isn't clear, and above those, that isn't opaque. */
function groupBitsOf(block: Block): Int32Array {
  if (block.groupBits) return block.groupBits
  const { pixels } = block.bitmap
  const bits = new Int32Array(BLOCK_SIZE)
  for (let group = 0; group < GROUPS; group++) {
    for (let x = 0; x < BLOCK_SIZE; x++) {
      let some = 0
      let every = -1
      for (let y = group * GROUP; y < (group + 1) * GROUP; y++) {
        const pixel = pixels[(y << BLOCK_SHIFT) + x]! | 0
        some |= pixel
        every &= pixel
      }
      bits[x]! |= (some === 0 ? 0 : 1 << group) | (every >> 24 === -1 ? 0 : 1 << (GROUPS + group))
    }
  }
  return (block.groupBits = bits)
}

/** Written out, since a loop over the rows costs as much as lighting them. `start` is where the first row begins in the frame, and `row` where it does in the block. */
function coverGroup(
  pixels: Uint32Array,
  start: number,
  width: number,
  source: Uint32Array,
  row: number,
  { columns, places, lights }: Strip,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) {
    const place = (row + places[i]!) | 0
    const light = lights[i]!
    let at = (start + columns[i]!) | 0
    pixels[at] = darken(source[place]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + 2 * BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + 3 * BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + 4 * BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + 5 * BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at = (at + width) | 0)] = darken(source[(place + 6 * BLOCK_SIZE) | 0]! | 0, light)
    pixels[(at + width) | 0] = darken(source[(place + 7 * BLOCK_SIZE) | 0]! | 0, light)
  }
}

function coverRow(
  pixels: Uint32Array,
  start: number,
  source: Uint32Array,
  row: number,
  { columns, places, lights }: Strip,
  { from, to }: Run,
): void {
  for (let i = from; i < to; i++)
    pixels[start + columns[i]!] = darken(source[row + places[i]!]! | 0, lights[i]!)
}

function cover(
  { bitmap, corner }: Frame,
  strip: Strip,
  blocks: readonly Block[],
  from: number,
  to: number,
): void {
  const { pixels, width } = bitmap
  for (let y = from; y < to;) {
    const start = ((y - corner.y) * width) | 0
    const row = (y & (BLOCK_SIZE - 1)) << BLOCK_SHIFT
    const isGroup = y + GROUP <= to
    for (const run of strip.runs) {
      const source = blocks[run.slot]!.bitmap.pixels
      if (isGroup) coverGroup(pixels, start, width, source, row, strip, run.from, run.to)
      else coverRow(pixels, start, source, row, strip, run)
    }
    y += isGroup ? GROUP : 1
  }
}

/** Blends a run's columns, from row `first` of its block up to `end`. The block's first row would begin at `top`. */
function blendRun(
  pixels: Uint32Array,
  top: number,
  width: number,
  block: Block,
  first: number,
  end: number,
  strip: Strip,
  { from, to }: Run,
): void {
  const { columns, places, lights } = strip
  const source = block.bitmap.pixels
  const bits = groupBitsOf(block)
  let groups = 0
  for (let i = from; i < to; i++) groups |= bits[places[i]!]!
  for (let y = first; y < end;) {
    const bit = 1 << (y / GROUP)
    const next = Math.min(end, (y | (GROUP - 1)) + 1)
    for (let i = groups & bit ? from : to; i < to; i++) {
      if (!(bits[places[i]!]! & bit)) continue
      let solid = i
      while (next - y === GROUP && solid < to && !(bits[places[solid]!]! & (bit << GROUPS))) solid++
      if (solid > i) {
        coverGroup(pixels, (top + Math.imul(y, width)) | 0, width, source, y << BLOCK_SHIFT, strip, i, solid)
        i = solid - 1
        continue
      }
      const light = lights[i]!
      const last = (next << BLOCK_SHIFT) + places[i]!
      let at = (top + Math.imul(y, width) + columns[i]!) | 0
      for (let place = (y << BLOCK_SHIFT) + places[i]!; place < last; place += BLOCK_SIZE) {
        const face = source[place]! | 0
        if (face >> 24 === -1) pixels[at] = darken(face, light)
        else if (face !== 0) pixels[at] = over(darken(face, light), pixels[at]! | 0)
        at = (at + width) | 0
      }
    }
    y = next
  }
}

/** Wraps rows `from` to `to` of the two unrolled pictures onto the frame, given the blocks that the rays meet. */
export function wrapRows(
  frame: Frame,
  rays: Rays,
  bricks: readonly Block[],
  walls: readonly Block[],
  from: number,
  to: number,
): void {
  cover(frame, rays.bricks, bricks, from, to)
  const { pixels, width } = frame.bitmap
  const first = from & (BLOCK_SIZE - 1)
  const top = ((from - first - frame.corner.y) * width) | 0
  for (const run of rays.walls.runs)
    blendRun(pixels, top, width, walls[run.slot]!, first, first + to - from, rays.walls, run)
}
