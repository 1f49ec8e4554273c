import type { Point } from '../../level/geometry'
import { clamp } from '../../level/geometry'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { objectCentre } from '../../level/objectPosition'
import { leadsAway } from '../../level/role'
import { cellAtPixel } from '../../level/stagger'
import { idOfObject, type Thing, type ThingLink } from '../../level/things'
import { linksLeaving } from '../../project/links'
import { canBeSwitched, deviceId, isSwitch, otherMouth } from '../progress/devices'
import { nameOf } from './nameOf'
import type { Problem } from './problem'

/** What the check needs to know of a level's objects, with a role or without, to follow links. */
export interface LevelLinks {
  readonly objectIds: readonly number[]
  /** The references to objects of other levels. */
  readonly leaving: readonly (Point & {
    readonly id: string
    readonly name: string
    readonly to: ThingLink
  })[]
}

export function linksOf(level: Level, id: string): LevelLinks {
  const leaving = linksLeaving(level, id).map(({ from, to }) => {
    const { x, y } = cellAtPixel(level, objectCentre(level, from))
    return {
      x: clamp(x, 0, level.width - 1),
      y: clamp(y, 0, level.height - 1),
      id: idOfObject(from.id),
      name: from.className || from.name || 'object',
      to: { id: idOfObject(to.object), level: to.level },
    }
  })
  return { objectIds: allObjects(level).map((object) => object.id), leaving }
}

export interface LinkedLevel {
  readonly things: readonly Thing[]
  readonly links: LevelLinks
}

const isLinking = (thing: Thing): boolean => isSwitch(thing) || thing.role === 'teleport'

/** By level. `names` has all the levels of the project, read or not; a lone level's links to others can't be judged. */
export function brokenLinks(
  levels: ReadonlyMap<string, LinkedLevel>,
  names: ReadonlyMap<string, string> | null,
): Map<string, Problem[]> {
  const things = new Map<string, Thing>()
  const ends = new Set<string>()
  for (const [level, each] of levels) {
    for (const thing of each.things) {
      things.set(deviceId(level, thing.id), thing)
      for (const link of leadsAway(thing.role) ? thing.links : [])
        ends.add(deviceId(link.level ?? level, link.id))
    }
  }

  /** The end of a sentence that begins "It links to", if the object isn't there. */
  function missing(home: string, { id, level = home }: ThingLink): string | null {
    if (level !== home && !names) return null
    const name = names?.get(level)
    if (!levels.has(level))
      return name ? `an object in “${name}”, which can’t be read` : 'a level that isn’t in the project'
    if (things.has(deviceId(level, id)) || levels.get(level)!.links.objectIds.includes(Number(id.slice(1))))
      return null
    return `an object that is no longer ${level === home ? 'there' : `in “${name}”`}`
  }

  function faultOf(home: string, from: Thing, link: ThingLink): string | null {
    const gone = missing(home, link)
    if (gone || !levels.has(link.level ?? home)) return gone
    const to = things.get(deviceId(link.level ?? home, link.id))
    if (!to) return 'an object that has no role, or lies outside its level'
    if (to === from) return 'itself'
    return isSwitch(from) && !canBeSwitched(to)
      ? `the ${nameOf(to)}, which is neither a door nor a wall`
      : null
  }

  function problemsIn(level: string, { things: own, links }: LinkedLevel): Problem[] {
    const problems = new Map<string, Problem>()
    function add({ id, x, y }: Point & { id: string }, name: string, fault: string | null | undefined): void {
      if (fault && !problems.has(id))
        problems.set(id, { kind: 'broken-link', x, y, reason: `The ${name} links to ${fault}.` })
    }
    for (const thing of own.filter(isLinking)) {
      const isIdle = thing.links.length === 0 && !ends.has(deviceId(level, thing.id))
      add(
        thing,
        nameOf(thing),
        isIdle ? 'nothing' : thing.links.map((link) => faultOf(level, thing, link)).find(Boolean),
      )
    }
    for (const tunnel of own.filter(({ role }) => role === 'tunnel')) {
      const [link] = tunnel.links
      const leadsOn = otherMouth(tunnel, own) ?? ends.has(deviceId(level, tunnel.id))
      const fault = link
        ? faultOf(level, tunnel, link)
        : leadsOn
          ? null
          : 'nothing, and has no partner in its row'
      add(tunnel, nameOf(tunnel), fault)
    }
    for (const from of links.leaving) add(from, from.name, missing(level, from.to))
    return [...problems.values()]
  }
  return new Map([...levels].map(([level, each]) => [level, problemsIn(level, each)]))
}
