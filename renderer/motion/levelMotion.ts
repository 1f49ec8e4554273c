import type { Level } from '../../shared/level/level'
import { movingThingsOf, thingsOf } from '../../shared/level/things'
import { changedRoleChunks } from '../../shared/play/changedRoleChunks'
import { Motion } from '../../shared/play/motion/Motion'
import { RoleMap, sameRules } from '../../shared/play/RoleMap'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { useEditor, useLevel } from '../editor/useEditor'

export interface LevelMotion {
  readonly level: Level
  readonly roles: RoleMap
  readonly motion: Motion
}

const latestState = defineState(() => ({
  latest: { level: null as Level | null, found: null as LevelMotion | null },
}))

function rolesOf(level: Level, before: LevelMotion | null): RoleMap {
  if (!before || !sameRules(level, before.level)) return RoleMap.of(level)
  const { roles } = before
  for (const chunk of changedRoleChunks(before.level, level)) roles.patch(chunk, () => {})
  roles.things = thingsOf(level)
  return roles
}

/** `null` if nothing in the level moves by itself, which is found without reading its cells again. */
function motionIn(editor: Editor, level: Level): LevelMotion | null {
  const { latest } = editor.get(latestState)
  if (latest.level === level) return latest.found
  const roles = movingThingsOf(level).length > 0 ? rolesOf(level, latest.found) : null
  latest.level = level
  return (latest.found = roles && { level, roles, motion: new Motion(roles) })
}

export function useMotion(): LevelMotion | null {
  return motionIn(
    useEditor(),
    useLevel((level) => level),
  )
}
