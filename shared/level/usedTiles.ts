import { BUILT_IN_SLOT } from './builtInTiles'
import { MAX_SLOT, slotOf, tileIdOf, type Cell } from './cell'
import { forEachChunk } from './cellGrid'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import { rulesOf } from './rules'
import { tilesIn } from './stacks'

const cache = new WeakMap<Level, Int32Array>()

function raise(highest: Int32Array, cells: ArrayLike<Cell>): void {
  for (let i = 0; i < cells.length; i++) {
    const slot = slotOf(cells[i]!)
    const id = tileIdOf(cells[i]!)
    if (id > highest[slot]!) highest[slot] = id
  }
}

/** The numbers of the stacks that some cell holds. */
export function usedStacks(level: Level): Set<number> {
  const isUsed = new Uint8Array((level.stacks?.length ?? 0) + 1)
  for (const { layer } of level.stacks ? layersOfType(level, 'tiles') : []) {
    forEachChunk(layer.cells, (chunk) => {
      for (let i = 0; i < chunk.length; i++) if (slotOf(chunk[i]!) === 0) isUsed[tileIdOf(chunk[i]!)] = 1
    })
  }
  return new Set([...isUsed.keys()].filter((id) => id > 0 && isUsed[id]))
}

/** For storing: the stacks that no cell holds are emptied, and the others keep their numbers. */
export function withoutUnusedStacks(level: Level): Level {
  if (!level.stacks) return level
  const { stacks, ...rest } = level
  const used = usedStacks(level)
  const kept = stacks.slice(0, [...used].at(-1) ?? 0).map((stack, i) => (used.has(i + 1) ? stack : []))
  return kept.length === 0 ? rest : { ...rest, stacks: kept }
}

/** By slot, the highest tile id that cells, rules, objects, object types, cliffs and the hero use; -1 for a tileset that is unused. */
export function highestUsedTileIds(level: Level): Int32Array {
  const known = cache.get(level)
  if (known) return known
  const highest = new Int32Array(MAX_SLOT + 1).fill(-1)
  for (const { layer } of layersOfType(level, 'tiles'))
    forEachChunk(layer.cells, (chunk) => raise(highest, chunk))
  const objects = layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects)
  raise(
    highest,
    Uint32Array.from([...objects, ...level.objectTypes], (user) => ('cell' in user ? user.cell : 0)),
  )
  raise(highest, [level.cliffTile ?? 0, ...Object.values(level.heroTiles ?? {})])
  for (const id of usedStacks(level))
    raise(
      highest,
      tilesIn(level, id).map(({ cell }) => cell),
    )
  for (const rule of level.ruleSets?.flatMap(rulesOf) ?? [])
    raise(
      highest,
      rule.choices.flat().map(({ cell }) => cell),
    )
  highest[0] = -1
  cache.set(level, highest)
  return highest
}

export function usesBuiltInTiles(level: Level): boolean {
  return highestUsedTileIds(level)[BUILT_IN_SLOT]! >= 0
}

/** Only a file that was edited by hand has cells of a tileset that it doesn't list. They can't be numbered. */
export function orphanedTileLosses(level: Level): string[] {
  const listed = new Set(level.tilesets.map(({ slot }) => slot))
  return [...highestUsedTileIds(level)].flatMap((id, slot) =>
    id < 0 || listed.has(slot) ? [] : [`the tiles in slot ${slot}, for which the level has no tileset`],
  )
}
