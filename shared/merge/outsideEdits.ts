import type { Clash } from '../edit/project/admitLevel'
import { sameDefinition, withHero } from '../edit/project/definitions'
import { changedSinceFingerprints } from '../edit/project/fingerprints'
import { followProject, type Sharing } from '../edit/project/followProject'
import { sweepLevel, type Sweep } from '../edit/project/sweeps'
import type { Level } from '../level/level'
import { mergeIntoTemplate } from './mergeIntoTemplate'

export interface OutsideEdits {
  /** Each as a phrase, such as `the enum “Keys”`. */
  readonly names: readonly string[]
  /** The project's template, if it takes them. */
  readonly template: Level
}

/**
 * What was edited in a level without its project, and would be lost by following that. A copy that is merely
 * older than the project's doesn't count. `sweeps` are those that the level's file hasn't had.
 */
export function outsideEditsOf(
  stored: Level,
  template: Level,
  sharing: Sharing,
  sweeps: readonly Sweep[] = [],
): OutsideEdits | null {
  const changed = changedSinceFingerprints(stored)
  if (!changed) return null
  const { tilesets, hasHero, ...lists } = changed
  const renamed = sweepLevel({ ...stored, ...lists }, sweeps)
  const own = sweepLevel(stored, sweeps)
  const before = followProject(own, template, own.name, sharing)
  const names: string[] = []

  function withEdited<T extends { readonly name: string }>(
    kind: Clash['kind'],
    listOf: (level: Level) => readonly T[],
    keyOf: (item: T) => string | number,
    edited = listOf(renamed),
  ): T[] {
    const keys = new Set(edited.map(keyOf))
    return listOf(before).map((shared) => {
      const key = keyOf(shared)
      const item = keys.has(key) && listOf(own).find((each) => keyOf(each) === key)
      if (!item || sameDefinition(item, shared)) return shared
      names.push(`the ${kind} “${item.name}”`)
      return item
    })
  }

  const listed: Level = {
    ...before,
    objectTypes: withEdited(
      'object type',
      (level) => level.objectTypes,
      ({ name }) => name,
    ),
    enums: withEdited(
      'enum',
      (level) => level.enums,
      ({ name }) => name,
    ),
    tilesets: withEdited(
      'tileset',
      (level) => level.tilesets,
      ({ slot }) => slot,
      tilesets,
    ),
    ruleSets:
      before.ruleSets &&
      withEdited(
        'rule set',
        (level) => level.ruleSets ?? [],
        ({ id }) => id,
      ),
  }
  const after = hasHero ? withHero(listed, own) : listed
  if (after !== listed) names.push('the hero')
  return names.length > 0
    ? { names, template: mergeIntoTemplate(template, { before, after }, sharing).template }
    : null
}
