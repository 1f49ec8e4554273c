import { InputError } from '../../InputError'
import { part, type Job } from '../../job'
import { isInfinite, roomProblem } from '../../level/cellLimit'
import type { Point, Size } from '../../level/geometry'
import { gridsOf, withGrids } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import type { Layer } from '../../level/layer'
import { findLayer, layersOfType, mapLayers, mapObjects } from '../../level/layerTree'
import type { Layout, Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { hasPoints } from '../../level/objectOutline'
import { gridOfLayer, layerGridsOf, offGrid, onGrid, sameGrid } from '../../level/ownGrid'
import { restagger } from '../../level/stagger'
import { pixelsPerCell } from '../../views/objectPixels'
import type { Assembly } from '../cells/layerChange'
import { maskOfRects } from '../cells/MaskWriter'
import { remapGrid, type LineMap } from '../cells/remapGrid'
import { deriveTiles } from '../derived/deriveTiles'
import { withPointsMoved } from '../objects/cellPoints'
import { listedLine, withListedPath, withOwnPaths } from '../objects/ownPaths'
import { minus, plus } from '../objects/pointMaths'
import { followReshaping } from '../rules/followReshaping'
import { reshapeOwnGrid, type LineSource } from './reshapeOwnGrid'

export interface Reshaping extends Size {
  readonly columns: LineSource
  readonly rows: LineSource
  /** How far the level moves as a whole, taking its origin, stagger and image layers along. */
  readonly offset: Point
  readonly wrap?: boolean
  /** What becomes of an object, given the new layout; `null` removes it. */
  readonly objects: (object: LevelObject, layout: Layout) => LevelObject | null
}

export function lineMap(sourceOf: LineSource, oldLength: number, length: number): LineMap {
  return Int32Array.from({ length }, (_, line) => {
    const source = sourceOf(line)
    return source >= 0 && source < oldLength ? source : -1
  })
}

interface LineMaps {
  readonly columns: LineMap
  readonly rows: LineMap
}

function lineMaps(
  { columns, rows }: Pick<Reshaping, 'columns' | 'rows'>,
  before: Size,
  after: Size,
): LineMaps {
  return {
    columns: lineMap(columns, before.width, after.width),
    rows: lineMap(rows, before.height, after.height),
  }
}

/** The lines that may have a new neighbour, which on a staggered layout may be two lines away. */
function cutLines(map: LineMap): number[] {
  const followsOn = (i: number): boolean => map[i - 1]! >= 0 && map[i] === map[i - 1]! + 1
  return [...map.keys()].filter((i) => map[i]! >= 0 && ![i - 1, i, i + 1, i + 2].every(followsOn))
}

function* rejoinCuts(before: Level, after: Level, { columns, rows }: LineMaps): Job<Level> {
  const { width, height } = after
  const seams = yield* maskOfRects(after, [
    ...cutLines(columns).map((x) => ({ x, y: 0, width: 1, height })),
    ...cutLines(rows).map((y) => ({ x: 0, y, width, height: 1 })),
  ])
  const layers = layersOfType(before, 'tiles').filter(({ layer }) => !layer.grid)
  const changes = layers.map(({ layer: { id: layerId, cells: grid } }): Assembly => {
    const cells = new GridWriter(grid)
    return { layerId, seams, sourcesOf: (x, y) => [{ level: before, cells, x: columns[x]!, y: rows[y]! }] }
  })
  const joined = yield* part(deriveTiles(after, changes), 0, 2)
  return yield* part(followReshaping(before, joined, columns, rows), 1, 2)
}

/** Image layers are placed on the picture, where an isometric level's top corner moves with its height. */
function imageTravel(level: Level, { offset, height }: Reshaping): Point {
  const cell = pixelsPerCell(level)
  if (level.layout.kind !== 'isometric') return { x: offset.x * cell.width, y: offset.y * cell.height }
  return {
    x: ((offset.x - offset.y + height - level.height) * level.tileWidth) / 2,
    y: ((offset.x + offset.y) * level.tileHeight) / 2,
  }
}

type Move = (object: LevelObject) => LevelObject | null

/** The points of a listed path go as those of a line would, and any others each with its own cell. */
function movedWithPoints(level: Level, object: LevelObject, move: Move): LevelObject | null {
  const to = move(withPointsMoved(level, object, move))
  const listed = to && listedLine(level, object)
  if (!listed) return to
  const line = move(listed)
  return withListedPath(level, object, to, (pixel, i) =>
    line && hasPoints(line) ? plus(line, line.points[i]!) : plus(pixel, minus(to, object)),
  )
}

/** A path goes when all that followed it have gone. */
function withObjectsMoved(level: Level, move: Move): Level {
  const gone: number[] = []
  const moved = mapObjects(level, (object) => {
    const to = movedWithPoints(level, object, move)
    if (!to) gone.push(object.id)
    return to
  })
  const paths = new Set(withOwnPaths(level, gone).slice(gone.length))
  return paths.size > 0 ? mapObjects(moved, (object) => (paths.has(object.id) ? null : object)) : moved
}

/** Rearranges every grid's columns and rows. Throws an `InputError` if the new size is past a limit. */
export function* reshapeLevel(level: Level, change: Reshaping): Job<Level> {
  const { width, height, offset, wrap = level.wrap } = change
  const problem = roomProblem(level, change)
  if (problem) throw new InputError(`The level can't be that size: ${problem}.`)
  const lines = lineMaps(change, level, change)
  const own = layerGridsOf(level).map((before) => {
    const { grid: after, ...sources } = reshapeOwnGrid(before, level, change)
    return { before, after, ...lineMaps(sources, before, after) }
  })
  const ownOf = (layer?: Layer): (typeof own)[number] | undefined =>
    own.find(({ before }) => sameGrid(before, gridOfLayer(layer)))
  const grids = gridsOf(level)
  const parts = grids.size + 1
  for (const [i, [id, grid]] of [...grids].entries()) {
    const { columns, rows } = ownOf(typeof id === 'number' ? findLayer(level, id)!.layer : undefined) ?? lines
    grids.set(id, yield* part(remapGrid(grid, columns, rows), i, parts))
  }
  const layout = restagger(level.layout, offset)
  const travel = imageTravel(level, change)
  const move = (object: LevelObject): LevelObject | null => change.objects(object, layout)
  const moved = withObjectsMoved(level, move)
  const layers = mapLayers(moved.layers, (layer) => {
    if (layer.type === 'tiles' && layer.grid) return { ...layer, grid: ownOf(layer)!.after }
    return layer.type === 'image' && !layer.fit ? { ...layer, offset: plus(layer.offset, travel) } : layer
  })
  // Only an infinite map has an origin of its own; any other level starts at (0, 0) whatever its size.
  const hasOrigin = isInfinite(level) || level.origin.x !== 0 || level.origin.y !== 0
  const origin = hasOrigin ? { x: level.origin.x - offset.x, y: level.origin.y - offset.y } : level.origin
  let reshaped = withGrids({ ...level, width, height, wrap, origin, layout, layers }, grids)
  for (const grid of own)
    reshaped = offGrid(yield* rejoinCuts(onGrid(level, grid.before), onGrid(reshaped, grid.after), grid))
  return yield* part(rejoinCuts(level, reshaped, lines), parts - 1, parts)
}
