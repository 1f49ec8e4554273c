import { deleteLines, insertLines, resizeLevel, shiftAsItIs, type Lines } from '../edit/levels/reshape'
import { lineMap } from '../edit/levels/reshapeLevel'
import { finishJob } from '../job'
import { modulo, type Point, type Size } from '../level/geometry'
import type { Level } from '../level/level'

/** What a side did to the level as a whole. A splice inserts lines, or with a negative count deletes them. */
export type Reshaping =
  | { readonly kind: 'resize' | 'shift'; readonly offset: Point; readonly size: Size }
  | { readonly kind: 'splice'; readonly lines: Lines; readonly at: number; readonly count: number }

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height

export function leavesAlone(reshaping: Reshaping, base: Size): boolean {
  return (
    reshaping.kind !== 'splice' &&
    !reshaping.offset.x &&
    !reshaping.offset.y &&
    sameSize(reshaping.size, base)
  )
}

export function reshaped(level: Level, reshaping: Reshaping): Level {
  if (reshaping.kind === 'splice') {
    const { lines, at, count } = reshaping
    return finishJob(count > 0 ? insertLines(level, lines, at, count) : deleteLines(level, lines, at, -count))
  }
  const { kind, size, offset } = reshaping
  return finishJob(kind === 'shift' ? shiftAsItIs(level, offset) : resizeLevel(level, size, offset))
}

/** For each column or row after a reshaping, the one that it was before; -1 for a new one. */
export function sourceLines(reshaping: Reshaping, lines: Lines, base: Size, side: Size): Int32Array {
  const [axis, extent] = lines === 'columns' ? (['x', 'width'] as const) : (['y', 'height'] as const)
  const sourceOf = (line: number): number => {
    if (reshaping.kind === 'splice') {
      const { at, count } = reshaping
      return reshaping.lines !== lines || line < at ? line : line < at + count ? -1 : line - count
    }
    const source = line - reshaping.offset[axis]
    return reshaping.kind === 'shift' ? modulo(source, base[extent]) : source
  }
  return lineMap(sourceOf, base[extent], side[extent])
}
