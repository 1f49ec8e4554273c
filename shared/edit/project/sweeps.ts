/**
 * A level follows its project's definitions by their names, so it can't tell by itself that one was renamed or
 * removed. Such a change is a sweep: plain data, which is run over each level, open or not.
 */
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ruleLayersOf } from '../../level/rules'
import type { Tileset } from '../../level/tileset'
import { highestUsedTileIds } from '../../level/usedTiles'
import { mapSame, sameJson, withParts } from '../../plainValues'
import { renameEnum, renameEnumValue } from '../objects/enums'
import { renameObjectType, renameTypeProperty } from '../objects/objectTypes'
import { counterpartOf } from '../tilesets/adoptTilesets'
import { definitionsFor, inPlaceOfOwn, isOwnArt, takesSameHero, withHero } from './definitions'
import type { Sharing } from './followProject'

type Rename =
  | { readonly kind: 'renameType' | 'renameEnum'; readonly from: string; readonly to: string }
  /** `owner` names the type or the enum. */
  | {
      readonly kind: 'renameProperty' | 'renameValue'
      readonly owner: string
      readonly from: string
      readonly to: string
    }

type HeroWithArt = Pick<Level, 'physics' | 'heroTiles' | 'tilesets'>

type Removal =
  | { readonly kind: 'removeType' | 'removeEnum' | 'removeRules'; readonly name: string }
  | { readonly kind: 'removeTileset'; readonly tileset: Tileset }

export type Sweep =
  | Rename
  | Removal
  /** It does nothing, since a new definition reaches each level by itself, but taking it back does. */
  | { readonly kind: 'add'; readonly undoneBy: Removal }
  /** So changed that it can't be known by its art. */
  | { readonly kind: 'replaceTileset'; readonly from: Tileset; readonly to: Tileset }
  /** For the levels that the template's hero doesn't serve. */
  | { readonly kind: 'replaceHero'; readonly from: HeroWithArt; readonly to: HeroWithArt }

function without<T>(items: readonly T[], isGone: (item: T) => boolean): readonly T[] {
  return items.some(isGone) ? items.filter((item) => !isGone(item)) : items
}

const withoutType = (level: Level, name: string): Level =>
  withParts(level, { objectTypes: without(level.objectTypes, (type) => type.name === name) })
const withoutEnum = (level: Level, name: string): Level =>
  withParts(level, { enums: without(level.enums, (each) => each.name === name) })

/** The level's copy of one of the project's tilesets. */
function copyOf(shared: Tileset, level: Level): Tileset | undefined {
  const copies = level.tilesets.filter((own) => counterpartOf(own, { tilesets: [shared] }))
  return copies.find(({ name }) => name === shared.name) ?? copies[0]
}

/** A name that a level has already gives way: the project's definition replaces it in any case. */
function swept(level: Level, sweep: Sweep): Level {
  switch (sweep.kind) {
    case 'add':
      return level
    case 'renameType': {
      const hasOld = level.objectTypes.some(({ name }) => name === sweep.from)
      const others = withoutType(level, sweep.to)
      const renamed = renameObjectType(others, sweep.from, sweep.to)
      return hasOld ? renamed : withParts(renamed, { objectTypes: level.objectTypes })
    }
    case 'renameEnum':
      return renameEnum(withoutEnum(level, sweep.to), sweep.from, sweep.to)
    case 'renameProperty':
      return renameTypeProperty(level, sweep.owner, sweep.from, sweep.to)
    case 'renameValue': {
      const enums = mapSame(level.enums, (each) =>
        each.name === sweep.owner
          ? withParts(each, { values: without(each.values, (value) => value === sweep.to) })
          : each,
      )
      return renameEnumValue(withParts(level, { enums }), sweep.owner, sweep.from, sweep.to)
    }
    case 'removeType':
      return withoutType(level, sweep.name)
    case 'removeEnum':
      return withoutEnum(level, sweep.name)
    case 'removeRules': {
      if (!level.ruleSets || ruleLayersOf(level).some(({ rules }) => rules.set === sweep.name)) return level
      return withParts(level, { ruleSets: without(level.ruleSets, ({ id }) => id === sweep.name) })
    }
    case 'removeTileset': {
      const own = copyOf(sweep.tileset, level)
      if (!own || highestUsedTileIds(level)[own.slot]! >= 0 || holdsValuesOf(level, own)) return level
      return { ...level, tilesets: level.tilesets.filter((tileset) => tileset !== own) }
    }
    case 'replaceTileset': {
      const own = copyOf(sweep.from, level)
      const tilesets = mapSame(level.tilesets, (tileset) =>
        tileset === own ? inPlaceOfOwn(own, sweep.to) : tileset,
      )
      return withParts(level, { tilesets })
    }
    case 'replaceHero': {
      if (!takesSameHero(level, sweep.from)) return level
      const hero = definitionsFor(level, {
        ...level,
        heroTiles: undefined,
        ...sweep.to,
        objectTypes: [],
        ruleSets: [],
      })
      return withHero(hero.level, hero)
    }
  }
}

