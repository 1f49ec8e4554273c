import { withoutFlips, type Cell } from '../../level/cell'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Role } from '../../level/role'
import { topTileOf } from '../../level/stacks'
import { roleOfTile } from '../../level/tileRoles'

const CHUNKS_PER_LAYER = 32

export interface SampledTile {
  /** Without flips. */
  readonly cell: Cell
  readonly role: Role
  readonly count: number
}

/** The tiles that each visible layer is drawn with, topmost layer first. A large one is judged by a spread of chunks. */
export function sampleTiles(level: Level): SampledTile[] {
  return layersOfType(level, 'tiles')
    .filter(({ visible, layer }) => visible && !layer.rules)
    .toReversed()
    .flatMap(({ layer, role }) => {
      const chunks = layer.cells.bands.flat().filter((chunk) => chunk !== null)
      const counts = new Map<Cell, number>()
      for (let i = 0; i < chunks.length; i += Math.ceil(chunks.length / CHUNKS_PER_LAYER)) {
        for (const cell of chunks[i]!.map((each) => withoutFlips(topTileOf(level, each))))
          if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1)
      }
      return [...counts].map(([cell, count]) => ({ cell, count, role: role ?? roleOfTile(level, cell) }))
    })
}
