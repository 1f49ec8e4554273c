import { tileIdOf } from '../../level/cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, forEachChunk, type Chunk } from '../../level/cellGrid'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { remembered } from '../../level/remembered'
import type { Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import type { Prize } from './problem'

/** A list for each chunk that has any, bottom layer first. A list stays the same object until its chunk is edited. */
export type NamedGoals = readonly (readonly Prize[])[]

const isGoal = (role: Role | undefined): role is Prize['role'] => role === 'coin' || role === 'exit'

const ofTileset = remembered<Tileset, boolean>()
const ofChunk = remembered<Chunk, Prize[]>()

function hasNamedGoal(tileset: Tileset): boolean {
  return ofTileset(tileset, [], () =>
    Object.values(tileset.tiles).some(({ role, className }) => className && isGoal(role)),
  )
}

/** The painted coins and exits whose tiles have a class, which is their name. */
export function namedGoalsOf(level: Level): NamedGoals {
  const lists: Prize[][] = []
  for (const { layer, role: layerRole } of layersOfType(level, 'tiles')) {
    if (layerRole ? !isGoal(layerRole) : !level.tilesets.some(hasNamedGoal)) continue
    forEachChunk(cellsOnLevelGrid(level, layer), (chunk, left, top) => {
      const list = ofChunk(chunk, [level.tilesets, layerRole, left, top], () => {
        const goals: Prize[] = []
        for (let i = 0; i < CHUNK_AREA; i++) {
          const tile = tilesetOf(level, chunk[i]!)?.tiles[tileIdOf(chunk[i]!)]
          const role = layerRole ?? tile?.role
          if (tile?.className && isGoal(role))
            goals.push({
              role,
              x: left + (i & CHUNK_MASK),
              y: top + (i >> CHUNK_SHIFT),
              name: tile.className,
            })
        }
        return goals
      })
      if (list.length > 0) lists.push(list)
    })
  }
  return lists
}