const holdsValuesOf = (level: Level, { slot }: Tileset): boolean =>
  layersOfType(level, 'tiles').some(({ layer }) => layer.values === slot)

function reversed(sweep: Sweep): Sweep {
  if (sweep.kind === 'add') return sweep.undoneBy
  return 'from' in sweep
    ? ({ ...sweep, from: sweep.to, to: sweep.from } as Sweep)
    : { kind: 'add', undoneBy: sweep }
}

export function reversedSweeps(sweeps: readonly Sweep[]): Sweep[] {
  return sweeps.toReversed().map(reversed)
}

/** Without those that were taken back at once, which must leave no trace in a level that had the new name already. */
function standingSweeps(sweeps: readonly Sweep[]): Sweep[] {
  const standing: Sweep[] = []
  for (const sweep of sweeps) {
    if (standing.length > 0 && sameJson(reversed(sweep), standing.at(-1))) standing.pop()
    else standing.push(sweep)
  }
  return standing
}

export const changesLevels = (sweeps: readonly Sweep[]): boolean =>
  standingSweeps(sweeps).some(({ kind }) => kind !== 'add')

export function sweepLevel(level: Level, sweeps: readonly Sweep[]): Level {
  return standingSweeps(sweeps).reduce(swept, level)
}

/** A rename leaves a list's length and order as they were. */
function renamesBetween(before: readonly string[], after: readonly string[]): { from: string; to: string }[] {
  if (before.length !== after.length) return []
  return before.flatMap((from, i) =>
    after.includes(from) || before.includes(after[i]!) ? [] : { from, to: after[i]! },
  )
}

const namesOf = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name)

function listSweeps<T extends { readonly name: string }>(
  before: readonly T[],
  after: readonly T[],
  kinds: {
    rename: 'renameType' | 'renameEnum'
    remove: 'removeType' | 'removeEnum'
    member: 'renameProperty' | 'renameValue'
  },
  membersOf: (item: T) => readonly string[],
): Sweep[] {
  if (before === after) return []
  const renames = renamesBetween(namesOf(before), namesOf(after))
  return before.flatMap((old): Sweep[] => {
    const rename = renames.find(({ from }) => from === old.name)
    const now = after.find(({ name }) => name === (rename?.to ?? old.name))
    if (!now) return [{ kind: kinds.remove, name: old.name }]
    const members = renamesBetween(membersOf(old), membersOf(now))
    return [
      ...(rename ? [{ kind: kinds.rename, ...rename }] : []),
      ...members.map((member) => ({ kind: kinds.member, owner: now.name, ...member })),
    ]
  })
}

function tilesetSweeps(before: Level, after: Level): Sweep[] {
  return before.tilesets.filter(isOwnArt).flatMap((from): Sweep[] => {
    const to = after.tilesets.find(({ slot }) => slot === from.slot)
    if (!to) return [{ kind: 'removeTileset', tileset: from }]
    const isKnown =
      to === from ||
      (to.file === from.file && (to.file || to.name === from.name) && counterpartOf(from, { tilesets: [to] }))
    return isKnown ? [] : [{ kind: 'replaceTileset', from, to }]
  })
}

function heroWithArt({ physics, heroTiles, tilesets }: Level): HeroWithArt {
  return { physics, heroTiles, tilesets: heroTiles ? tilesets : [] }
}

function changesBetween(before: Level, after: Level, template: Level, sharing: Sharing = {}): Sweep[] {
  const typeKinds = { rename: 'renameType', remove: 'removeType', member: 'renameProperty' } as const
  const enumKinds = { rename: 'renameEnum', remove: 'removeEnum', member: 'renameValue' } as const
  const named = [
    ...listSweeps(before.objectTypes, after.objectTypes, typeKinds, ({ properties }) => namesOf(properties)),
    ...listSweeps(before.enums, after.enums, enumKinds, ({ values }) => values),
  ]
  if (sharing.sharesOnlyTypes) return named
  const isOtherHero =
    takesSameHero(before, after) &&
    !takesSameHero(after, template) &&
    !sameJson([before.physics, before.heroTiles], [after.physics, after.heroTiles])
  return [
    ...named,
    ...(before.ruleSets ?? []).flatMap(({ id }) =>
      after.ruleSets?.some((set) => set.id === id) ? [] : ({ kind: 'removeRules', name: id } as const),
    ),
    ...(isOtherHero
      ? [{ kind: 'replaceHero', from: heroWithArt(before), to: heroWithArt(after) } as const]
      : []),
    ...tilesetSweeps(before, after),
  ]
}

/** What `after` defines and `before` doesn't, other than by a rename. */
export function additionsBetween(before: Level, after: Level, sharing: Sharing = {}): Sweep[] {
  return reversedSweeps(changesBetween(after, before, before, sharing)).filter(({ kind }) => kind === 'add')
}

/** What an edit of one level asks of the project's others. */
export function sweepsBetween(before: Level, after: Level, template: Level, sharing: Sharing = {}): Sweep[] {
  return [...changesBetween(before, after, template, sharing), ...additionsBetween(before, after, sharing)]
}
