import type { RoleMark } from '../../level/cellRoles'
import { modulo } from '../../level/geometry'
import { MONSTER_BITS, MONSTER_ROLES, ROLE_BIT, type MonsterRole } from '../../level/role'
import { usualMotion } from '../../level/thingMotion'
import type { Thing } from '../../level/things'
import { groupBy } from '../../plainValues'
import { CELL, HALF_CELL, STEPS_PER_SECOND } from '../platform/tuning'
import type { RoleMap, Rules } from '../RoleMap'
import { middleOfUnderside, pace } from './pacing'
import { stepsIn, stillAt, trackAlong, type Track } from './Track'

/** A lift or a monster: a box on a track. */
export interface Mover {
  /** The same after other edits. */
  readonly key: string
  readonly role: 'lift' | MonsterRole
  /** The cell that it is placed in. */
  readonly home: RoleMark
  /** A monster that is a plain tile has none. */
  readonly thing: Thing | undefined
  /** Half its width, in the body's units. */
  readonly reach: number
  readonly height: number
  readonly track: Track
}

/** In metres and seconds. A positive speed sets off to the right, or upward for the block. */
const KINDS: Readonly<Record<MonsterRole, { width: number; height: number; speed: number }>> = {
  block: { width: 1.5, height: 1.5, speed: 4 },
  fly: { width: 1.5, height: 1, speed: -8 },
  slime: { width: 1.5, height: 1, speed: 4 },
  snail: { width: 1.5, height: 1, speed: -2 },
}
const WALK_METRES_PER_CELL = 2

export const thingKey = ({ role, x, y }: RoleMark): string => `${role} ${x} ${y}`

/** In tiles a second. */
export function usualMonsterSpeed({ mode, physics }: Rules, role: MonsterRole): number {
  const metres = role === 'block' ? physics.cellHeight : physics.cellWidth
  return Math.abs(KINDS[role].speed) / (mode === 'walk' ? WALK_METRES_PER_CELL : metres)
}

export function liftOf({ rules }: RoleMap, thing: Thing): Mover {
  const { x, y, width, height } = thing.motion?.box ?? { ...thing, width: 1, height: 1 }
  // Its top is rounded by itself, so that one which is flush with a floor is exactly so.
  const [top, tall] = [Math.round((rules.height - y) * CELL), Math.round(height * CELL)]
  const place = { x: Math.round((x + width / 2) * CELL), y: top - tall }
  const route = thing.motion?.route
  return {
    key: thing.id,
    role: 'lift',
    home: thing,
    thing,
    reach: Math.round((width / 2) * CELL),
    height: tall,
    track: route ? trackAlong(place, route, { ...usualMotion('lift'), ...thing.motion }) : stillAt(place),
  }
}

/** The monsters of a moment ago, which carry on from where they are after an edit. */
export interface Earlier {
  readonly monsters: ReadonlyMap<string, Mover>
  readonly clock: number
}

function monsterOf(roles: RoleMap, home: RoleMark<MonsterRole>, thing?: Thing, earlier?: Earlier): Mover {
  const { rules } = roles
  const { role } = home
  const kind = KINDS[role]
  const { cellWidth, cellHeight } = rules.physics
  const size =
    rules.mode === 'walk'
      ? { reach: HALF_CELL, height: CELL }
      : {
          reach: Math.min(HALF_CELL, Math.round((kind.width / 2 / cellWidth) * CELL)),
          height: Math.min(1.5 * CELL, Math.round((kind.height / cellHeight) * CELL)),
        }
  const key = thingKey(home) + (thing?.objectId ? thing.id : '')
  const mover = { key, role, home, thing, ...size }
  const { route, speed = usualMonsterSpeed(rules, role), pause = 0, delay = 0 } = thing?.motion ?? {}
  const place = middleOfUnderside(roles, home)
  if (route) return { ...mover, track: trackAlong(place, route, { ...thing!.motion, speed }) }

  const axis = role === 'block' ? 'y' : 'x'
  const stride = Math.min(HALF_CELL, Math.round((speed / STEPS_PER_SECOND) * CELL))
  const pacer = {
    ...place,
    ...size,
    axis,
    speed: Math.sign(kind.speed) * stride,
    pause: stepsIn(pause),
  } as const
  const was = earlier?.monsters.get(key)
  if (!earlier || !was || was.thing?.motion?.route)
    return { ...mover, track: pace(roles, pacer, stepsIn(delay)) }
  const { clock } = earlier
  const now = { x: modulo(was.track.xAt(clock), rules.width * CELL), y: was.track.yAt(clock) }
  return {
    ...mover,
    track: pace(roles, { ...pacer, ...now, speed: was.track.headingAt(clock, axis) * stride }, clock),
  }
}

/** With a pause after each, since working out a patrol takes a while. */
export function* findMonsters(roles: RoleMap, earlier?: Earlier): Generator<void, Mover[]> {
  if (!(roles.everHeld & MONSTER_BITS)) return []
  const things = groupBy(
    roles.things.filter(({ role }) => ROLE_BIT[role] & MONSTER_BITS),
    thingKey,
  )
  const monsters: Mover[] = []
  for (const index of roles.indicesWith(MONSTER_BITS)) {
    for (const role of MONSTER_ROLES.filter((each) => roles.bits[index]! & ROLE_BIT[each])) {
      const home = { role, ...roles.cellOf(index) }
      for (const thing of things.get(thingKey(home)) ?? [undefined])
        monsters.push(monsterOf(roles, home, thing, earlier))
    }
    yield
  }
  return monsters
}
