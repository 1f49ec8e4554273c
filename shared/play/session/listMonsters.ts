import type { RoleMark } from '../../level/cellRoles'
import { MONSTER_ROLES, ROLE_BIT, type MonsterRole } from '../../level/role'
import type { RoleMap } from '../RoleMap'

export const MONSTER_BITS = MONSTER_ROLES.reduce((bits, role) => bits | ROLE_BIT[role], 0)

export function listMonsters(roles: RoleMap): RoleMark<MonsterRole>[] {
  return roles.indicesWith(MONSTER_BITS).flatMap((index) =>
    MONSTER_ROLES.filter((role) => roles.bits[index]! & ROLE_BIT[role]).map((role) => ({
      role,
      ...roles.cellOf(index),
    })),
  )
}
