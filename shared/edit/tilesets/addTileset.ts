import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { MAX_SLOT } from '../../level/cell'
import type { Level } from '../../level/level'
import { formatCount } from '../../level/limits'
import type { Tileset } from '../../level/tileset'

/** The slot that the next tileset takes. The built-in one's stays free even in a level that lacks it. */
export function freeSlot({ tilesets }: Pick<Level, 'tilesets'>): number {
  const taken = new Set(tilesets.map(({ slot }) => slot))
  for (let slot = BUILT_IN_SLOT + 1; slot <= MAX_SLOT; slot++) if (!taken.has(slot)) return slot
  throw new InputError(`A level holds at most ${formatCount(MAX_SLOT - BUILT_IN_SLOT)} tilesets of your own.`)
}

export function addTileset(level: Level, tileset: Tileset): Level {
  const twin = level.tilesets.find(({ file }) => file !== undefined && file === tileset.file)
  if (twin) throw InputError.inFile(twin.file!, `this level already uses it, as “${twin.name}”`)
  return { ...level, tilesets: [...level.tilesets, { ...tileset, slot: freeSlot(level) }] }
}

/** A tileset of no tiles. It gets its slot from `addTileset`. */
export function emptyTileset(name: string): Tileset {
  return {
    slot: 0,
    name,
    tileWidth: 1,
    tileHeight: 1,
    sheet: null,
    tiles: {},
    wangSets: [],
    art: 'square',
    offset: { x: 0, y: 0 },
    properties: [],
  }
}
