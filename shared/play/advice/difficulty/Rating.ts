import type { Level } from '../../../level/level'
import { MAX_SLACK, owesSlack } from '../../../level/slack'
import type { GameCheck, GameFindings } from '../../check/GameCheck'
import type { Problem } from '../../check/problem'
import { wholeVerdict, type InLevel } from '../../check/wholeVerdict'
import { asGame, firstLevelId, type GameLevels } from '../../session/gameLevels'
import { hardestOf, slackText, type Difficulty, type Jump, type Route } from './difficulty'
import { Goals, type Goal } from './Goals'
import { Ground } from './Ground'
import { legsTo, stepsOf, type Leg } from './Leg'
import { RouteSearch } from './RouteSearch'
import { Runner } from './Runner'
import { jumpsOf, replayOf, traceRoute } from './traceRoute'
import { THOROUGH } from './tries'
import { liningUp, stretchesOf, type Stretch } from './witnessLegs'

/** Of the simulation: some ten or twenty seconds' work. It is counted and not timed, so that answers repeat. */
const MAX_STEPS = 60_000_000
const MAX_WALKED_CELLS = 2 ** 19

/** Rates a game that has just been checked. The check must be left as it is for as long as this is used. */
export class Rating {
  readonly #whole: GameLevels
  readonly #check: GameCheck
  readonly #findings: GameFindings
  readonly #goals: readonly Goal[]
  readonly #maxSteps: number
  readonly #jumps = new Map<Leg, Jump[]>()
  readonly #stretches = new Map<Goal, Stretch[]>()
  readonly #borrowed = new Set<string>()
  #parts: { readonly runner: Runner; readonly ground: Ground; readonly search: RouteSearch } | null = null

  constructor(source: Level | GameLevels, check: GameCheck, findings: GameFindings, maxSteps = MAX_STEPS) {
    this.#whole = asGame(source)
    this.#check = check
    this.#findings = findings
    this.#goals = wholeVerdict(findings.levels).prizes
    this.#maxSteps = maxSteps
  }

