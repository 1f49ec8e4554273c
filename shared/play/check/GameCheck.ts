import { isWalkable } from '../../level/role'
import type { LevelEntry } from '../../project/project'
import type { RoleChunk } from '../changedRoleChunks'
import { Course } from '../platform/Course'
import { crossingsOf } from '../progress/crossings'
import { devicesOf, type Spot } from '../progress/devices'
import type { Replay } from '../progress/replay'
import type { RoleMap } from '../RoleMap'
import { brokenLinks } from './brokenLinks'
import { CheckedLevel, type LevelFacts } from './CheckedLevel'
import { deadEndProblems, type DeadEndProblem } from './deadEndProblems'
import { flowOf, type FlowArea } from './flow'
import { judgeReach, type Loss } from './judgeReach'
import type { Arrival, LowerStorey } from './lowerStorey'
import { mapAreas, type AreaMap } from './mapAreas'
import type { Findings, Problem } from './problem'
import { whyUnreachable } from './reasons'
import { searchGame, type GameSearch } from './searchGame'
import { planPlay, type Destination } from './upper/planPlay'
import { SEARCH_LIMITS, type SearchLimits } from './upper/StateSearch'
import { withHeightCauses } from './walk/heightCauses'

export interface GameFindings {
  /** In the project's order, those that can't be read too. */
  readonly levels: ReadonlyMap<string, Findings>
  /** Empty unless it was asked for, and the game has something to open. */
  readonly flow: readonly FlowArea[]
}

/** To touch a cell, or to spoil the game as the problem at that cell says. */
export type Purpose = 'touch' | 'trap' | 'soft-lock'

const NOWHERE = { x: 0, y: 0 }

