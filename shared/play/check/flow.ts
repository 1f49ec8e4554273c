import type { Cell } from '../../level/cell'
import type { Role } from '../../level/role'
import { isGate, type Device, type Spot } from '../progress/devices'
import type { AreaMap } from './mapAreas'
import { nameOf } from './nameOf'
import type { Game } from './upper/game'
import type { Area } from './upper/openAreas'

/** A gate, a key, a switch or an ability, as the map of areas shows it. */
export interface FlowThing extends Spot {
  readonly role: Role
  readonly name: string
  readonly match: string
  readonly look: Cell
}

export interface FlowArea {
  /** The index of the earlier area that it opens from, or -1 for the start's. */
  readonly parent: number
  readonly opener: FlowThing | null
  /** Where its opener is, or the start. */
  readonly entrance: Spot
  /** Areas of one round can be opened in any order. The start's is 0. */
  readonly round: number
  /** No play opens it. */
  readonly isShut: boolean
  /** What is found there that opens something. */
  readonly finds: readonly FlowThing[]
  readonly coins: number
  readonly exit: Spot | null
}

const flowThing = ({ level, thing }: Device): FlowThing => {
  const { x, y, role, match, look } = thing
  return { level, x, y, role, match, look, name: nameOf(thing) }
}

/** The order in which a game's areas open. A gate that leads to nothing new, such as a short cut, is left out. */
export function flowOf({ areas, contents }: AreaMap, { wiring: { acting }, start }: Game): FlowArea[] {
  const findsIn = (area: Area): Device[] =>
    area.finds.filter((device) => acting.has(device) && !isGate(device))
  const shown = areas.filter((area) => {
    const { hasRoom, coins, exit } = contents.get(area)!
    return !area.parent || hasRoom || coins > 0 || exit || findsIn(area).length > 0
  })
  const indexOf = (area: Area | null): number =>
    !area ? -1 : shown.includes(area) ? shown.indexOf(area) : indexOf(area.parent)
  const rounds = [...new Set(shown.map(({ round }) => round))]
  return shown.map((area) => ({
    parent: indexOf(area.parent),
    opener: area.opener && flowThing(area.opener),
    entrance: area.opener ? flowThing(area.opener) : start.arrivals[0]!,
    round: rounds.indexOf(area.round),
    isShut: area.blocker !== null,
    finds: findsIn(area).map(flowThing),
    coins: contents.get(area)!.coins,
    exit: contents.get(area)!.exit,
  }))
}
