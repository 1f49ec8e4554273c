import { finishJob } from '../../job'
import type { Level } from '../../level/level'
import type { ObjectType } from '../../level/levelObject'
import { typeNamed } from '../../level/objectClass'
import { mapSame, withParts } from '../../plainValues'
import { followRules } from '../rules/followRules'
import { counterpartOf } from '../tilesets/adoptTilesets'
import { withFields } from '../tilesets/withFields'
import {
  definitionsFor,
  inPlaceOfOwn,
  isOwnArt,
  sameDefinition,
  takesSameHero,
  withHero,
} from './definitions'

/** What a project's format has room for. */
export interface Sharing {
  readonly sharesOnlyTypes?: boolean
  readonly fitLevel?: (level: Level) => Level
}

/** The project's, and after them any that only the level has. */
function joined<T>(own: readonly T[], shared: readonly T[], keyOf: (item: T) => string): readonly T[] {
  const owned = new Map(own.map((item) => [keyOf(item), item]))
  const keys = new Set(shared.map(keyOf))
  const all = [
    ...shared.map((item) => (sameDefinition(owned.get(keyOf(item)), item) ? owned.get(keyOf(item))! : item)),
    ...own.filter((item) => !keys.has(keyOf(item))),
  ]
  return all.length === own.length && all.every((item, i) => item === own[i]) ? own : all
}

/** A tileset that has a file of its own follows that. */
function withProjectTilesets(level: Level, template: Level): Level {
  const tilesets = mapSame(level.tilesets, (own) => {
    const shared = isOwnArt(own) && counterpartOf(own, template)
    return shared && !own.file ? inPlaceOfOwn(own, shared) : own
  })
  return withParts(level, { tilesets })
}

/** A format that stores no tilesets can't name a tile of one that lies inside a level. */
function withOwnLooks(types: readonly ObjectType[], level: Level): readonly ObjectType[] {
  return mapSame(types, (type) =>
    withParts(type, { cell: type.cell || (typeNamed(level, type.name)?.cell ?? 0) }),
  )
}

/** The keys that `followProject` gives a level even if its file has no room for them. */
export function keysFromProject(level: Level, template: Level): (keyof Level)[] {
  const hero = takesSameHero(level, template) ? (['physics', 'heroTiles'] as const) : []
  return ['name', 'tilesets', 'objectTypes', 'enums', 'ruleSets', ...hero]
}

/** A level with its name, and its copies of all that is shared, as its project has them. What agrees keeps its identity. */
export function followProject(given: Level, template: Level, name: string, sharing: Sharing = {}): Level {
  const { sharesOnlyTypes, fitLevel } = sharing
  const stored = fitLevel?.(given) ?? given
  const { level, ...shared } = sharesOnlyTypes
    ? definitionsFor(stored, { ...template, ruleSets: [], heroTiles: undefined })
    : definitionsFor(withProjectTilesets(stored, template), template, isOwnArt)
  const typed = withParts(level, {
    objectTypes: joined(
      level.objectTypes,
      sharesOnlyTypes ? withOwnLooks(shared.objectTypes, level) : shared.objectTypes,
      (type) => type.name,
    ),
    enums: joined(level.enums, shared.enums, (each) => each.name),
  })
  if (sharesOnlyTypes) return withFields(typed, { sharedFingerprints: undefined })
  const ruleSets = joined(level.ruleSets ?? [], shared.ruleSets, ({ id }) => id)
  const ruled = withFields(ruleSets.length > 0 ? withParts(typed, { ruleSets }) : typed, {
    name,
    sharedFingerprints: undefined,
  })
  const followed = takesSameHero(level, template) ? withHero(ruled, shared) : ruled
  return finishJob(followRules(stored, followed))
}