  /** Yields how many of the goals it has found a way to. */
  *run(): Generator<number, Difficulty> {
    const goals = this.#goals
    const hasJumps = [...this.#whole.levels.values()].some(({ mode }) => mode === 'platform')
    if (goals.length === 0 || !hasJumps) {
      const route = this.#walkersRoute()
      return { route, goals: [], problems: [], remarks: [], isComplete: true }
    }
    const isComplete = yield* this.#search()
    const legs = goals.flatMap((goal) => this.#parts!.search.found.get(goal) ?? [])
    const exits = legs.filter(({ goal }) => goal!.role === 'exit')
    const [main] =
      exits.length > 0
        ? exits.toSorted((a, b) => b.rank - a.rank || a.cost - b.cost)
        : legs.toSorted((a, b) => b.cost - a.cost)
    const rated = legs.map((leg) => ({ leg, slack: Math.min(...legsTo(leg).map(({ slack }) => slack)) }))
    const short = legs.filter(({ rank }) => rank < 0)
    const perfect = rated.filter(({ leg, slack }) => leg.rank >= 0 && slack === 0).map(({ leg }) => leg)
    const isOwed = owesSlack(this.#whole.levels.values())
    const isSure = ({ rank }: Leg): boolean => isComplete || rank >= this.#parts!.search.rank
    return {
      route: main ? this.routeTo(main.goal!) : null,
      goals: rated.map(({ leg, slack }) => ({ ...leg.goal!, slack })),
      problems: [
        ...(isOwed && !isComplete ? [{ kind: 'unrated', level: goals[0]!.level, x: 0, y: 0 } as const] : []),
        ...short.filter(isSure).map((leg) => this.#finding('too-hard', leg)),
      ],
      remarks: perfect.filter(isSure).map((leg) => this.#finding('frame-perfect', leg)),
      isComplete,
    }
  }

  /** The easiest way to the goal in a cell, once `run` is over. */
  routeTo({ level, x, y }: Pick<Goal, 'level' | 'x' | 'y'>): Route | null {
    const goal = this.#goals.find((each) => each.level === level && each.x === x && each.y === y)
    if (!goal) return null
    const last = this.#parts?.search.found.get(goal)
    if (!last) return this.#parts ? null : traceRoute(this.#whole, goal, this.#check.witness(goal)!, [])
    const legs = legsTo(last)
    let before = 0
    const jumps = legs.flatMap((leg) => {
      const start = before
      before += leg.launch!.waited + stepsOf(leg)
      return this.#jumpsOf(leg).map((jump) => ({ ...jump, at: start + jump.at, overAt: start + jump.overAt }))
    })
    return traceRoute(this.#whole, goal, replayOf(legs), jumps)
  }

  /** To the nearest exit, or the furthest coin. */
  #walkersRoute(): Route | null {
    const exits = this.#goals.filter(({ role }) => role === 'exit')
    const sign = exits.length > 0 ? 1 : -1
    const levels = [...this.#whole.levels.values()]
    const cellCount = levels.reduce((sum, { width, height }) => sum + width * height, 0)
    const start = this.#check.rolesOf(firstLevelId(this.#whole))?.first('start') ?? { x: 0, y: 0 }
    const distanceOf = ({ x, y }: Goal): number => Math.abs(x - start.x) + Math.abs(y - start.y)
    // Each witness is a search of the whole game, so of many goals only the likeliest are tried.
    const ways = (exits.length > 0 ? exits : this.#goals)
      .toSorted((a, b) => sign * (distanceOf(a) - distanceOf(b)))
      .slice(0, Math.ceil(MAX_WALKED_CELLS / cellCount))
      .flatMap((goal) => {
        const replay = this.#check.witness(goal)
        return replay ? { goal, replay } : []
      })
      .toSorted((a, b) => sign * (a.replay.length - b.replay.length))
    const [way] = ways
    return way ? traceRoute(this.#whole, way.goal, way.replay, []) : null
  }

  /** Says whether it got to the end. */
  *#search(): Generator<number, boolean> {
    const goals = new Goals(this.#goals)
    const runner = new Runner(this.#whole, goals)
    const ground = new Ground(runner, goals, (id) => this.#findings.levels.get(id)!.reachable)
    const search = new RouteSearch(runner, ground)
    this.#parts = { runner, ground, search }
    const missing = (): Goal[] => this.#goals.filter((goal) => !search.found.has(goal))
    for (let rank = MAX_SLACK; search.found.size < this.#goals.length; rank = search.rank) {
      if (runner.steps > this.#maxSteps) {
        const [exit] = missing().filter(({ role }) => role === 'exit')
        if (exit) this.#followWitness(exit)
        return false
      }
      search.advance()
      if (search.rank < rank && search.rank <= THOROUGH.spacing)
        for (const goal of missing()) this.#borrow(goal)
      if (search.rank === -Infinity) {
        for (const goal of missing()) this.#followWitness(goal)
        break
      }
      yield search.found.size / this.#goals.length
    }
    return true
  }

  #stretchesTo(goal: Goal): Stretch[] {
    if (!this.#stretches.has(goal))
      this.#stretches.set(goal, stretchesOf(this.#parts!.runner, this.#check.witness(goal) ?? []))
    return this.#stretches.get(goal)!
  }

  /** Tries the moves by which a witness leaves the places that the search has got to. */
  #borrow(goal: Goal): void {
    const { runner, ground, search } = this.#parts!
    const stretches = this.#stretchesTo(goal)
    const places = stretches.map(({ from }) => ground.placeOf(from))
    for (const [i, { from, move }] of stretches.entries()) {
      const [leg, next] = [search.places.get(places[i]!), places[i + 1]]
      if (!leg || 'x' in move || (next && search.places.has(next))) continue
      const name = `${places[i]} ${move.join()}`
      if (this.#borrowed.size === this.#borrowed.add(name).size) continue
      search.attempt(search.launchFrom(leg), [...liningUp(runner, leg.outcome.end!, from), ...move])
    }
  }

  /** The last resort: the check's own way, measured as it is. */
  #followWitness(goal: Goal): void {
    const { runner, search } = this.#parts!
    const stretches = this.#stretchesTo(goal)
    let after = search.root
    for (const [i, { from, move }] of stretches.entries()) {
      const isLast = i === stretches.length - 1
      const outcome =
        'x' in move ? runner.stride(from, move) : runner.play(from, move, { stopsAfterKeys: true })
      if (isLast ? !outcome.touched.has(goal) : !outcome.end) return
      const keys = 'x' in move ? [] : move
      const cost = after.cost + outcome.played.length
      const launch = search.launchFrom(after, from)
      after = search.measured({
        launch,
        keys,
        outcome,
        goal: isLast ? goal : null,
        slack: MAX_SLACK,
        rank: after.rank,
        cost,
      })
    }
    if (after.goal) search.found.set(goal, after)
  }

  #jumpsOf(leg: Leg): Jump[] {
    const { runner, ground } = this.#parts!
    if (!this.#jumps.has(leg)) this.#jumps.set(leg, jumpsOf(leg, runner, ground))
    return this.#jumps.get(leg)!
  }

  #finding(kind: 'too-hard' | 'frame-perfect', last: Leg): Problem & InLevel {
    const { level, x, y, role, name } = last.goal!
    const hardest = legsTo(last).find(({ rank }) => rank === last.rank)!
    const jump = hardestOf(this.#jumpsOf(hardest))!
    const owed = this.#whole.levels.get(hardest.launch!.moment.level)!.slack
    const where = this.#whole.project.levels.find(({ id }) => id === jump.level && id !== level)?.name
    const place = `${jump.x}, ${jump.y}${where ? ` in ${where}` : ''}`
    const reason =
      kind === 'too-hard'
        ? `The jump at ${place} has ${slackText(jump.slack)}, and players are owed ${owed}.`
        : `The jump at ${place} works on one frame only.`
    return { kind, level, x, y, name: name ?? role, reason }
  }
}
