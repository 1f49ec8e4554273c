import { CHUNK_SHIFT, chunksAcross, getCell, type Band, type CellGrid, type Chunk } from './cellGrid'
import type { Rect } from './geometry'
import type { Level } from './level'

export const MAX_HEIGHT = 255

type Terrain = Pick<Level, 'heights'>

const highestCache = new WeakMap<CellGrid | Band | Chunk, number>()

/** Remembered for each part of the grid, so that after an edit only the chunks that changed are read. */
function highestIn(part: CellGrid | Band | Chunk | null): number {
  if (!part) return 0
  let highest = highestCache.get(part)
  if (highest !== undefined) return highest
  highest = 0
  if (part instanceof Uint32Array) for (const height of part) highest = Math.max(highest, height)
  else for (const inner of 'bands' in part ? part.bands : part) highest = Math.max(highest, highestIn(inner))
  highestCache.set(part, highest)
  return highest
}

export function highestHeight({ heights }: Terrain): number {
  return highestIn(heights)
}

export function isFlat(level: Terrain): boolean {
  return highestHeight(level) === 0
}

/** 0 outside the level. */
export function heightAt({ heights }: Terrain, x: number, y: number): number {
  return getCell(heights, x, y)
}

/** The highest in the chunks that a range of cells touches. */
export function highestAround({ heights }: Terrain, { x, y, width, height }: Rect): number {
  let highest = 0
  for (const band of heights.bands.slice(
    Math.max(0, y >> CHUNK_SHIFT),
    Math.max(0, chunksAcross(y + height)),
  )) {
    const end = Math.min(band.length, chunksAcross(x + width))
    for (let i = Math.max(0, x >> CHUNK_SHIFT); i < end; i++) highest = Math.max(highest, highestIn(band[i]!))
  }
  return highest
}
