import type { Level } from '../../level/level'
import { IDENTITY_BITS, ROLE_BIT, THING_BITS, THING_ROLES } from '../../level/role'
import { keyedThingsOf, objectIdOf, switchedIds, type Thing } from '../../level/things'
import { groupBy } from '../../plainValues'

/** The tiles that are told by their role alone. */
const PLAIN_ROLES = THING_ROLES.filter((role) => !(ROLE_BIT[role] & IDENTITY_BITS))

const inLine = (value: object): string => JSON.stringify(value, null, 1).replaceAll(/\n */g, ' ')

function describe({ role, x, y, objectId, cells, match, links, startsOpen }: Thing): string {
  const isPlain = cells.length === 1 && !(ROLE_BIT[role] & (IDENTITY_BITS | ROLE_BIT.wall))
  const isLinker = role === 'teleport' || ROLE_BIT[role] === ROLE_BIT.switch
  return inLine({
    role,
    x,
    y,
    ...(!isPlain && { object: objectId }),
    ...((role === 'key' || role === 'door') && { match }),
    ...(isLinker && { links: links.map(({ id, level }) => ({ object: objectIdOf(id), level })) }),
    open: startsOpen,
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
  let gap = ''
  for (let y = 0; y < height; y++) {
    const lines: { x: number; text: string }[] = []
    for (let x = 0; x < width; x++) {
      const bits = tiles[y * width + x]!
      if (!(bits & THING_BITS)) continue
      for (const role of PLAIN_ROLES)
        if (bits & ROLE_BIT[role]) lines.push({ x, text: `{ "role": "${role}", "x": ${x}, "y": ${y} }` })
    }
    for (const thing of byRow.get(y) ?? []) lines.push({ x: thing.x, text: describe(thing) })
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
