import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { HERO_POSES } from '../../level/heroTiles'
import type { Level } from '../../level/level'
import { PHYSICS_FLAGS } from '../../level/physics'
import { HEX_WANG_TYPES } from '../../level/tileset'
import { PLAIN_TOWER_LOOK } from '../../level/towerLook'
import { highestUsedTileIds } from '../../level/usedTiles'
import { isPlainObject } from '../../plainValues'

/** The newest that can be read. Raise it whenever a file may hold what a released reader would refuse. */
export const BELFRY_VERSION = 2

/** The keys that version 1 lacks. */
export const VERSION_2_KEYS = new Set([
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
])

const VERSION_1_ROLES = new Set([
  'floor',
  'wall',
  'water',
  'prop',
  'ladder',
  'coin',
  'start',
  'exit',
  'block',
  'fly',
  'slime',
  'snail',
  'none',
])
/** The built-in sheet had this many. */
const VERSION_1_TILES = 304

function needsVersion2(part: unknown): boolean {
  if (Array.isArray(part)) return part.some(needsVersion2)
  if (!isPlainObject(part)) return false
  return (
    (typeof part.role === 'string' && !VERSION_1_ROLES.has(part.role)) ||
    HEX_WANG_TYPES.some((type) => type === part.type) ||
    Object.entries(part).some(
      ([key, value]) =>
        value !== undefined && key !== 'kept' && (VERSION_2_KEYS.has(key) || needsVersion2(value)),
    )
  )
}

/** The oldest version that holds all of a document, so that an older Belfry opens whatever it can. */
export function versionOf(document: object, level: Level): number {
  return needsVersion2(document) || highestUsedTileIds(level)[BUILT_IN_SLOT]! >= VERSION_1_TILES ? 2 : 1
}
