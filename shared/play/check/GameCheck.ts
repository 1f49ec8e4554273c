import type { LevelEntry } from '../../project/project'
import type { RoleChunk } from '../changedRoleChunks'
import { crossingsOf, type Crossing } from '../progress/crossings'
import { devicesOf, type Spot } from '../progress/devices'
import type { Replay } from '../progress/replay'
import type { RoleMap } from '../RoleMap'
import { CheckedLevel, type LevelFacts } from './CheckedLevel'
import type { FlowArea } from './flow'
import { judgeGame, type Judgement } from './judgeGame'
import { judgeSoFar } from './judgeSoFar'
import type { LowerStorey } from './lowerStorey'
import type { Findings } from './problem'
import { witnessOfDeadEnd, witnessOfTouch } from './proveSearch'
import { SEARCH_LIMITS, type SearchLimits } from './upper/StateSearch'

export interface GameFindings {
  /** In the project's order, those that can't be read too. */
  readonly levels: ReadonlyMap<string, Findings>
  /** Empty unless it was asked for, and the game has something to open. */
  readonly flow: readonly FlowArea[]
}

/** To touch a cell, or to spoil the game as the problem at that cell says. */
export type Purpose = 'touch' | 'trap' | 'soft-lock'

function unreadable(reason: string): Findings {
  const problems = [{ kind: 'unreadable-level', x: 0, y: 0, reason }] as const
  return {
    problems,
    warnings: [],
    prizes: [],
    reachable: new Uint8Array(),
    exits: 0,
    coins: 0,
    reachableCoins: 0,
  }
}

/** Checks a game, again and again as its levels are edited. A lone level is a game of one. */
export class GameCheck {
  /** A string says why a level can't be read. */
  readonly #levels = new Map<string, CheckedLevel | string>()
  readonly #limits: SearchLimits
  #entries: readonly LevelEntry[] | null = null
  #latest: Judgement | null = null
  /** By level. They hold until a level is moved, replaced or lost. */
  readonly #crossings = new Map<string, { crossings: Crossing[]; neighbours: string[] }>()

  constructor(limits = SEARCH_LIMITS) {
    this.#limits = limits
  }

  /** Where the levels lie, and their order. Abandon any run that is under way before this or any other edit. */
  setEntries(entries: readonly LevelEntry[]): void {
    this.#latest = null
    this.#crossings.clear()
    this.#entries = entries
    const listed = new Set(entries.map(({ id }) => id))
    for (const id of this.#levels.keys()) if (!listed.has(id)) this.#levels.delete(id)
  }

  setLevel(id: string, roles: RoleMap, facts: LevelFacts): void {
    this.#latest = null
    this.#crossings.clear()
    this.#levels.set(id, new CheckedLevel(roles, facts))
  }

  setUnreadable(id: string, reason: string): void {
    this.#latest = null
    this.#crossings.clear()
    this.#levels.set(id, reason)
  }

  patch(id: string, chunks: Iterable<RoleChunk>, facts?: LevelFacts): void {
    const level = this.#levels.get(id) as CheckedLevel
    this.#latest = null
    for (const chunk of chunks) level.patch(chunk)
    if (!facts) return
    if (facts.tileWidth !== level.facts.tileWidth || facts.tileHeight !== level.facts.tileHeight)
      this.#crossings.clear()
    level.describe(facts)
  }

  *run({ withFlow = false } = {}): Generator<void, GameFindings> {
    this.#latest = null
    const judgement = yield* judgeGame(this.#stage(), { names: this.#names, withFlow, limits: this.#limits })
    this.#latest = judgement
    const findingsIn = (id: string): Findings =>
      judgement.findings.get(id) ?? unreadable(this.#levels.get(id) as string)
    return { levels: new Map(this.#ids.map((id) => [id, findingsIn(id)])), flow: judgement.flow }
  }

  /** What a run that is under way has come to, and the problems that need no search. Nothing is unreachable yet. */
  soFar(): GameFindings {
    return { levels: judgeSoFar(this.#readable, this.#names), flow: [] }
  }

  /** A play from the start, by the last run. `null` if there is none, and after an edit until the next run is over. */
  witness(spot: Spot, purpose: Purpose = 'touch'): Replay | null {
    for (const search of this.#latest?.searches ?? []) {
      const deadEnd = search.deadEndProblems.find(
        ({ level, problem: { kind, x, y } }) =>
          kind === purpose && level === spot.level && x === spot.x && y === spot.y,
      )
      const replay =
        purpose === 'touch' ? witnessOfTouch(search, spot) : deadEnd && witnessOfDeadEnd(search, deadEnd)
      if (replay) return replay
    }
    return null
  }

  rolesOf(id: string): RoleMap | undefined {
    const level = this.#levels.get(id)
    return typeof level === 'string' ? undefined : level?.roles
  }

  /** As the last run left it. */
  storeyOf(id: string): LowerStorey {
    return (this.#levels.get(id) as CheckedLevel).storey
  }

  get #ids(): string[] {
    return this.#entries?.map(({ id }) => id).filter((id) => this.#levels.has(id)) ?? [...this.#levels.keys()]
  }

  get #names(): Map<string, string> | null {
    return this.#entries && new Map(this.#entries.map(({ id, name }) => [id, name]))
  }

  get #readable(): Map<string, CheckedLevel> {
    const levels = new Map<string, CheckedLevel>()
    for (const id of this.#ids) {
      const level = this.#levels.get(id)
      if (level instanceof CheckedLevel) levels.set(id, level)
    }
    return levels
  }

  /** Tells each level that can be read its part in the game. */
  #stage(): Map<string, CheckedLevel> {
    const levels = this.#readable
    const devices = devicesOf(new Map([...levels].map(([id, { facts }]) => [id, facts.things])))
    const pickups = [...devices.values()].flat().filter(({ kind }) => kind === 'ability')
    const abilities = [...new Set(pickups.map(({ thing }) => thing.role))]
    const edited = new Set([...levels].flatMap(([id, { isEdited }]) => (isEdited ? id : [])))
    const project = { levels: this.#entries ?? [] }
    const rolesOf = (id: string): RoleMap => levels.get(id)!.roles
    for (const [id, level] of levels) {
      if (!this.#crossings.has(id)) {
        const crossings = crossingsOf(project, id, (other) => levels.get(other)?.shape)
        this.#crossings.set(id, { crossings, neighbours: [...new Set(crossings.map(({ to }) => to.level))] })
      }
      const { crossings, neighbours } = this.#crossings.get(id)!
      const isNeighbourEdited = neighbours.some((other) => edited.has(other))
      level.restage(
        { id, roles: level.roles, devices: devices.get(id)!, crossings, abilities, rolesOf },
        isNeighbourEdited,
      )
    }
    return levels
  }
}
