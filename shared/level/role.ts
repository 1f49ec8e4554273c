interface RoleRow {
  /** Which of a cell's 32 bits says that it is there. Roles that differ only as things share one. */
  readonly bit: number
  readonly title: string
  readonly meaning: string
  /** The one mode in which it does anything. */
  readonly mode?: 'walk' | 'platform'
}

const monster = (bit: number, title: string) =>
  ({ bit, title, meaning: `A monster: the ${title.toLowerCase()}` }) as const
const platformer = (bit: number, title: string, meaning: string) =>
  ({ bit, title, meaning, mode: 'platform' }) as const

const TERRAIN = {
  floor: { bit: 0, title: 'Floor', meaning: 'Can be walked on, as can any tile without a role' },
  wall: { bit: 1, title: 'Wall', meaning: 'Solid, raised, and casts shadows' },
  water: { bit: 2, title: 'Water', meaning: 'Can’t be walked on unless a floor bridges it' },
  ramp: { bit: 12, title: 'Ramp', meaning: 'A floor that slopes up to a higher neighbour', mode: 'walk' },
  prop: { bit: 3, title: 'Prop', meaning: 'Stands upright and blocks the way, like a tree' },
} as const

const MONSTERS = {
  block: monster(8, 'Block'),
  fly: monster(9, 'Fly'),
  slime: monster(10, 'Slime'),
  snail: monster(11, 'Snail'),
} as const

const ABILITIES = {
  doubleJump: platformer(19, 'Double jump', 'A pickup that grants a second jump in the air'),
  wallJump: platformer(19, 'Wall jump', 'A pickup that grants jumps off walls'),
  dash: platformer(19, 'Dash', 'A pickup that grants a dash'),
} as const

const PUZZLE = {
  key: { bit: 13, title: 'Key', meaning: 'Is kept, and opens every door that matches it' },
  door: { bit: 14, title: 'Door', meaning: 'Opens for a key that matches it, or by a switch' },
  smallKey: { bit: 15, title: 'Small key', meaning: 'Opens any one lock, and is used up' },
  lock: { bit: 16, title: 'Lock', meaning: 'Uses up a small key, and then stays open' },
  switch: { bit: 17, title: 'Switch', meaning: 'Opens the doors and walls that it links to, for good' },
  toggle: { bit: 17, title: 'Toggle', meaning: 'Opens or shuts what it links to, each time it is touched' },
  teleport: { bit: 18, title: 'Teleport', meaning: 'Moves the player to the teleport that it links to' },
  tunnel: { bit: 18, title: 'Tunnel', meaning: 'Leads through to the other tunnel in its row' },
} as const

const LEDGES = {
  crumble: platformer(27, 'Crumbling ledge', 'Gives way soon after it is trodden on, and grows back'),
  blink: platformer(28, 'Blinking ledge', 'Comes and goes'),
  slippery: platformer(29, 'Slippery ledge', 'Solid, and slow to start or stop on'),
  conveyLeft: platformer(30, 'Conveyor left', 'Solid, and pushes whoever stands on it to the left'),
  conveyRight: platformer(30, 'Conveyor right', 'Solid, and pushes whoever stands on it to the right'),
} as const

const THINGS = {
  ladder: { bit: 4, title: 'Ladder', meaning: 'Can be climbed' },
  coin: { bit: 5, title: 'Coin', meaning: 'Is there to be collected' },
  start: { bit: 6, title: 'Start', meaning: 'Where the player begins' },
  exit: { bit: 7, title: 'Exit', meaning: 'Where the player is going' },
  ...MONSTERS,
  ...PUZZLE,
  hazard: { bit: 20, title: 'Hazard', meaning: 'Sends the player back to the last checkpoint' },
  checkpoint: { bit: 21, title: 'Checkpoint', meaning: 'Where the player comes back after a hazard' },
  oneWay: platformer(22, 'One-way platform', 'Can be stood on, and jumped through from below'),
  slopeUp: platformer(23, 'Slope up', 'Ground that rises to the right'),
  slopeDown: platformer(24, 'Slope down', 'Ground that falls to the right'),
  spring: platformer(25, 'Spring', 'Throws the player upwards'),
  ...ABILITIES,
  lift: platformer(26, 'Lift', 'A platform that follows a path, and carries the player'),
  ...LEDGES,
} as const

