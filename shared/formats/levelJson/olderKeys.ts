/** Level JSON once left these names free, so a file from then may have a game's own keys under them. */
import { DEFAULT_LIGHT, DEFAULT_STEPS } from '../../level/createLevel'
import { isFlat } from '../../level/heights'
import type { Level } from '../../level/level'
import { MAX_GRACE_TIME, PHYSICS_FLAGS } from '../../level/physics'
import { isSlack } from '../../level/slack'
import { isPlainObject, sameJson } from '../../plainValues'
import type { JsonObject } from '../document/document'

/** Whether a value is of the kind that Belfry means by the key. One that is, but is wrong, is a mistake. */
const LOOKS_OURS = {
  heights: (value) =>
    value instanceof Uint32Array || (Array.isArray(value) && value.some((each) => typeof each === 'number')),
  steps: (value) => isPlainObject(value) && ('up' in value || 'down' in value),
  light: (value) => typeof value === 'string' && /north|south|east|west/i.test(value),
  cliffTile: (value) => typeof value === 'number',
} satisfies Record<string, (value: unknown) => boolean>

const SETTINGS = Object.keys(LOOKS_OURS) as (keyof typeof LOOKS_OURS)[]

/** Belfry has always written `walkable` and `shadowStyle`, and now writes `steps` and `light` with them. */
export function isOlderExport(json: JsonObject): boolean {
  const hasNewKeys = LOOKS_OURS.steps(json.steps) || LOOKS_OURS.light(json.light)
  return 'walkable' in json && 'shadowStyle' in json && !hasNewKeys
}

export function gameKeysOfOlderExport(json: JsonObject): string[] {
  return SETTINGS.filter((key) => key in json && !LOOKS_OURS[key](json[key]))
}

/** The paths of the hero's keys that hold something else, which any export may have, since they are optional. */
export function gameKeysLikeHero({
  physics,
  heroTiles,
  bottomEdge,
  slack,
  towerLook,
}: JsonObject): string[][] {
  const isOurs = (key: string, value: unknown): boolean =>
    key === 'graceTime'
      ? typeof value === 'number' && value >= 0 && value <= MAX_GRACE_TIME
      : typeof value === 'boolean'
  const inPhysics = isPlainObject(physics)
    ? ['graceTime', ...PHYSICS_FLAGS].filter((key) => key in physics && !isOurs(key, physics[key]))
    : []
  return [
    ...inPhysics.map((key) => ['physics', key]),
    ...(heroTiles === undefined || isPlainObject(heroTiles) ? [] : [['heroTiles']]),
    ...(bottomEdge === undefined || bottomEdge === 'pit' ? [] : [['bottomEdge']]),
    ...(slack === undefined || isSlack(slack) ? [] : [['slack']]),
    ...(towerLook === undefined || isPlainObject(towerLook) ? [] : [['towerLook']]),
  ]
}

/**
 * A level that needs none of the names is written in the older form, with the game's keys. Otherwise Belfry's
 * meaning wins, and the game's keys are `displaced`.
 */
export function settleGameKeys(level: Level): { isOlder: boolean; displaced: string[] } {
  const kept = level.kept?.level
  const isKept = (key: string): boolean => isPlainObject(kept) && `/${key}` in kept
  const clashing: string[] = SETTINGS.filter(isKept)
  const needsNone =
    isFlat(level) && sameJson(level.steps, DEFAULT_STEPS) && level.light === DEFAULT_LIGHT && !level.cliffTile
  if (needsNone) return { isOlder: clashing.length > 0, displaced: [] }
  return { isOlder: false, displaced: !isFlat(level) && isKept('ramps') ? [...clashing, 'ramps'] : clashing }
}
