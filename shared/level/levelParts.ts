import { BUILT_IN_SLOT, BUILT_IN_TILESET } from './builtInTiles'
import { emptyGrid } from './cellGrid'
import { DEFAULT_LIGHT, DEFAULT_STEPS } from './createLevel'
import { gridsOf, mapGrids, sizeOfGrid, withoutGrids, type Grids } from './grids'
import type { Level } from './level'

/** A level taken apart, so that recovery and workers can take its bulky cells a piece at a time. */
export interface LevelParts {
  /** The rest of the level, as plain data. */
  readonly outline?: unknown
  readonly grids: Grids
}

export function levelToParts(level: Level): LevelParts {
  const tilesets = level.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? { slot: BUILT_IN_SLOT } : tileset,
  )
  return { outline: { ...withoutGrids(level), tilesets }, grids: gridsOf(level) }
}

/** Parts may have been stored before levels had some grid or setting, which is then empty or the usual. */
export function partsToLevel({ outline, grids }: LevelParts): Level {
  const level = { steps: DEFAULT_STEPS, light: DEFAULT_LIGHT, ...(outline as Partial<Level>) } as Level
  const tilesets = level.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? BUILT_IN_TILESET : tileset,
  )
  return mapGrids({ ...level, tilesets }, (_, id) => grids.get(id) ?? emptyGrid(sizeOfGrid(level, id)))
}
