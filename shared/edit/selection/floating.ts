import { part, type Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, emptyGrid } from '../../level/cellGrid'
import { modulo, type Point, type Rect } from '../../level/geometry'
import { gridsById } from '../../level/gridsById'
import { withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { visitChunks, withSidesJoined, type Extent, type Mask } from '../cells/mask'
import { placeMask } from '../cells/MaskWriter'
import { objectsOn } from '../objects/carryObjects'
import type { Destination } from '../paint/layInks'
import { eraseCells, paintCells } from '../paint/paintCells'
import { editableLayer, layersToEdit, type Target } from '../paint/targetLayers'
import { counterpartOf } from '../tilesets/adoptTilesets'
import { takeClip, type Clip, type Lifted, type Placed, type Selection } from './clip'

/** The target that stands for the layers that a selection works on. */
export function scopeOf({ target, allLayers }: Destination): Target {
  return allLayers ? 'auto' : target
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
  const [grids, laid, covered] = [gridsById(level), gridsById(over), gridsById(floating.under)]
  const isAsLaid =
    scopeOf(destination) === scopeOf(floating.destination) &&
    level.wrap === over.wrap &&
    grids.size === laid.size &&
    [...grids].every(([id, grid]) => grid === laid.get(id)) &&
    clip.tilesets.every((tileset) => counterpartOf(tileset, level))
  if (!isAsLaid) return null
  let under = level
  for (const [id, grid] of grids) {
    if (grid === covered.get(id)) continue
    under = withCells(under, editableLayer(level, id).id, covered.get(id) ?? emptyGrid(level))
  }
  return { ...resumed, under }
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
  const clip = yield* part(takeClip(surface, layers, selection), 0, 2)
  if (!clip) return null
  const ids = layers.map(({ id }) => id)
  const mend = destination.mendsTerrain ?? false
  const under = yield* part(eraseCells(level, ids, selection, { mend }), 1, 2)
  const riders = scopeOf(destination) === 'auto' ? objectsOn(surface, selection) : []
  return { clip, under, destination, home: boxOfClip(clip), riders }
}

/** Round a wrapped level there is room for as many columns as it has. */
function* countTilesOutside({ width, height, wrap }: Extent, clip: Clip): Job<number> {
  const [left, top] = [wrap ? 0 : clip.corner.x, clip.corner.y]
  const isInside = (x: number, y: number): boolean =>
    left + x >= 0 && left + x < width && top + y >= 0 && top + y < height
  if (isInside(0, 0) && isInside(clip.width - 1, clip.height - 1)) return 0
  let count = 0
  for (const { cells } of clip.planes) {
    yield* visitChunks(cells, (chunk, x, y) => {
      for (let i = 0; i < CHUNK_AREA; i++) {
        if (chunk[i] && !isInside(x + (i & CHUNK_MASK), y + (i >> CHUNK_SHIFT))) count++
      }
    })
  }
  return count
}

/** Floats cells over the level with their first at `place`. The empty ones leave what is under them. */
export function* floatAt(lifted: Lifted, place: Point): Job<Placed> {
  const { under, destination } = lifted
  const surface = withSidesJoined(under, destination.joinsSides)
  const corner = { x: surface.wrap ? modulo(place.x, under.width) : place.x, y: place.y }
  const clip = { ...lifted.clip, corner }
  const outside = yield* part(countTilesOutside(surface, clip), 0, 3)
  const mask = yield* part(placeMask(surface, clip.mask, corner), 1, 3)
  const over = yield* part(
    paintCells(under, destination, clip, mask, { anchor: corner, left: corner.x, isBlock: true }),
    2,
    3,
  )
  return { level: over, selection: Object.freeze({ ...mask, floating: { ...lifted, clip, over, outside } }) }
}

/** Floats a copy, as a paste does. */
export function placeClip(level: Level, destination: Destination, clip: Clip, corner: Point): Job<Placed> {
  const home = boxOfClip({ ...clip, corner })
  return floatAt({ clip, under: level, destination, home, riders: [] }, corner)
}
