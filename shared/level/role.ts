export const MONSTER_ROLES = ['block', 'fly', 'slime', 'snail'] as const
export const THING_ROLES = ['ladder', 'coin', 'start', 'exit', ...MONSTER_ROLES] as const
export const ROLES = ['floor', 'wall', 'water', 'ramp', 'prop', ...THING_ROLES, 'none'] as const

export type Role = (typeof ROLES)[number]
export type ThingRole = (typeof THING_ROLES)[number]
export type MonsterRole = (typeof MONSTER_ROLES)[number]

/** One bit a role, so that a number can say everything that a cell holds. `none` has no bit. */
export const ROLE_BIT: Readonly<Record<Role, number>> = {
  none: 0,
  floor: 1 << 0,
  wall: 1 << 1,
  water: 1 << 2,
  prop: 1 << 3,
  ladder: 1 << 4,
  coin: 1 << 5,
  start: 1 << 6,
  exit: 1 << 7,
  block: 1 << 8,
  fly: 1 << 9,
  slime: 1 << 10,
  snail: 1 << 11,
  ramp: 1 << 12,
}

export const GROUND_BITS = ROLE_BIT.floor | ROLE_BIT.water | ROLE_BIT.ramp
export const THING_BITS = THING_ROLES.reduce((bits, role) => bits | ROLE_BIT[role], 0)

/** Props and things stand up in the views that have depth. */
export const UPRIGHT_BITS = THING_BITS | ROLE_BIT.prop

/** Walk mode's rule, over a cell's role bits. */
export function isWalkable(bits: number): boolean {
  return (bits & (ROLE_BIT.floor | ROLE_BIT.wall | ROLE_BIT.prop)) === ROLE_BIT.floor
}
