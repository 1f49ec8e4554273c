import { exactJson, parseExactJson } from '../formats/json/exactJson'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../level/builtInTiles'
import type { CellGrid } from '../level/cellGrid'
import { gridsById } from '../level/gridsById'
import type { Layer } from '../level/layer'
import { mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import type { Kept } from '../level/property'

/** Each tile layer's cells, by the layer's id. */
export type Grids = ReadonlyMap<number, CellGrid>

/** A level taken apart, so that moving a layer doesn't look like a change to its cells. */
export interface LevelParts {
  /** The rest of the level, as plain JSON. */
  readonly outline?: unknown
  readonly grids: Grids
}

/** What a format keeps under `$cache` is as large as the cells, and can be made again from them. */
function withoutCells(layer: Layer): Layer {
  if (layer.type !== 'tiles') return layer
  const kept = layer.kept && exactJson(layer.kept, (key, value) => (key === '$cache' ? undefined : value))
  return { ...layer, cells: undefined as never, kept: kept ? (parseExactJson(kept) as Kept) : undefined }
}

export function levelToParts(level: Level): LevelParts {
  const tilesets = level.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? { slot: BUILT_IN_SLOT } : tileset,
  )
  return {
    outline: { ...level, tilesets, layers: mapLayers(level.layers, withoutCells) },
    grids: gridsById(level),
  }
}

export function partsToLevel({ outline, grids }: LevelParts): Level {
  const level = outline as Level
  return {
    ...level,
    tilesets: level.tilesets.map((tileset) => (tileset.slot === BUILT_IN_SLOT ? BUILT_IN_TILESET : tileset)),
    layers: mapLayers(level.layers, (layer) =>
      layer.type === 'tiles' ? { ...layer, cells: grids.get(layer.id)! } : layer,
    ),
  }
}
