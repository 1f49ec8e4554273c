import { emptyGrid } from '../../level/cellGrid'
import { mapGrids } from '../../level/grids'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { withFields } from '../tilesets/withFields'
import { relinkLevels } from './relinkLevels'

/** A template that starts each new level as a copy of this one. */
export function templateFrom(level: Level): Level {
  return withFields(
    relinkLevels(level, () => null),
    { name: 'Level', rim: undefined, sharedFingerprints: undefined },
  )
}

/** A template with a level's size, layers, settings and definitions, and nothing painted or placed. */
export function emptyTemplateFrom(level: Level): Level {
  const empty = mapGrids(
    mapObjects(level, () => null),
    emptyGrid,
  )
  return templateFrom(
    withFields(empty, { nextObjectId: 1, stacks: undefined, kept: undefined, origin: { x: 0, y: 0 } }),
  )
}
