import { slotOf, tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import { forEachChunk } from '../../level/cellGrid'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sideTilesOf } from '../../level/sideTiles'
import type { Tileset } from '../../level/tileset'

function usedCells(level: Level): Set<Cell> {
  const used = new Set<Cell>()
  for (const { layer } of layersOfType(level, 'tiles')) {
    forEachChunk(layer.cells, (chunk) => {
      for (let i = 0; i < chunk.length; i++) if (chunk[i] !== chunk[i - 1]) used.add(withoutFlips(chunk[i]!))
    })
  }
  const objects = layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects)
  const classes = new Set(objects.map(({ className }) => className))
  for (const user of [...objects, ...level.objectTypes.filter(({ name }) => classes.has(name))]) {
    if ('cell' in user) used.add(withoutFlips(user.cell))
  }
  for (const cell of sideTilesOf(level, used)) used.add(withoutFlips(cell))
  return used
}

function withTilesOnly(tileset: Tileset, ids: readonly number[]): Tileset {
  const frames = ids.flatMap((id) => tileset.tiles[id]?.animation?.map(({ tileId }) => tileId) ?? [])
  const kept = new Set([...ids, ...frames])
  return {
    ...tileset,
    tiles: Object.fromEntries(Object.entries(tileset.tiles).filter(([id]) => kept.has(Number(id)))),
  }
}

/** Drops the tilesets and a collection's tiles that the level doesn't use. */
export function withoutUnusedArt(level: Level): Level {
  const used = [...usedCells(level)]
  const tilesets = level.tilesets.flatMap((tileset) => {
    const ids = used.filter((cell) => slotOf(cell) === tileset.slot).map(tileIdOf)
    return ids.length === 0 ? [] : [tileset.sheet ? tileset : withTilesOnly(tileset, ids)]
  })
  return { ...level, tilesets }
}
