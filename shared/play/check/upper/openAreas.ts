import type { Device } from '../../progress/devices'
import { canPass, NO_PROGRESS, touch, type Progress } from '../../progress/progress'
import type { Visit } from '../lowerStorey'
import type { Game } from './game'
import { DEATH, gatesOn } from './PlaceGraph'
import { playEdge } from './playEdge'

/** A part of a game that one gate or ability opens up. */
export interface Area {
  readonly parent: Area | null
  /** `null` for the area round the start. */
  readonly opener: Device | null
  /** How many rounds of finding and opening come before it. */
  readonly round: number
  /** The first opener on the way here that no play gets to use. */
  readonly blocker: Device | null
  /** The devices that are first touched in it. */
  readonly finds: readonly Device[]
  /** Its places, and those of earlier areas that lead into it, by level. */
  readonly visits: ReadonlyMap<string, readonly Visit[]>
}

/** Opens a game's gates one by one and leaves them open. */
class Opening {
  readonly areas: Area[] = []
  /** The shut gates that have been met: the first area to meet each, and the nodes that it is met from. */
  readonly met = new Map<Device, { area: Area; nodes: Set<number> }>()
  readonly found = new Map<Device, Area>()
  progress: Progress = NO_PROGRESS
  readonly #game: Game
  readonly #used: ReadonlySet<Device>
  readonly #seen = new Set<number>()

  constructor(game: Game, used: ReadonlySet<Device>) {
    this.#game = game
    this.#used = used
  }

  *open(opener: Device, round: number): Generator<void, void> {
    const { graph } = this.#game
    const meeting = this.met.get(opener)
    this.met.delete(opener)
    this.progress = meeting
      ? { ...this.progress, opened: [...this.progress.opened, opener.id].sort() }
      : touch(this.progress, opener)
    const parent = meeting?.area ?? this.found.get(opener) ?? this.areas[0]!
    const blocker = parent.blocker ?? (this.#used.has(opener) ? null : opener)
    yield* this.grow(meeting?.nodes ?? [...this.#seen].filter((node) => !graph.known[node]), {
      parent,
      opener,
      round,
      blocker,
    })
  }

  *grow(seeds: Iterable<number>, origin: Omit<Area, 'finds' | 'visits'>): Generator<void, void> {
    const { graph, wiring } = this.#game
    const { progress, found, met } = this
    const allOpen = { ...progress, opened: wiring.gates.map(({ id }) => id).sort() }
    const area = { ...origin, finds: [] as Device[], visits: new Map<string, Visit[]>() }
    const nodes = [...seeds]
    for (const node of nodes) {
      this.#seen.add(node)
      for (const edge of yield* graph.edgesFrom(node, progress)) {
        if (edge.to === DEATH || !playEdge(progress, edge)) continue
        for (const device of edge.touches) {
          if (!found.has(device)) area.finds.push(device)
          found.set(device, found.get(device) ?? area)
        }
        if (!this.#seen.has(edge.to)) nodes.push(edge.to)
        this.#seen.add(edge.to)
      }
      for (const edge of yield* graph.edgesFrom(node, allOpen)) {
        const gate = edge.barring > 0 && gatesOn(edge).find((each) => !canPass(progress, each))
        if (gate)
          met.set(gate, {
            area: met.get(gate)?.area ?? area,
            nodes: (met.get(gate)?.nodes ?? new Set()).add(node),
          })
      }
    }
    area.visits = graph.visitsByLevel([{ progress, nodes }])
    this.areas.push(area)
    yield
  }
}

function locksOnTheWay(area: Area | null): number {
  return area ? locksOnTheWay(area.parent) + Number(area.opener?.kind === 'lock') : 0
}

/** The order in which a game opens up, and then what lies past the gates that no play opens. `used` is what plays touch. */
export function* openAreas(game: Game, used: ReadonlySet<Device>): Generator<void, Area[]> {
  const { wiring, start } = game
  const opening = new Opening(game, used)
  const { met, found } = opening
  const abilities = [...wiring.acting].filter(({ kind }) => kind === 'ability')
  const isNew = ({ kind, thing }: Device): boolean =>
    kind !== 'ability' || !opening.progress.abilities.includes(thing.role)
  function isReady(device: Device): boolean {
    if (device.kind === 'ability') return found.has(device)
    const openers = wiring.openersOf(device).filter((opener) => found.has(opener))
    return (
      openers.some(({ kind }) => kind !== 'smallKey') || openers.length > locksOnTheWay(met.get(device)!.area)
    )
  }

  yield* opening.grow([start.to], { parent: null, opener: null, round: 0, blocker: null })
  for (let round = 1; ; round++) {
    const shut = [...met.keys(), ...abilities].filter(isNew)
    const usable = shut.filter((device) => used.has(device))
    const next = [usable.filter(isReady), usable, shut].find((list) => list.length > 0)
    if (!next) return opening.areas
    for (const opener of next) if (isNew(opener)) yield* opening.open(opener, round)
  }
}
