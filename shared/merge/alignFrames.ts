import { finishJob } from '../edit/job'
import { deleteLines, insertLines, resizeLevel } from '../edit/reshape'
import { sameJson } from '../formats/json/sameJson'
import { emptyGrid } from '../level/cellGrid'
import { rectFromEdges, uniteRects, type Point, type Rect, type Size } from '../level/geometry'
import { gridsById } from '../level/gridsById'
import type { Level } from '../level/level'
import { forEachDifference, meaningOf } from './cellMeaning'
import { mapSides, type Conflict, type Sides } from './conflict'
import { findReshaping, type Reshaping } from './findReshaping'
import { sameContent } from './sameContent'

type Splice = Exclude<Reshaping, { offset: Point }>

const SUBJECT = "the level's size"
const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height

/** How many cells `side` painted. The levels have one size. */
function countPainted(base: Level, side: Level): number {
  const before = gridsById(base)
  let count = 0
  for (const [id, cells] of gridsById(side)) {
    forEachDifference(before.get(id) ?? emptyGrid(base), cells, (was, now) => {
      if (now !== 0 && meaningOf(was) !== meaningOf(now)) count++
    })
  }
  return count
}

const losesPaint = (before: Sides<Level>, after: Sides<Level>, side: 'ours' | 'theirs'): boolean =>
  countPainted(after.base, after[side]) < countPainted(before.base, before[side])

function spliced(level: Level, { lines, at, count }: Splice): Level {
  return finishJob(count > 0 ? insertLines(level, lines, at, count) : deleteLines(level, lines, at, -count))
}

/** Makes the same insertion or deletion in the base and on the other side. */
function alignSplice(
  levels: Sides<Level>,
  splicer: 'ours' | 'theirs',
  splice: Splice,
  conflicts: Conflict[],
): Sides<Level> | null {
  const other = splicer === 'ours' ? 'theirs' : 'ours'
  if (!sameSize(levels[other], levels.base)) return null
  const aligned = mapSides(levels, (level, side) => (side === splicer ? level : spliced(level, splice)))
  if (!losesPaint(levels, aligned, other)) return aligned
  if (splicer === 'theirs') return null
  conflicts.push({ subject: SUBJECT, cause: `we deleted ${splice.lines} that they painted on` })
  return aligned
}

/** Each edge moves as the side that moved it did; where both did, it goes to the outer of the two. */
function mergeFrames({ base, ours, theirs }: Sides<Rect>): Rect {
  const edge = (of: (frame: Rect) => number, outer: (a: number, b: number) => number): number =>
    of(ours) === of(base) ? of(theirs) : of(theirs) === of(base) ? of(ours) : outer(of(ours), of(theirs))
  return rectFromEdges(
    edge(({ x }) => x, Math.min),
    edge(({ y }) => y, Math.min),
    edge(({ x, width }) => x + width, Math.max),
    edge(({ y, height }) => y + height, Math.max),
  )
}

function alignOffsets(levels: Sides<Level>, offsets: Sides<Point>, conflicts: Conflict[]): Sides<Level> {
  const frames = mapSides(levels, ({ width, height }, side) => ({
    x: -offsets[side].x,
    y: -offsets[side].y,
    width,
    height,
  }))
  // Only an infinite map's origin moves. Its size just follows its cells, so it has no edges to fight over.
  const hasOrigin = Object.values(
    mapSides(levels, ({ origin }) => origin.x !== 0 || origin.y !== 0),
  ).includes(true)
  const fitTo = (frame: Rect): Sides<Level> => {
    const origin = hasOrigin
      ? { x: levels.base.origin.x + frame.x, y: levels.base.origin.y + frame.y }
      : levels.base.origin
    return mapSides(levels, (level, side) => ({
      ...finishJob(resizeLevel(level, frame, { x: frames[side].x - frame.x, y: frames[side].y - frame.y })),
      origin,
    }))
  }
  const both = uniteRects(frames.ours, frames.theirs)
  const merged = mergeFrames(frames)
  if (hasOrigin || sameSize(merged, both)) return fitTo(both)
  const wide = fitTo(both)
  const narrow = merged.width > 0 && merged.height > 0 ? fitTo(merged) : null
  if (narrow && !losesPaint(wide, narrow, 'ours') && !losesPaint(wide, narrow, 'theirs')) return narrow
  conflicts.push({
    subject: SUBJECT,
    cause: 'one side cut off cells that the other painted, so the level stays large enough for them',
  })
  return wide
}

/** A side that was resized and redrawn past recognising can be merged only if the other left the layers alone. */
function alignRedrawn(levels: Sides<Level>, redrawer: 'ours' | 'theirs'): Sides<Level> | null {
  const other = levels[redrawer === 'ours' ? 'theirs' : 'ours']
  if (!sameSize(other, levels.base) || !sameContent(other.layers, levels.base.layers)) return null
  return mapSides(levels, (level) => finishJob(resizeLevel(level, levels[redrawer], { x: 0, y: 0 })))
}

/** The three levels at one size, with the same cell at the same place in each. `null` if that can't be done. */
export function alignFrames(levels: Sides<Level>, conflicts: Conflict[]): Sides<Level> | null {
  const [ours, theirs] = [findReshaping(levels.base, levels.ours), findReshaping(levels.base, levels.theirs)]
  if (!ours || !theirs) return alignRedrawn(levels, ours ? 'theirs' : 'ours')
  if ('offset' in ours && 'offset' in theirs) {
    return alignOffsets(levels, { base: { x: 0, y: 0 }, ours: ours.offset, theirs: theirs.offset }, conflicts)
  }
  if ('lines' in ours && sameJson(ours, theirs)) return { ...levels, base: spliced(levels.base, ours) }
  return 'lines' in ours
    ? alignSplice(levels, 'ours', ours, conflicts)
    : alignSplice(levels, 'theirs', theirs as Splice, conflicts)
}
