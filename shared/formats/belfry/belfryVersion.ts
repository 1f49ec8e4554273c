import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { HERO_POSES } from '../../level/heroTiles'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { PHYSICS_FLAGS } from '../../level/physics'
import { HEX_WANG_TYPES } from '../../level/tileset'
import { PLAIN_TOWER_LOOK } from '../../level/towerLook'
import { highestUsedTileIds } from '../../level/usedTiles'
import { isPlainObject } from '../../plainValues'
import { factsOf } from '../tiled/facts'

/** The newest that can be read. Raise it whenever a file may hold what a released reader would refuse. */
export const BELFRY_VERSION = 3

/** The keys that version 1 lacks. */
const VERSION_2_KEYS = [
  ...PHYSICS_FLAGS,
  ...HERO_POSES,
  'graceTime',
  'heroTiles',
  'bottomEdge',
  'towerLook',
  ...Object.keys(PLAIN_TOWER_LOOK),
  'skyImage',
  'steps',
  'up',
  'down',
  'light',
  'heights',
  'wallHeight',
  'piece',
  'side',
  'cliffTile',
  'linkProperty',
  'matchProperty',
  'ruleSets',
  'rules',
  'stacks',
  'grid',
  'trim',
  'fit',
  'size',
  'pivot',
  'valueGroups',
  'showValues',
  'group',
  'level',
  'sharedFingerprints',
]
const VERSION_3_KEYS = ['slack']

/** By key, the version that brought it, if that isn't the first. */
export const LATER_KEYS = new Map([
  ...VERSION_2_KEYS.map((key) => [key, 2] as const),
  ...VERSION_3_KEYS.map((key) => [key, 3] as const),
])

/** What each version before the newest brought: its roles, and how many built-in tiles there then were. */
const RELEASED = [
  { tiles: 304, roles: 'floor wall water prop ladder coin start exit block fly slime snail none'.split(' ') },
  {
    tiles: 338,
    roles: [
      ...'ramp key door smallKey lock switch toggle teleport hazard checkpoint'.split(' '),
      ...'oneWay slopeUp slopeDown spring doubleJump wallJump dash'.split(' '),
    ],
  },
]

const firstVersionWith = (has: (released: (typeof RELEASED)[number]) => boolean): number =>
  RELEASED.findIndex(has) + 1 || BELFRY_VERSION

function versionNeeded(part: unknown): number {
  if (Array.isArray(part)) return part.reduce<number>((most, item) => Math.max(most, versionNeeded(item)), 1)
  if (!isPlainObject(part)) return 1
  const { role, type } = part
  let version = typeof role === 'string' ? firstVersionWith(({ roles }) => roles.includes(role)) : 1
  if (HEX_WANG_TYPES.some((each) => each === type)) version = Math.max(version, 2)
  for (const [key, value] of Object.entries(part)) {
    if (value !== undefined && key !== 'kept')
      version = Math.max(version, LATER_KEYS.get(key) ?? 1, versionNeeded(value))
  }
  return version
}

/** The oldest version that holds all of a document, so that an older Belfry opens whatever it can. */
export function versionOf(document: object, level: Level): number {
  const highestTile = highestUsedTileIds(level)[BUILT_IN_SLOT] ?? 0
  const sharesTemplates = 'templates' in document || allObjects(level).some((each) => factsOf(each).overrides)
  return Math.max(
    sharesTemplates ? 3 : 1,
    versionNeeded(document),
    firstVersionWith(({ tiles }) => highestTile < tiles),
  )
}
