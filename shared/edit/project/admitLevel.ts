import { mapLayers } from '../../level/layerTree'
/** A level that joins a project brings its definitions, which may clash with those that are shared already. */
import type { Level } from '../../level/level'
import type { Tileset } from '../../level/tileset'
import { mapSame, withParts } from '../../plainValues'
import { renameEnum } from '../objects/enums'
import { renameObjectType } from '../objects/objectTypes'
import { freeName } from '../objects/propertyList'
import { freeSlot } from '../tilesets/addTileset'
import { counterpartOf } from '../tilesets/adoptTilesets'
import {
  definitionsFor,
  inPlaceOfOwn,
  isOwnArt,
  sameDefinition,
  takesSameHero,
  withHero,
} from './definitions'
import type { Sharing } from './followProject'

export interface Clash {
  readonly kind: 'object type' | 'enum' | 'tileset' | 'rule set' | 'hero'
  readonly name: string
}

const differs =
  <T extends { readonly name: string }>(shared: readonly T[]) =>
  (own: T): boolean =>
    shared.some((other) => other.name === own.name && !sameDefinition(other, own))

function clashingTilesets(level: Level, template: Level): Tileset[] {
  return level.tilesets.filter((own) => {
    const shared = isOwnArt(own) && !own.file && counterpartOf(own, template)
    return shared && inPlaceOfOwn(own, { ...shared, name: own.name, file: undefined }) !== own
  })
}

/** What a level defines in another way than the project does. */
export function clashesOf(level: Level, template: Level, { sharesOnlyTypes }: Sharing = {}): Clash[] {
  const shared = definitionsFor(level, template)
  const listed = (kind: Clash['kind'], items: readonly { name: string }[]): Clash[] =>
    items.map(({ name }) => ({ kind, name }))
  const named = [
    ...listed('object type', level.objectTypes.filter(differs(shared.objectTypes))),
    ...listed('enum', level.enums.filter(differs(shared.enums))),
  ]
  if (sharesOnlyTypes) return named
  const isOtherHero =
    level.mode === 'platform' &&
    takesSameHero(level, template) &&
    withHero(shared.level, shared) !== shared.level
  const rules = (level.ruleSets ?? []).filter((own) =>
    shared.ruleSets.some((set) => set.id === own.id && !sameDefinition(set, own)),
  )
  return [
    ...named,
    ...listed('tileset', clashingTilesets(level, template)),
    ...listed('rule set', rules),
    ...listed('hero', isOtherHero ? [{ name: '' }] : []),
  ]
}

function withOwnRuleSet(level: Level, name: string, newName: string): Level {
  const old = level.ruleSets!.find((set) => set.name === name)!
  const id = crypto.randomUUID()
  return {
    ...level,
    ruleSets: level.ruleSets!.map((set) => (set === old ? { ...set, id, name: newName } : set)),
    layers: mapLayers(level.layers, (layer) =>
      layer.type === 'tiles' && layer.rules?.set === old.id
        ? { ...layer, rules: { ...layer.rules, set: id } }
        : layer,
    ),
  }
}

/** Gives what clashes a name of its own, such as "Door (Cellar)". A project has one hero, so that can't be kept. */
export function keptApart(level: Level, template: Level, suffix: string, sharing?: Sharing): Level {
  const rename = (renamed: Level, { kind, name }: Clash): Level => {
    const apart = (key: 'objectTypes' | 'enums' | 'tilesets' | 'ruleSets'): string =>
      freeName([...(template[key] ?? []), ...(renamed[key] ?? [])], `${name} (${suffix})`)
    switch (kind) {
      case 'object type':
        return renameObjectType(renamed, name, apart('objectTypes'))
      case 'enum':
        return renameEnum(renamed, name, apart('enums'))
      case 'rule set':
        return withOwnRuleSet(renamed, name, apart('ruleSets'))
      case 'tileset': {
        const own = clashingTilesets(renamed, template).find((tileset) => tileset.name === name)
        const tilesets = mapSame(renamed.tilesets, (each) =>
          each === own ? { ...each, name: apart('tilesets') } : each,
        )
        return { ...renamed, tilesets }
      }
      case 'hero':
        return renamed
    }
  }
  // Renaming an enum changes the types that use it, which may then clash too.
  const enums = clashesOf(level, template, sharing).filter(({ kind }) => kind === 'enum')
  const first = enums.reduce(rename, level)
  const second = clashesOf(first, template, sharing)
    .filter(({ kind }) => kind === 'tileset')
    .reduce(rename, first)
  return clashesOf(second, withTwins(template, second), sharing).reduce(rename, second)
}

/** With the level's tilesets that have the art of one of the project's, but another name and other settings. */
function withTwins(template: Level, level: Level): Level {
  return clashingTilesets(level, template).reduce(
    (grown, own) =>
      grown.tilesets.some(({ name }) => name === own.name)
        ? grown
        : { ...grown, tilesets: [...grown.tilesets, { ...own, slot: freeSlot(grown) }] },
    template,
  )
}

/** The template, with all that the level defines and the project didn't. Where they clash, the project's stays. */
export function templateWith(template: Level, level: Level, { keepsBoth = false } = {}): Level {
  const { level: grown, ...own } = definitionsFor(
    keepsBoth ? withTwins(template, level) : template,
    level,
    isOwnArt,
  )
  const extended = <T>(
    shared: readonly T[],
    more: readonly T[],
    keyOf: (item: T) => string,
  ): readonly T[] => {
    const added = more.filter((item) => !shared.some((other) => keyOf(other) === keyOf(item)))
    return added.length > 0 ? [...shared, ...added] : shared
  }
  const ruleSets = extended(grown.ruleSets ?? [], own.ruleSets, ({ id }) => id)
  return withParts(grown, {
    objectTypes: extended(grown.objectTypes, own.objectTypes, ({ name }) => name),
    enums: extended(grown.enums, own.enums, ({ name }) => name),
    ruleSets: ruleSets.length > 0 ? ruleSets : grown.ruleSets,
  })
}
