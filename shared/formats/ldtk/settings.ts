/**
 * Roles and play settings, which LDtk has no keys for, are kept in a level field, as that outlasts a save by LDtk.
 * The field's help text holds what all levels share, and its value in a level where that level differs.
 */
import { InputError } from '../../InputError'
import { emptyGrid } from '../../level/cellGrid'
import { mapGrids } from '../../level/grids'
import type { Level } from '../../level/level'
import { mapSkyImage } from '../../level/towerLook'
import { defined, fieldOf, isPlainObject, keysOf, sameJson, type Fields } from '../../plainValues'
import { storedToAbsolute } from '../assets/storedPaths'
import { belfryDialect } from '../belfry/belfryDialect'
import { levelToDocument } from '../document/document'
import { KeyError } from '../json/KeyError'

export const SETTINGS_FIELD = 'Belfry'
export const SETTINGS_NOTE = 'Roles and play settings, kept by Belfry. '

/** By names such as `level.mode`, `layer.12.role` and `tile.3.17.role`. `null` takes a setting away. */
export type Settings = Fields

/** For each kind of thing, the keys that LDtk has its own place for, or that are named as lost. */
const NOT_SETTINGS = {
  level:
    'name width height tileWidth tileHeight trim origin layout renderOrder backgroundColor tilesets layers heights ' +
    'stacks ruleSets objectTypes enums properties kept nextLayerId nextObjectId rim aside',
  layer:
    'type id name visible opacity offset parallax properties kept cells grid values rules objects drawOrder',
  type: 'name color cell size pivot properties',
  tileset: 'slot name file missing tileWidth tileHeight sheet tiles nextTileId valueGroups properties kept',
  tile: 'image crop value properties kept',
}

type Kind = keyof typeof NOT_SETTINGS
const isSetting = (kind: Kind, key: string): boolean => !NOT_SETTINGS[kind].split(' ').includes(key)

export function readSettings(text: string | null | undefined, file: string, place: string): Settings {
  if (!text) return {}
  try {
    const settings: unknown = JSON.parse(text.slice(text.indexOf('{')))
    if (isPlainObject(settings)) return settings
  } catch {
    // Reported below.
  }
  throw new KeyError(file, "Belfry's settings here are damaged; clear this text to start without them", place)
}

const groupCache = new WeakMap<Settings, Map<string, [string, unknown][]>>()

function grouped(settings: Settings): Map<string, [string, unknown][]> {
  if (groupCache.has(settings)) return groupCache.get(settings)!
  const groups = new Map<string, [string, unknown][]>()
  for (const [name, value] of Object.entries(settings)) {
    const dot = name.lastIndexOf('.')
    groups.set(name.slice(0, dot), [...(groups.get(name.slice(0, dot)) ?? []), [name.slice(dot + 1), value]])
  }
  groupCache.set(settings, groups)
  return groups
}

/** The ids of a tileset's tiles that have settings. */
export function tilesWithSettings(settings: Settings, uid: number): number[] {
  return [...grouped(settings).keys()].flatMap((name) =>
    name.startsWith(`tile.${uid}.`) ? Number(name.split('.')[2]) : [],
  )
}

export function withSettings<T extends object>(
  owner: T,
  settings: Settings,
  kind: Kind,
  ...ids: number[]
): T {
  const own = grouped(settings)
    .get([kind, ...ids].join('.'))
    ?.filter(([key]) => isSetting(kind, key))
  return own
    ? defined({ ...owner, ...Object.fromEntries(own.map(([key, value]) => [key, value ?? undefined])) })
    : owner
}

/** `file` is what stored paths are relative to. One that isn't text is left for `refuseUnsoundSettings`. */
export function withLevelSettings(level: Level, settings: Settings, file: string): Level {
  return mapSkyImage(withSettings(level, settings, 'level'), (path: unknown) =>
    typeof path === 'string' ? storedToAbsolute(path, file) : (path as string),
  )
}

/** Where `owner` differs from what it would be read as without any. */
export function settingsOf(owner: object, plain: object, kind: Kind, ...ids: number[]): Settings {
  const keys = keysOf({ ...owner }, { ...plain }).filter(
    (key) => isSetting(kind, key) && !sameJson(fieldOf(owner, key), fieldOf(plain, key)),
  )
  return Object.fromEntries(
    keys.toSorted().map((key) => [[kind, ...ids, key].join('.'), fieldOf(owner, key) ?? null]),
  )
}

/** Settings are free text to LDtk, so a level that has any is checked as a `.belfry` file would be. */
export function refuseUnsoundSettings(level: Level, file: string, place: string): void {
  try {
    const bare = mapGrids({ ...level, stacks: undefined, ruleSets: undefined }, emptyGrid)
    levelToDocument(bare, { ...belfryDialect(file, level, 'write'), writesDefaults: true })
  } catch (error) {
    if (!(error instanceof InputError || error instanceof TypeError)) throw error
    const fault = error instanceof KeyError ? ` at ${error.place} (${error.fault})` : ''
    throw new KeyError(file, `Belfry's settings are damaged${fault}; clear them to start without them`, place)
  }
}
