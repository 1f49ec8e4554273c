import type { Level } from '../../level/level'
import {
  IDENTITY_BITS,
  leadsAway,
  LEDGE_BITS,
  MONSTER_BITS,
  ROLE_BIT,
  THING_BITS,
  THING_ROLES,
} from '../../level/role'
import { usualMotion } from '../../level/thingMotion'
import {
  idOfTile,
  keyedThingsOf,
  objectIdOf,
  roleAsPlayed,
  switchedIds,
  type Thing,
} from '../../level/things'
import { groupBy } from '../../plainValues'
import { otherMouth } from '../../play/progress/devices'
import type { ThingMotion } from './levelJson'

/** The tiles that are told by their role alone. */
const PLAIN_ROLES = THING_ROLES.filter(
  (role) => !(ROLE_BIT[role] & (IDENTITY_BITS | (LEDGE_BITS & ~ROLE_BIT.slippery))),
)

const inLine = (value: object): string => JSON.stringify(value, null, 1).replaceAll(/\n */g, ' ')

/** A monster's is left out unless the designer has set some of it. */
function motionOf({ role, motion }: Thing): ThingMotion | undefined {
  if (!usualMotion(role) || (!motion && ROLE_BIT[role] & MONSTER_BITS)) return undefined
  const { route, pathId: _, box, ...settings } = { ...usualMotion(role), ...motion }
  return {
    ...settings,
    ...(role === 'lift' && { box }),
    ...(route && { path: [...route.points], start: route.start, loops: route.loops }),
  }
}

function describe(thing: Thing, tunnels: readonly Thing[]): string {
  const { role, x, y, objectId, cells, match, links, startsOpen } = thing
  const mouth = role === 'tunnel' && links.length === 0 ? otherMouth(thing, tunnels) : undefined
  const isPlain = cells.length === 1 && !(ROLE_BIT[role] & (IDENTITY_BITS | ROLE_BIT.wall))
  const isLinker = leadsAway(role) || ROLE_BIT[role] === ROLE_BIT.switch
  return inLine({
    role: roleAsPlayed(thing),
    x,
    y,
    ...(!isPlain && { object: objectId }),
    ...((role === 'key' || role === 'door') && { match }),
    ...(isLinker && { links: links.map(({ id, level }) => ({ object: objectIdOf(id), level })) }),
    open: startsOpen,
    to: mouth && { x: mouth.x, y: mouth.y },
    motion: motionOf(thing),
    ...(cells.length > 1 && { cells }),
  })
}

/** Level JSON's `things`, a row at a time, since a huge level may hold millions. `tiles` is its `tileRoleGrid`. */
export function* thingLines(level: Level, tiles: Uint32Array, between: string): Generator<string> {
  const { width, height } = level
  const things = keyedThingsOf(level)
  const switched = switchedIds(things)
  const listed = things.filter(
    ({ id, role }) => ROLE_BIT[role] & THING_BITS || (role === 'wall' && switched.has(id)),
  )
  const byRow = groupBy(listed, ({ y }) => y)
  const tunnels = things.filter(({ role }) => role === 'tunnel')
  const ids = new Set(listed.map(({ id }) => id))
  let gap = ''
  for (let y = 0; y < height; y++) {
    const lines: { x: number; text: string }[] = []
    for (let x = 0; x < width; x++) {
      const bits = tiles[y * width + x]!
      if (!(bits & THING_BITS)) continue
      for (const role of PLAIN_ROLES)
        if (bits & ROLE_BIT[role] && !(usualMotion(role) && ids.has(idOfTile(role, { x, y }))))
          lines.push({ x, text: `{ "role": "${role}", "x": ${x}, "y": ${y} }` })
    }
    for (const thing of byRow.get(y) ?? []) lines.push({ x: thing.x, text: describe(thing, tunnels) })
    if (lines.length === 0) continue
    yield (
      gap +
      lines
        .sort((a, b) => a.x - b.x)
        .map(({ text }) => text)
        .join(between)
    )
    gap = between
  }
}
