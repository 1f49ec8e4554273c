/** A selection of all layers takes along those with grids of their own, each on its grid. */
import type { Job } from '../../job'
import type { LayerGrid, TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import {
  cellsWithin,
  gridCovering,
  layerGridsOf,
  levelGrid,
  offGrid,
  onGrid,
  pixelExtent,
  regridded,
} from '../../level/ownGrid'
import type { Mask } from '../cells/mask'
import { placeMask } from '../cells/MaskWriter'
import { isEditable } from '../layers/targetLayers'
import type { Destination } from '../paint/layInks'
import { eraseCells, paintCells } from '../paint/paintCells'
import { takeClip, type Clip, type GridClip } from './clip'

function layersOn(seen: Level): TileLayer[] {
  return layersOfType(seen, 'tiles')
    .filter((placed) => isEditable(placed) && !placed.layer.grid && !placed.layer.rules)
    .map(({ layer }) => layer)
}

const maskOn = (level: Level, mask: Mask, grid: LayerGrid): Mask => regridded(mask, levelGrid(level), grid)

export function* takeOtherGrids(level: Level, selection: Mask): Job<GridClip[]> {
  const clips: GridClip[] = []
  for (const grid of layerGridsOf(level)) {
    const seen = onGrid(level, grid)
    const clip = yield* takeClip(seen, layersOn(seen), maskOn(level, selection, grid))
    if (clip?.planes.length) clips.push({ ...clip, grid })
  }
  return clips
}

export function* eraseOtherGrids(
  level: Level,
  selection: Mask,
  closesTerrain: boolean | undefined,
): Job<Level> {
  let erased = level
  for (const grid of layerGridsOf(level)) {
    const seen = onGrid(erased, grid)
    const ids = layersOn(seen).map(({ id }) => id)
    erased = offGrid(yield* eraseCells(seen, ids, maskOn(level, selection, grid), { closesTerrain }))
  }
  return erased
}

/** Lays what a clip holds of other grids, under the clip's corner. A level that lacks such a grid is given it. */
export function* layOtherGrids(level: Level, destination: Destination, clip: Clip): Job<Level> {
  let laid = level
  for (const other of clip.otherGrids ?? []) {
    const alike = layerGridsOf(level).filter(
      ({ tileWidth, tileHeight }) =>
        tileWidth === other.grid.tileWidth && tileHeight === other.grid.tileHeight,
    )
    const cell = { width: other.grid.tileWidth, height: other.grid.tileHeight }
    const grid =
      alike.find(({ x, y }) => x === other.grid.x && y === other.grid.y) ??
      alike[0] ??
      gridCovering(pixelExtent(level), cell)
    const seen = onGrid(laid, grid)
    const corner = cellsWithin(levelGrid(level), grid, {
      ...clip.corner,
      width: clip.width,
      height: clip.height,
    })
    const mask = yield* placeMask(seen, other.mask, corner)
    const settings = { ...destination, target: 'auto', closesTerrain: false } as const
    laid = offGrid(yield* paintCells(seen, settings, other, mask, { anchor: corner, left: corner.x }))
  }
  return laid
}
