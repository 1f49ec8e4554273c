import { part, type Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, emptyGrid, getCell, type CellGrid } from '../../level/cellGrid'
import { modulo, type Point, type Rect } from '../../level/geometry'
import { gridsOf, ownGridsOf, tileGridsOf, withGrids, type Grids } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import type { TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import { ruleLayersOf } from '../../level/rules'
import { isGridEmpty } from '../cells/buildGrid'
import type { Repainting } from '../cells/layerChange'
import { forEachRun, visitChunks, withSidesJoined, type Extent, type Mask } from '../cells/mask'
import { placeMask } from '../cells/MaskWriter'
import { deriveTiles } from '../derived/deriveTiles'
import { editableLayer, layersToEdit, type PaintTarget } from '../layers/targetLayers'
import { objectsOn } from '../objects/carryObjects'
import type { Destination } from '../paint/layInks'
import { eraseCells, paintCells } from '../paint/paintCells'
import { followRules } from '../rules/followRules'
import { ownTerrainSets } from '../terrain/WangTiles'
import { counterpartOf } from '../tilesets/adoptTilesets'
import { takeClip, type Clip, type Lifted, type Placed, type Selection } from './clip'
import { eraseOtherGrids, layOtherGrids, takeOtherGrids } from './otherGrids'

/** The target that stands for the layers that a selection works on. */
export function scopeOf({ target, allLayers }: Destination): PaintTarget {
  return allLayers ? 'auto' : target
}

/** The level's own grids go with a selection that leaves no tile layer behind. */
function ownGridsInScope(level: Level, destination: Destination): Grids {
  const scope = scopeOf(destination)
  const grids = tileGridsOf(level)
  const takesAll = scope === 'auto' || (grids.size - ruleLayersOf(level).length === 1 && grids.has(scope))
  return takesAll ? ownGridsOf(level) : new Map()
}

/** Sets the masked cells of the level's own grids from `sources`, which lie at `corner`. Here 0 is a value too. */
function* layOwnGrids(
  level: Level,
  destination: Destination,
  mask: Mask,
  sources: Grids | undefined,
  corner: Point,
): Job<Level> {
  const laid = new Map(ownGridsInScope(level, destination))
  for (const [id, grid] of laid) {
    const source = sources?.get(id)
    if (!source || (isGridEmpty(source) && isGridEmpty(grid))) continue
    const writer = new GridWriter(grid)
    const { wrap } = withSidesJoined(level, destination.joinsSides)
    const layRun = (y: number, start: number, end: number): void => {
      for (let x = start; x < end; x++)
        writer.set(
          x,
          y,
          getCell(source, wrap ? modulo(x - corner.x, level.width) : x - corner.x, y - corner.y),
        )
    }
    yield* visitChunks(mask, (chunk, left, top) => forEachRun(chunk, left, top, layRun))
    laid.set(id, writer.finish())
  }
  return yield* followRules(level, withGrids(level, laid))
}

export function* clipOf(
  level: Level,
  destination: Destination,
  layers: readonly TileLayer[],
  selection: Mask,
): Job<Clip | null> {
  const surface = withSidesJoined(level, destination.joinsSides)
  const clip = yield* takeClip(surface, layers, selection, ownGridsInScope(level, destination))
  const otherGrids = scopeOf(destination) === 'auto' ? yield* takeOtherGrids(level, selection) : []
  return clip && otherGrids.length > 0 ? { ...clip, otherGrids } : clip
}

export function* eraseSelection(level: Level, destination: Destination, selection: Mask): Job<Level> {
  const ids = layersToEdit(level, scopeOf(destination)).map(({ id }) => id)
  const { closesTerrain } = destination
  const cleared =
    scopeOf(destination) === 'auto' ? yield* eraseOtherGrids(level, selection, closesTerrain) : level
  const erased = yield* part(eraseCells(cleared, ids, selection, { closesTerrain }), 0, 2)
  const blanks = new Map([...ownGridsOf(level).keys()].map((id) => [id, emptyGrid(level)]))
  return yield* part(layOwnGrids(erased, destination, selection, blanks, { x: 0, y: 0 }), 1, 2)
}

export function dropped({ width, height, bands }: Selection): Mask {
  return Object.freeze({ width, height, bands })
}

export function boxOfClip({ corner, width, height }: Clip): Rect {
  return { ...corner, width, height }
}

/**
 * The selection's cells, if they still float. Any other change to the level's cells drops them, as does turning
 * to other layers. Edits of anything else are kept: only cells are taken from the level as it was.
 */
export function stillFloating(
  level: Level,
  destination: Destination,
  { floating }: Selection,
): Lifted | null {
  if (!floating) return null
  const { clip, over } = floating
  const resumed = {
    ...floating,
    destination: {
      ...destination,
      target: floating.destination.target,
      allLayers: floating.destination.allLayers,
    },
  }
  if (floating.outside > 0 && level === over) return resumed
  const [grids, laid, covered] = [gridsOf(level), gridsOf(over), gridsOf(floating.under)]
  const isAsLaid =
    scopeOf(destination) === scopeOf(floating.destination) &&
    level.wrap === over.wrap &&
    grids.size === laid.size &&
    [...grids].every(([id, grid]) => grid === laid.get(id)) &&
    clip.tilesets.every((tileset) => counterpartOf(tileset, level))
  if (!isAsLaid) return null
  for (const [id, grid] of grids) {
    if (grid === covered.get(id)) continue
    if (typeof id === 'number' && !ruleLayersOf(level).some((layer) => layer.id === id))
      editableLayer(level, id)
    grids.set(id, covered.get(id) ?? emptyGrid(grid))
  }
  return { ...resumed, under: withGrids(level, grids) }
}

/** Takes up the floating cells again, or else all that are selected. Gives `null` if none are. */
export function* liftSelection(
  level: Level,
  destination: Destination,
  selection: Selection,
): Job<Lifted | null> {
  const floating = stillFloating(level, destination, selection)
  if (floating) return floating
  const surface = withSidesJoined(level, destination.joinsSides)
  const layers = layersToEdit(level, scopeOf(destination))
  const clip = yield* part(clipOf(level, destination, layers, selection), 0, 2)
  if (!clip) return null
  const under = yield* part(
    eraseSelection(level, { ...destination, closesTerrain: false, isBlock: true }, selection),
    1,
    2,
  )
  const riders = scopeOf(destination) === 'auto' ? objectsOn(surface, selection) : []
  return { clip, under, before: tileGridsOf(level), destination, home: boxOfClip(clip), riders }
}

/** Fits terrain to the whole move in one go, so that around cells which end as they began it stays as it was. */
function* withTerrainClosed(level: Level, { before, destination }: Lifted): Job<Level> {
  if (destination.closesTerrain === false || ownTerrainSets(level.tilesets).length === 0) return level
  const changes = [...tileGridsOf(level)]
    .map(([layerId, after]): Repainting => {
      return { layerId, before: before.get(layerId) ?? emptyGrid(after), after, terrain: 'join' }
    })
    .filter((change) => change.before !== change.after)
  return yield* deriveTiles(level, changes)
}

/** The level once lifted cells have gone for good. */
export function uncovered(lifted: Lifted): Job<Level> {
  return withTerrainClosed(lifted.under, lifted)
}

/** Round a wrapped level there is room for as many columns as it has. */
function* countTilesOutside({ width, height, wrap }: Extent, clip: Clip): Job<number> {
  const [left, top] = [wrap ? 0 : clip.corner.x, clip.corner.y]
  const isInside = (x: number, y: number): boolean =>
    left + x >= 0 && left + x < width && top + y >= 0 && top + y < height
  if (isInside(0, 0) && isInside(clip.width - 1, clip.height - 1)) return 0
  let count = 0
  const countIn = (grid: CellGrid, counts: (x: number, y: number) => boolean): Job<void> =>
    visitChunks(grid, (chunk, chunkX, chunkY) => {
      for (let i = 0; i < CHUNK_AREA; i++) {
        const [x, y] = [chunkX + (i & CHUNK_MASK), chunkY + (i >> CHUNK_SHIFT)]
        if (chunk[i] && !isInside(x, y) && counts(x, y)) count++
      }
    })
  for (const { cells } of clip.planes) yield* countIn(cells, () => true)
  // Raised ground is work too, even with nothing painted on it.
  for (const grid of clip.ownGrids?.values() ?? [])
    yield* countIn(grid, (x, y) => !clip.planes.some(({ cells }) => getCell(cells, x, y)))
  return count
}

/** Floats cells over the level with their first at `place`. The empty ones leave what is under them. */
export function* floatAt(lifted: Lifted, place: Point): Job<Placed> {
  const { under, destination } = lifted
  const surface = withSidesJoined(under, destination.joinsSides)
  const corner = { x: surface.wrap ? modulo(place.x, under.width) : place.x, y: place.y }
  const clip = { ...lifted.clip, corner }
  const outside = yield* part(countTilesOutside(surface, clip), 0, 5)
  const mask = yield* part(placeMask(surface, clip.mask, corner), 1, 5)
  const settings = { ...destination, closesTerrain: false }
  const painted = yield* part(
    paintCells(under, settings, clip, mask, { anchor: corner, left: corner.x }),
    2,
    5,
  )
  const laid = yield* layOtherGrids(painted, destination, clip)
  const closed = yield* part(withTerrainClosed(laid, lifted), 3, 5)
  const over = yield* part(layOwnGrids(closed, destination, mask, clip.ownGrids, corner), 4, 5)
  return { level: over, selection: Object.freeze({ ...mask, floating: { ...lifted, clip, over, outside } }) }
}

/** Floats a copy, as a paste does. */
export function placeClip(level: Level, destination: Destination, clip: Clip, corner: Point): Job<Placed> {
  const home = boxOfClip({ ...clip, corner })
  return floatAt({ clip, under: level, before: tileGridsOf(level), destination, home, riders: [] }, corner)
}
