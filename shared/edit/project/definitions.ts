/** Moving what a project shares from one level to another, where its tilesets have other slots. */
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { slotOf, type Cell } from '../../level/cell'
import { heroTilesFrom } from '../../level/heroTiles'
import type { Level } from '../../level/level'
import type { Kept } from '../../level/property'
import { mapRuleTiles } from '../../level/rules'
import type { Tileset } from '../../level/tileset'
import { mapSame, sameJson, withParts } from '../../plainValues'
import { adoptTilesets } from '../tilesets/adoptTilesets'
import { withIdsOf } from '../tilesets/refreshTileset'
import { withFields } from '../tilesets/withFields'

export type Hero = Pick<Level, 'physics' | 'heroTiles'>
export type Definitions = Hero & Required<Pick<Level, 'objectTypes' | 'enums' | 'ruleSets'>>

/** A tower's cells are 3 × 1 m and a platformer's are square, so one hero can't serve both. */
export function takesSameHero({ physics: a }: Hero, { physics: b }: Hero): boolean {
  return a.cellWidth === b.cellWidth && a.cellHeight === b.cellHeight
}

export function withHero(level: Level, { physics, heroTiles }: Hero): Level {
  return withFields(level, { physics, heroTiles })
}

export function translated(from: Level, translate: (cell: Cell) => Cell): Definitions {
  const { objectTypes, enums, ruleSets = [], physics, heroTiles } = from
  return {
    objectTypes: mapSame(objectTypes, (type) => withParts(type, { cell: translate(type.cell) })),
    enums,
    ruleSets: mapSame(ruleSets, (set) => mapRuleTiles(set, translate)),
    physics,
    heroTiles: heroTiles && heroTilesFrom((pose) => heroTiles[pose] && translate(heroTiles[pose])),
  }
}

/**
 * The definitions of `from`, with their tiles as `level` numbers them. It gains the tilesets that they need, and
 * any that are `wanted`.
 */
export function definitionsFor(
  level: Level,
  from: Level,
  wanted: (tileset: Tileset) => boolean = () => false,
): Definitions & { level: Level } {
  const needed = new Set<number>()
  translated(from, (cell) => (needed.add(slotOf(cell)), cell))
  const adoption = adoptTilesets(
    level,
    from.tilesets.filter((tileset) => needed.has(tileset.slot) || wanted(tileset)),
  )
  return { ...translated(from, adoption.translate), level: adoption.level }
}

export const isOwnArt = ({ slot }: Tileset): boolean => slot !== BUILT_IN_SLOT

/** Whether two definitions are alike to a designer: how a file spelt them doesn't count. */
export const sameDefinition = (a: unknown, b: unknown): boolean => a === b || sameJson(a, b, 'kept')

/** Another version of a level's tileset, under the slot and the tile ids that its cells use. */
export function inPlaceOfOwn(own: Tileset, other: Tileset): Tileset {
  const kept: Kept | undefined = own.kept ?? other.kept
  const fresh = withFields({ ...withIdsOf(own, other), slot: own.slot }, { kept })
  return sameDefinition(own, fresh) ? own : fresh
}