const TABLE = {
  ...TERRAIN,
  ...THINGS,
  none: { bit: -1, title: 'None', meaning: 'Decoration: no part in play or shadows' },
} as const

export type Role = keyof typeof TABLE
export type MonsterRole = keyof typeof MONSTERS

export const ROLE_TABLE: Readonly<Record<Role, RoleRow>> = TABLE

const rolesIn = <R extends Role>(rows: Readonly<Record<R, RoleRow>>): readonly R[] => Object.keys(rows) as R[]

export const ROLES = rolesIn(TABLE)
export const THING_ROLES = rolesIn(THINGS)
export const MONSTER_ROLES = rolesIn(MONSTERS)
export const ABILITY_ROLES = rolesIn(ABILITIES)
export const PUZZLE_ROLES = rolesIn(PUZZLE)
export const LEDGE_ROLES = rolesIn(LEDGES)

/**
 * A number can say everything that a cell holds. `none` has no bit. A switch and a toggle share theirs, as do the
 * abilities, a teleport and a tunnel, and the conveyors: `thingsOf` tells them apart.
 */
export const ROLE_BIT = Object.fromEntries(
  ROLES.map((role) => [role, role === 'none' ? 0 : 1 << TABLE[role].bit]),
) as Readonly<Record<Role, number>>

export const bitsOfRoles = (roles: readonly Role[]): number =>
  roles.reduce((bits, role) => bits | ROLE_BIT[role], 0)

export const GROUND_BITS = ROLE_BIT.floor | ROLE_BIT.water | ROLE_BIT.ramp
export const THING_BITS = bitsOfRoles(THING_ROLES)
export const MONSTER_BITS = bitsOfRoles(MONSTER_ROLES)
export const LEDGE_BITS = bitsOfRoles(LEDGE_ROLES)
/** The ledges that are solid only for some of the time. */
export const TIMED_BITS = ROLE_BIT.crumble | ROLE_BIT.blink
/** The other ledges, which are walls too. */
export const WALL_LEDGE_BITS = LEDGE_BITS & ~TIMED_BITS

/** Where it matters which one it is: which key, which link. */
export const IDENTITY_BITS = bitsOfRoles([...PUZZLE_ROLES, ...ABILITY_ROLES])

/** What is drawn as a wall is. */
export const BLOCK_BITS = ROLE_BIT.wall | ROLE_BIT.lift | LEDGE_BITS

/** Props and things stand up in the views that have depth. */
export const UPRIGHT_BITS = (THING_BITS | ROLE_BIT.prop) & ~BLOCK_BITS

/** A teleport or a tunnel. */
export const leadsAway = (role: Role): boolean => ROLE_BIT[role] === ROLE_BIT.teleport

/** Walk mode's rule, over a cell's role bits. Doors and locks stand on walkable cells. */
export function isWalkable(bits: number): boolean {
  return (bits & (ROLE_BIT.floor | ROLE_BIT.wall | ROLE_BIT.prop)) === ROLE_BIT.floor
}

/** The topmost ground replaces that below, and a ramp is a floor too. Every other role adds up. */
export function stackRoles(below: number, bit: number): number {
  if (!(bit & GROUND_BITS)) return below | (bit & WALL_LEDGE_BITS ? bit | ROLE_BIT.wall : bit)
  return (below & ~GROUND_BITS) | (bit === ROLE_BIT.ramp ? bit | ROLE_BIT.floor : bit)
}
