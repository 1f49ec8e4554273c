import { objectsById } from '../edit/objects/findObjects'
import { emptyGrid, forEachCell } from '../level/cellGrid'
import { rectFromEdges, uniteRects, type Point, type Rect } from '../level/geometry'
import { gridsOf, levelSizedGridsOf, mapGrids, ownGridsOf, withGrids } from '../level/grids'
import { GridWriter } from '../level/GridWriter'
import { allObjects, findLayer, mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { objectCentre } from '../level/objectPosition'
import { cellsBetween, gridOfLayer, levelGrid } from '../level/ownGrid'
import { cellAtPixel } from '../level/stagger'
import { sameJson } from '../plainValues'
import { forEachDifference, meaningOf } from './cellMeaning'
import { mapSides, otherSide, SIDES, type Side, type Sides } from './conflict'
import type { Finding } from './findReshaping'
import { markOf } from './landmarks'
import type { Referee } from './Referee'
import { rejoinMerged } from './rejoinMerged'
import { leavesAlone, reshaped, sameSize, type Reshaping } from './reshaping'

export type Findings = Readonly<Record<Side, Finding>>

/** Visits the cells that `side` painted or erased, and those where it put an object. The levels have one size. */
function forEachEdit(
  base: Level,
  side: Level,
  visit: (cell: Point, kind: 'add' | 'erase' | 'move') => void,
): void {
  const before = levelSizedGridsOf(base)
  for (const [id, cells] of levelSizedGridsOf(side)) {
    forEachDifference(before.get(id) ?? emptyGrid(base), cells, (was, now, x, y) => {
      if (meaningOf(was) !== meaningOf(now)) visit({ x, y }, now === 0 ? 'erase' : 'add')
    })
  }
  const marks = new Set(allObjects(base).map(markOf))
  for (const object of allObjects(side))
    if (!marks.has(markOf(object)))
      visit(cellAtPixel(side, objectCentre(side, object)), objectsById(base).has(object.id) ? 'move' : 'add')
}

/** How many tiles and objects a side put inside the level. */
function countAdded(levels: Sides<Level>, side: Side): number {
  const { width, height } = levels.base
  let count = 0
  forEachEdit(levels.base, levels[side], ({ x, y }, kind) => {
    if (kind !== 'erase' && x >= 0 && y >= 0 && x < width && y < height) count++
  })
  return count
}

function ruleOnSize(levels: Sides<Level>, cause: string, referee: Referee, at?: Point): Side {
  const { ours, theirs } = mapSides(levels, ({ width, height }) => `${width} × ${height}`)
  return referee.rule({ subject: "the level's size", cause, ours, theirs, at })
}

/** All three with one side's size, layers and grids, so that only the rest is merged. */
export function withLayersOf(levels: Sides<Level>, side: Side): Sides<Level> {
  const { width, height, origin, layout, layers } = levels[side]
  return mapSides(levels, (level) =>
    withGrids({ ...level, width, height, origin, layout, layers }, ownGridsOf(levels[side])),
  )
}

export function giveUpAligning(levels: Sides<Level>, referee: Referee): Sides<Level> {
  const cause =
    "it changed in a way that can't be lined up with the other side's edits, so their layers weren't merged"
  return withLayersOf(levels, ruleOnSize(levels, cause, referee))
}

/** `side`, with the lines that it deleted, and the objects on them, as `base` has them. */
function withLinesBack(base: Level, side: Level, deletion: Extract<Reshaping, { kind: 'splice' }>): Level {
  const { lines, at, count } = deletion
  const widened = reshaped(side, { ...deletion, count: -count })
  const spared = objectsById(reshaped(base, deletion))
  const layers = mapLayers(widened.layers, (layer) => {
    const was = findLayer(base, layer.id)?.layer
    if (layer.type !== 'objects' || was?.type !== 'objects') return layer
    const isLost = ({ id }: LevelObject): boolean => !spared.has(id) && !objectsById(side).has(id)
    return { ...layer, objects: [...layer.objects, ...was.objects.filter(isLost)] }
  })
  const before = gridsOf(base)
  const refilled = mapGrids({ ...widened, layers }, (grid, id) => {
    const writer = new GridWriter(grid)
    forEachCell(before.get(id) ?? emptyGrid(base), (cell, x, y) => {
      const own = gridOfLayer(typeof id === 'number' ? findLayer(base, id)?.layer : undefined)
      const place = own
        ? cellsBetween(own, levelGrid(base), { x: x + 0.5, y: y + 0.5, width: 0, height: 0 })
        : { x, y }
      const line = lines === 'rows' ? place.y : place.x
      if (line >= at && line < at - count) writer.set(x, y, cell)
    })
    return writer.finish()
  })
  return rejoinMerged(refilled, base, widened)
}

/** The base's objects on deleted lines are the deleter's to remove, so that a change or a link to one is seen. */
function withObjectsBack(base: Level, whole: Level, cut: Level): Level {
  const layers = mapLayers(whole.layers, (layer) => {
    if (layer.type === 'group') return layer
    if (layer.type !== 'objects') return findLayer(cut, layer.id)!.layer
    const objects = layer.objects.flatMap(
      (object) => objectsById(cut).get(object.id)?.object ?? (objectsById(base).has(object.id) ? object : []),
    )
    return { ...layer, objects }
  })
  return { ...cut, layers }
}

/** Makes one side's shift or splice in the base and on the other side. */
function alignOneSided(
  levels: Sides<Level>,
  mover: Side,
  reshaping: Reshaping,
  referee: Referee,
): Sides<Level> {
  const cut = mapSides(levels, (level, side) => (side === mover ? level : reshaped(level, reshaping)))
  if (reshaping.kind !== 'splice' || reshaping.count > 0) return cut
  const other = otherSide(mover)
  const aligned = mapSides(cut, (level, side) =>
    side === mover ? level : withObjectsBack(levels.base, levels[side], level),
  )
  if (countAdded(cut, other) >= countAdded(levels, other)) return aligned
  const [who, whom] = mover === 'ours' ? ['we', 'they'] : ['they', 'we']
  const at = reshaping.lines === 'rows' ? { x: 0, y: reshaping.at } : { x: reshaping.at, y: 0 }
  const winner = ruleOnSize(levels, `${who} deleted ${reshaping.lines} that ${whom} painted on`, referee, at)
  if (winner === mover) return aligned
  // The lines come back as the base had them, so that the mover's other edits still merge.
  return { ...levels, [mover]: withLinesBack(levels.base, levels[mover], reshaping) }
}

/** Each edge moves as the side that moved it did; where both did, it goes to the outer of the two. */
function mergeExtents({ base, ours, theirs }: Sides<Rect>): { merged: Rect; isContested: boolean } {
  let isContested = false
  const edge = (of: (extent: Rect) => number, outer: (a: number, b: number) => number): number => {
    const [was, our, their] = [of(base), of(ours), of(theirs)]
    isContested ||= new Set([was, our, their]).size === 3
    return our === was ? their : their === was ? our : outer(our, their)
  }
  const merged = rectFromEdges(
    edge(({ x }) => x, Math.min),
    edge(({ y }) => y, Math.min),
    edge(({ x, width }) => x + width, Math.max),
    edge(({ y, height }) => y + height, Math.max),
  )
  return { merged, isContested }
}

function alignOffsets(levels: Sides<Level>, offsets: Sides<Point>, referee: Referee): Sides<Level> {
  const extents = mapSides(levels, ({ width, height }, side) => ({
    x: -offsets[side].x,
    y: -offsets[side].y,
    width,
    height,
  }))
  // Only an infinite map's origin moves. Its size just follows its cells, so it has no edges to fight over.
  const hasOrigin = [levels.base, levels.ours, levels.theirs].some(
    ({ origin }) => origin.x !== 0 || origin.y !== 0,
  )
  const originAlong = (axis: 'x' | 'y'): number => {
    const { base, ours, theirs } = mapSides(levels, ({ origin }, side) => origin[axis] + offsets[side][axis])
    return ours === base ? theirs : ours
  }
  const fitTo = (size: Rect): Sides<Level> => {
    const origin = hasOrigin
      ? { x: originAlong('x') + size.x, y: originAlong('y') + size.y }
      : levels.base.origin
    return mapSides(levels, (level, side) => {
      const offset = { x: extents[side].x - size.x, y: extents[side].y - size.y }
      return { ...reshaped(level, { kind: 'resize', size, offset }), origin }
    })
  }
  const both = uniteRects(extents.ours, extents.theirs)
  if (hasOrigin) return fitTo(both)
  const { merged, isContested } = mergeExtents(extents)
  const wide = fitTo(both)
  const narrow = sameSize(merged, both) ? wide : merged.width > 0 && merged.height > 0 ? fitTo(merged) : null
  const isWhole =
    narrow === wide || (narrow && SIDES.every((side) => countAdded(narrow, side) >= countAdded(wide, side)))
  if (isWhole && !isContested) return narrow!
  const cause = isWhole
    ? 'both sides moved one edge, so the level stays large enough for both'
    : 'one side cut off cells that the other painted, so the level stays large enough for them'
  if (ruleOnSize(levels, cause, referee) === 'theirs') return fitTo(extents.theirs)
  return isWhole ? narrow! : wide
}

/** A cell of the base that one side edited, where it is unsure how the other side moved it. */
function doubtfulEdit(levels: Sides<Level>, findings: Findings): Point | undefined {
  let doubtful: Point | undefined
  for (const side of SIDES) {
    const { isDoubtful, hasRivals } = findings[otherSide(side)]
    if (!leavesAlone(findings[side].reshaping, levels.base))
      doubtful ??= hasRivals ? { x: 0, y: 0 } : undefined
    else {
      forEachEdit(levels.base, levels[side], (cell, kind) => {
        if (!doubtful && isDoubtful(cell, kind === 'move')) doubtful = cell
      })
    }
  }
  return doubtful
}

/** The three levels at one size, with the same cell at the same place in each. */
export function alignExtents(levels: Sides<Level>, findings: Findings, referee: Referee): Sides<Level> {
  const [ours, theirs] = [findings.ours.reshaping, findings.theirs.reshaping]
  const mover = SIDES.find((side) => leavesAlone(findings[otherSide(side)].reshaping, levels.base))
  const areResizes = ours.kind === 'resize' && theirs.kind === 'resize'
  if (!areResizes && !mover && !sameJson(ours, theirs)) return giveUpAligning(levels, referee)

  const at = doubtfulEdit(levels, findings)
  const winner =
    at &&
    referee.rule({
      subject: 'the layers',
      cause: "one side moved things, and Belfry can't be sure where the other side's edits now belong",
      ours: 'both sides’ edits, lined up in the likeliest way',
      theirs: 'their layers alone',
      at,
    })
  if (winner === 'theirs') return withLayersOf(levels, winner)
  if (areResizes)
    return alignOffsets(levels, { base: { x: 0, y: 0 }, ours: ours.offset, theirs: theirs.offset }, referee)
  return mover
    ? alignOneSided(levels, mover, findings[mover].reshaping, referee)
    : { ...levels, base: withObjectsBack(levels.base, levels.base, reshaped(levels.base, ours)) }
}