function unreadable(reason: string): Findings {
  const problems = [{ kind: 'unreadable-level', ...NOWHERE, reason }] as const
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
  #latest: { search: GameSearch; deadEnds: readonly DeadEndProblem[] } | null = null

  constructor(limits = SEARCH_LIMITS) {
    this.#limits = limits
  }

  /** Where the levels lie, and their order. Abandon any run that is under way before this or any other edit. */
  setEntries(entries: readonly LevelEntry[]): void {
    this.#latest = null
    this.#entries = entries
    const listed = new Set(entries.map(({ id }) => id))
    for (const id of this.#levels.keys()) if (!listed.has(id)) this.#levels.delete(id)
  }

  setLevel(id: string, roles: RoleMap, facts: LevelFacts): void {
    this.#latest = null
    this.#levels.set(id, new CheckedLevel(roles, facts))
  }

  setUnreadable(id: string, reason: string): void {
    this.#latest = null
    this.#levels.set(id, reason)
  }

  patch(id: string, chunks: Iterable<RoleChunk>, facts?: LevelFacts): void {
    const level = this.#levels.get(id) as CheckedLevel
    this.#latest = null
    for (const chunk of chunks) level.patch(chunk)
    if (facts) level.describe(facts)
  }

  *run({ withFlow = false } = {}): Generator<void, GameFindings> {
    this.#latest = null
    const levels = this.#stage()
    const start = startOf(levels)
    const search = start && (yield* searchGame(levels, start, this.#limits))
    const isJudged = start !== null && (!search || (search.reach.isComplete && search.game.graph.isComplete))
    const isBlocked = start !== null && (!search || isInWall(levels.get(start.level)!, start))
    const deadEnds = search?.deadEnds && !isBlocked ? deadEndProblems(search.game, search.deadEnds) : []

    const judged = new Map([...levels].map(([id, level]) => [id, judgeReach(level, search)]))
    const needsAreas = withFlow || [...judged.values()].some(({ losses }) => losses.length > 0)
    const areas =
      search?.game.wiring.acting.size && isJudged && needsAreas
        ? yield* mapAreas(search.game, levels, search.reach.touched)
        : null
    const names = this.#entries && new Map(this.#entries.map(({ id, name }) => [id, name]))
    const links = brokenLinks(new Map([...levels].map(([id, { facts }]) => [id, facts])), names)
    const hasGoal = [...levels.values()].some(({ stock }) => stock.goals.length > 0)

    const findings = new Map<string, Findings>()
    for (const [id, level] of levels) {
      const { roles, stock } = level
      const { prizes, losses } = judged.get(id)!
      const reachable = search?.reachable.get(id) ?? new Uint8Array(roles.bits.length)
      const isFirst = start ? id === start.level : findings.size === 0
      const [first, warnings] = [[] as Problem[], [] as Problem[]]
      if (isFirst && !start) first.push({ kind: 'no-start', ...NOWHERE })
      if (isFirst && isBlocked) first.push({ kind: 'blocked-start', x: start.x, y: start.y })
      if (isFirst && start && (!isJudged || search?.deadEnds?.isComplete === false))
        first.push({ kind: 'unfinished', ...NOWHERE })
      if (isFirst && !hasGoal) warnings.push({ kind: 'no-goal', ...NOWHERE })
      if (!stock.hasSolid && hasGoal) warnings.push({ kind: 'nothing-solid', ...NOWHERE })
      for (const index of stock.starts.slice(1))
        warnings.push({ kind: 'second-start', ...roles.cellOf(index) })
      const ownDeadEnds = deadEnds.flatMap(({ problem: { level: where, ...problem } }) =>
        where === id ? problem : [],
      )
      const lost = isJudged ? losses.map((loss) => explained(loss, search, areas)) : []
      const coins = stock.goals.filter(({ role }) => role === 'coin').length
      findings.set(id, {
        problems: first.concat(links.get(id)!, ownDeadEnds, yield* withHeightCauses(roles, reachable, lost)),
        warnings,
        prizes,
        reachable,
        exits: stock.goals.length - coins,
        coins,
        reachableCoins: prizes.filter(({ role }) => role === 'coin').length,
      })
    }
    this.#latest = search && { search, deadEnds }
    const flow = withFlow && areas ? flowOf(areas, search!.game) : []
    return {
      levels: new Map(
        this.#ids.map((id) => [id, findings.get(id) ?? unreadable(this.#levels.get(id) as string)]),
      ),
      flow: flow.length > 1 ? flow : [],
    }
  }

  /** A play from the start, by the last run. `null` if there is none, and after an edit until the next run is over. */
  witness(spot: Spot, purpose: Purpose = 'touch'): Replay | null {
    if (!this.#latest) return null
    const { search, deadEnds } = this.#latest
    const { graph, shortcuts } = search.game
    if (purpose === 'touch') {
      const play = playToTouch(search, spot)
      return play && planPlay(graph, search.reach, play, shortcuts !== null)
    }
    const found = deadEnds.find(
      ({ problem: { kind, level, x, y } }) =>
        kind === purpose && level === spot.level && x === spot.x && y === spot.y,
    )
    return found ? planPlay(graph, search.deadEnds!.search, found.play, false) : null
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

  /** Tells each level that can be read its part in the game. */
  #stage(): Map<string, CheckedLevel> {
    const levels = new Map<string, CheckedLevel>()
    for (const id of this.#ids) {
      const level = this.#levels.get(id)
      if (level instanceof CheckedLevel) levels.set(id, level)
    }
    const devices = devicesOf(new Map([...levels].map(([id, { facts }]) => [id, facts.things])))
    const pickups = [...devices.values()].flat().filter(({ kind }) => kind === 'ability')
    const abilities = [...new Set(pickups.map(({ thing }) => thing.role))]
    const edited = new Set([...levels].flatMap(([id, { isEdited }]) => (isEdited ? id : [])))
    const project = { levels: this.#entries ?? [] }
    const rolesOf = (id: string): RoleMap => levels.get(id)!.roles
    for (const [id, level] of levels) {
      const crossings = crossingsOf(project, id, (other) => levels.get(other)?.shape)
      const stage = { id, roles: level.roles, devices: devices.get(id)!, crossings, abilities, rolesOf }
      level.restage(
        stage,
        crossings.some(({ to }) => edited.has(to.level)),
      )
    }
    return levels
  }
}

/** The start of the first level that has one. A platform level can do without. */
function startOf(levels: ReadonlyMap<string, CheckedLevel>): Arrival | null {
  const first = [...levels].find(([, { stock }]) => stock.starts.length > 0) ?? [...levels][0]
  if (!first) return null
  const [level, { roles, stock }] = first
  if (stock.starts.length > 0) return { level, ...roles.cellOf(stock.starts[0]!), by: 'start' }
  return roles.rules.mode === 'platform' ? { level, ...new Course(roles).startCell(), by: 'start' } : null
}

function isInWall({ roles }: CheckedLevel, { x, y }: Spot): boolean {
  return roles.rules.mode === 'walk' && !isWalkable(roles.bitsAt(x, y))
}

function explained({ subject, problem }: Loss, search: GameSearch | null, areas: AreaMap | null): Problem {
  const area = areas?.areaOf.get(subject)
  if (!area || !search) return problem
  const [name, device] =
    'thing' in subject ? [problem.name!, subject] : [subject.name ?? subject.role, undefined]
  const { wiring } = search.game
  return { ...problem, reason: whyUnreachable(name, device, area, { wiring, touched: search.reach.touched }) }
}

function playToTouch(
  { game: { graph }, reach, reachable }: GameSearch,
  { level, x, y }: Spot,
): Destination | null {
  const cell = { x, y }
  for (const { nodes, progress, cause } of reachable.has(level) ? reach.zones : []) {
    const isThere = (node: number): boolean =>
      graph.levels[node] === level && graph.storeyOf(node).reaches(graph.places[node]!, progress, cell)
    const node = nodes.find(isThere)
    if (node !== undefined) return { step: cause!, node, end: { cell, purpose: 'touch' } }
  }
  return null
}
