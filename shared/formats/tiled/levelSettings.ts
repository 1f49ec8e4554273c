/** What a level has that Tiled doesn't, kept as `belfry:…` properties of the map where it isn't the usual. */
import { basename, extname } from 'pathe'
import type { Cell } from '../../level/cell'
import { DEFAULT_LIGHT, DEFAULT_SHADOWS, DEFAULT_STEPS, DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import type { Size } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import { HERO_POSES, heroTilesFrom } from '../../level/heroTiles'
import { LIGHTS, type Layout, type Level } from '../../level/level'
import { usualNeighbours } from '../../level/neighbours'
import { MAX_GRACE_TIME, PHYSICS_FLAGS, TOWER_PHYSICS } from '../../level/physics'
import { MAX_SLACK } from '../../level/slack'
import {
  mapSkyImage,
  PLAIN_TOWER_LOOK,
  TOWER_BASES,
  TOWER_CELL_SIDE,
  TOWER_SKIES,
  TOWER_TOPS,
  type TowerLook,
} from '../../level/towerLook'
import { storedToAbsolute } from '../assets/storedPaths'
import type { Classes } from './classMembers'
import type { ObjectTarget } from './describeObject'
import { unless } from './document/element'
import { factsOf } from './facts'
import { enumsText, objectTypesText, readEnums, readObjectTypes } from './levelTypes'
import { tileNamed } from './namedTiles'
import { aNumber, anyText, aWhole, oneOf, type Accept, type Notes, type OwnValues } from './properties'
import type { TileSource } from './readObject'
import { aSize, sizeText } from './tilesetArt'

type Settings = Pick<
  Level,
  | 'name'
  | 'trim'
  | 'wrap'
  | 'neighbours'
  | 'mode'
  | 'physics'
  | 'heroTiles'
  | 'bottomEdge'
  | 'slack'
  | 'steps'
  | 'light'
  | 'cliffTile'
  | 'shadows'
  | 'towerColors'
  | 'towerLook'
  | 'objectTypes'
  | 'enums'
  | 'sharedFingerprints'
>

const aFlag = oneOf([true, false])
const aColor: Accept<string> = (value) =>
  typeof value === 'string' && /^#[\da-f]{6}$/i.test(value) ? value : undefined
const aTrim: Accept<Size> = (value) => {
  const size = aSize(value)
  return size && size.width >= 0 && size.height >= 0 ? size : undefined
}
const aHeight = aWhole(0, MAX_HEIGHT)

export const nameFromPath = (path: string): string => basename(path, extname(path))

/** The fields of a group, such as `physics.gravity`, that the file states. */
function readGroup<T>(
  notes: Notes,
  group: string,
  fields: readonly string[],
  accept: Accept<T>,
): Record<string, T> {
  const stated = fields.map((field) => [field, notes.own(`${group}.${field}`, accept)] as const)
  return Object.fromEntries(stated.filter((entry): entry is [string, T] => entry[1] !== undefined))
}

function describeGroup(group: string, values: object | undefined, usual: object = {}): OwnValues {
  const usualValues = new Map<string, OwnValues[string]>(Object.entries(usual))
  const fields: [string, OwnValues[string]][] = Object.entries(values ?? {})
  return Object.fromEntries(
    fields.map(([field, value]) => [`${group}.${field}`, unless(usualValues.get(field), value)]),
  )
}

function readTowerLook(notes: Notes): TowerLook | undefined {
  const side = aNumber(TOWER_CELL_SIDE.min, TOWER_CELL_SIDE.max)
  const stated = {
    ...readGroup(notes, 'tower', ['top'], oneOf(TOWER_TOPS)),
    ...readGroup(notes, 'tower', ['base'], oneOf(TOWER_BASES)),
    ...readGroup(notes, 'tower', ['sky'], oneOf(TOWER_SKIES)),
    ...readGroup(notes, 'tower', ['skyImage'], anyText),
    ...readGroup(notes, 'tower', ['windows', 'doors', 'scenery'], aFlag),
    ...readGroup(notes, 'tower', ['columnWidth', 'rowHeight'], side),
  }
  if (Object.keys(stated).length === 0) return undefined
  const look: TowerLook = { ...PLAIN_TOWER_LOOK, ...stated }
  return mapSkyImage({ towerLook: look }, (path) => storedToAbsolute(path, notes.file.path)).towerLook
}

export function readSettings(notes: Notes, layout: Layout, tiles: TileSource, classes: Classes): Settings {
  const { file } = notes
  const towerColors = readGroup(notes, 'tower', Object.keys(DEFAULT_TOWER_COLORS), aColor)
  return {
    name: notes.own('name', anyText) ?? nameFromPath(file.path),
    trim: notes.own('trim', aTrim),
    wrap: notes.own('wrap', aFlag) ?? false,
    neighbours: notes.own('neighbours', oneOf([4, 6])) ?? usualNeighbours(layout),
    mode: notes.own('mode', oneOf(['walk', 'platform'])) ?? 'walk',
    physics: {
      ...TOWER_PHYSICS,
      ...readGroup(notes, 'physics', Object.keys(TOWER_PHYSICS), aNumber(Number.MIN_VALUE, Infinity)),
      ...readGroup(notes, 'physics', ['graceTime'], aNumber(0, MAX_GRACE_TIME)),
      ...readGroup(notes, 'physics', PHYSICS_FLAGS, aFlag),
    },
    heroTiles: heroTilesFrom((pose) => notes.own(`hero.${pose}`, (name) => tileNamed(name, tiles.tilesets))),
    bottomEdge: notes.own('bottomEdge', oneOf(['pit'])),
    slack: notes.own('slack', aWhole(1, MAX_SLACK)),
    steps: { ...DEFAULT_STEPS, ...readGroup(notes, 'steps', Object.keys(DEFAULT_STEPS), aHeight) },
    light: notes.own('light', oneOf(LIGHTS)) ?? DEFAULT_LIGHT,
    cliffTile: notes.own('cliffTile', (name) => tileNamed(name, tiles.tilesets)),
    shadows: {
      enabled: notes.own('shadows.enabled', aFlag) ?? DEFAULT_SHADOWS.enabled,
      length: notes.own('shadows.length', aNumber(Number.MIN_VALUE, 1)) ?? DEFAULT_SHADOWS.length,
      strength: notes.own('shadows.strength', aNumber(0, 1)) ?? DEFAULT_SHADOWS.strength,
    },
    towerColors:
      Object.keys(towerColors).length > 0 ? { ...DEFAULT_TOWER_COLORS, ...towerColors } : undefined,
    towerLook: readTowerLook(notes),
    objectTypes: notes.own('objectTypes', (text) => readObjectTypes(text, file, tiles, classes)) ?? [],
    enums: notes.own('enums', readEnums) ?? [],
    sharedFingerprints: notes.own('sharedFingerprints', anyText),
  }
}

export function describeSettings(level: Level, target: ObjectTarget): OwnValues {
  const isNamedByFile = level.name === nameFromPath(target.path) || level.name === factsOf(level).fileName
  const nameOf = (cell?: Cell): string | undefined => (cell ? target.nameTile?.(cell) : undefined)
  return {
    name: isNamedByFile ? undefined : level.name,
    trim: sizeText(level.trim),
    wrap: unless(false, level.wrap),
    neighbours: unless(usualNeighbours(level.layout), level.neighbours),
    mode: unless('walk', level.mode),
    ...describeGroup('physics', level.physics, TOWER_PHYSICS),
    ...Object.fromEntries(HERO_POSES.map((pose) => [`hero.${pose}`, nameOf(level.heroTiles?.[pose])])),
    bottomEdge: level.bottomEdge,
    slack: level.slack,
    ...describeGroup('steps', level.steps, DEFAULT_STEPS),
    light: unless(DEFAULT_LIGHT, level.light),
    cliffTile: nameOf(level.cliffTile),
    ...describeGroup('shadows', level.shadows, DEFAULT_SHADOWS),
    ...describeGroup('tower', level.towerColors),
    ...describeGroup('tower', level.towerLook, PLAIN_TOWER_LOOK),
    objectTypes: objectTypesText(level.objectTypes, target),
    enums: enumsText(level.enums),
    sharedFingerprints: level.sharedFingerprints,
  }
}
