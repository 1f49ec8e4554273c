import type { PlayMode } from '../../shared/level/level'
import { ROLE_TABLE, ROLES, type Role } from '../../shared/level/role'

/** The roles that do something in a mode, and the one that is held, for a `Select`. */
export function roleOptions(mode: PlayMode, held?: Role): { value: Role; label: string }[] {
  return ['none' as const, ...ROLES.filter((role) => role !== 'none')]
    .filter((role) => role === held || (ROLE_TABLE[role].mode ?? mode) === mode)
    .map((value) => ({
      value,
      label: value === 'floor' && mode === 'platform' ? 'Backdrop' : ROLE_TABLE[value].title,
    }))
}
