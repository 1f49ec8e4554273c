import { BARRED } from '../play/check/judgeGame'
import type { GameLevels } from '../play/session/gameLevels'
import { Reach, type Aim } from './aims'
import { alcovesIn } from './alcoves'
import { mendedLevels } from './applyMend'
import { newProblems, remainsOf } from './compareProblems'
import { piecesOf, sizeOf, titleOfChanges, type Mend, type Work } from './mend'
import { Planner } from './Planner'
import { Site, type Node, type Task } from './Site'
import type { Outcome, PlacedProblem, Trials } from './Trials'

const MOST_OFFERS = 3
/** Anything larger is a redesign. */
const MOST_TASKS = 24
/** Effort is counted in runs of the check, not in time, so that a level always gets the same offers. */
const MOST_TRIALS = 60
const MOST_TRIALS_WITH_AN_OFFER = 20
const MOST_ROUNDS = 40
/** How often a plan that falls short, or leads into a trap, is added to. */
const MOST_ADDITIONS = 3
const MOST_TRIMS = 6
/** The same work within this many cells of an offer's is the same idea. */
const SAME_PLACE = 2
const MOST_OF_A_KIND = 2
/** In cells: what another kind of edit is worth, over more of a kind that is on offer. */
const WORTH_OF_VARIETY = 3

const SPECIALITIES: readonly (readonly Work[])[] = [
  ['ledge'],
  ['ladder'],
  ['gap', 'clearing'],
  ['floor'],
  ['ramp'],
]

type Tasks = readonly Task[]

/** One line of enquiry: an aim, and the kinds of work to get there with. */
interface Lead {
  readonly aim: Aim
  readonly works?: readonly Work[]
  /** `undefined` until it is made, and `null` if there is none. */
  plan?: Tasks | null
  setbacks: number
}

const keyOf = ({ node, work }: Task): string => `${work} ${node}`
const kindOf = (tasks: Tasks): string => [...new Set(tasks.map(({ work }) => work))].sort().join()

/** Looks for the mends of one problem: plans by a rough model, and puts each plan to the check. */
export class MendSearch {
  /** The smallest first. */
  offers: readonly Mend[] = []
  /** What each of them was planned as. */
  readonly #plans = new Map<Mend, Tasks>()
  readonly #site: Site
  readonly #planner: Planner
  readonly #outcomes = new Map<string, Outcome>()
  /** The tasks that have been tried as part of a first plan. */
  readonly #spent = new Set<string>()
  #trialCount = 0
  #most = MOST_TASKS

  constructor(
    private readonly trials: Trials,
    private readonly game: GameLevels,
    private readonly before: Outcome,
    private readonly problem: PlacedProblem,
  ) {
    this.#site = new Site(game)
    this.#planner = new Planner(this.#site)
  }

  get fractionDone(): number {
    return Math.min(1, Math.max(this.offers.length / (MOST_OFFERS + 1), this.#trialCount / this.#budget))
  }

  get barredLayers(): string[] {
    return [...new Set([...this.#site.plots.values()].flatMap((plot) => [...plot.barredLayers]))]
  }

  get #budget(): number {
    return this.offers.length > 0 ? MOST_TRIALS_WITH_AN_OFFER : MOST_TRIALS
  }

  *run(): Generator<void, void> {
    for (const alcove of this.problem.reason === BARRED ? alcovesIn(this.#site, this.before) : [])
      if (this.offers.length === 0 && this.#isCure(yield* this.#try(alcove))) yield* this.#offer(alcove)
    const reach = new Reach(this.#planner, this.before, [])
    const aim = reach.aimAt(this.problem)
    const leads: Lead[] = [
      // Fetching the key keeps the puzzle, so it comes before a hole beside the door.
      ...reach.aimsAtOpeners(this.problem).map((opener) => ({ aim: opener, setbacks: -WORTH_OF_VARIETY })),
      { aim, setbacks: 0 },
      ...SPECIALITIES.map((works) => ({ aim, works, setbacks: 0 })),
    ]
    for (let round = 0; round < MOST_ROUNDS && this.#trialCount < this.#budget; round++) {
      const lead = yield* this.#bestOf(leads)
      if (!lead || this.#isSettled(lead.plan!)) break
      const tasks = this.#addsTo(this.offers, lead.plan!) ? yield* this.#complete(lead.plan!) : null
      if (tasks) {
        // Trimming takes several runs of the check, which the designer needn't wait for.
        yield* this.#offer(tasks)
        const trimmed = yield* this.#trim(tasks)
        if (trimmed !== tasks) yield* this.#offer(trimmed)
      }
      lead.setbacks += tasks ? 0 : 1
      for (const task of lead.plan!) this.#spent.add(keyOf(task))
      this.#outcomes.clear()
    }
    const filling = this.#filling()
    if (filling && !this.#isSettled(filling) && this.#isCure(yield* this.#try(filling)))
      yield* this.#offer(filling)
  }

  #isSettled(plan: Tasks): boolean {
    return this.offers.length === MOST_OFFERS && plan.length >= this.offers.at(-1)!.size
  }

  #isNear(a: Task, b: Task, cells: number): boolean {
    return a.work === b.work && this.#site.cellsApart(a.node, b.node) <= cells
  }

  /** Whether a plan is another idea than those of the offers that are no larger. */
  #addsTo(offers: readonly Mend[], plan: Tasks): boolean {
    const rivals = offers
      .map((offer) => this.#plans.get(offer)!)
      .filter(({ length }) => length <= plan.length)
    const isRepeated = (rival: Tasks): boolean =>
      (rival.length < plan.length && rival.every((task) => plan.some((own) => this.#isNear(own, task, 0)))) ||
      plan.every((own) => rival.some((task) => this.#isNear(own, task, SAME_PLACE)))
    const alike = rivals.filter((rival) => kindOf(rival) === kindOf(plan))
    return alike.length < MOST_OF_A_KIND && !rivals.some(isRepeated)
  }

  #isFresh(task: Task): boolean {
    if (this.#spent.size === 0) return true
    const isBeside = (offer: Mend): boolean =>
      this.#plans.get(offer)!.some((other) => this.#isNear(task, other, 1))
    return !this.#spent.has(keyOf(task)) && !this.offers.some(isBeside)
  }

  *#bestOf(leads: readonly Lead[]): Generator<void, Lead | undefined> {
    const offered = new Set(this.offers.flatMap(({ changes }) => changes.map(({ work }) => work)))
    let best: Lead | undefined
    let least = Infinity
    for (const lead of leads) {
      const { aim, works } = lead
      // Nothing beats one cell, so the first offer needn't wait for the other plans.
      if (least <= 1) break
      const may = (work: Work, node: Node): boolean =>
        (!works || works.includes(work)) && this.#isFresh({ work, node })
      if (lead.plan === undefined || lead.plan?.some(({ work, node }) => !may(work, node)))
        lead.plan = yield* this.#planner.plan(aim, { given: [], most: this.#most, may })
      if (!lead.plan || lead.plan.length > this.#most) continue
      const isMoreOfTheSame = lead.plan.every(({ work }) => offered.has(work))
      const cost = lead.plan.length + lead.setbacks + (isMoreOfTheSame ? WORTH_OF_VARIETY : 0)
      if (cost < least) [best, least] = [lead, cost]
    }
    return best
  }

  /** Adds to a plan until it is a cure, by what the check says of it. */
  *#complete(plan: Tasks): Generator<void, Tasks | null> {
    let tasks = plan
    for (let additions = 0; ; additions++) {
      const outcome = yield* this.#try(tasks)
      const caused = newProblems(this.before, outcome)
      const next = remainsOf(this.problem, outcome) ?? caused[0]
      if (!next) return tasks
      if (additions === MOST_ADDITIONS || caused.some(({ kind }) => kind !== 'trap')) return null
      const aim = new Reach(this.#planner, outcome, tasks).aimAt(next)
      const terms = { given: tasks, most: MOST_TASKS - tasks.length, may: () => true }
      const more = yield* this.#planner.plan(aim, terms)
      if (!more) return null
      tasks = [...tasks, ...more]
    }
  }

  /** The model is timid, so the check may do without some pieces of a cure, or the ends of one. */
  *#trim(cure: Tasks): Generator<void, Tasks> {
    const tasksOf = new Map(cure.map((task) => [this.#site.changeOf(task), task]))
    const pieces = piecesOf([...tasksOf.keys()]).map((piece) => piece.map((change) => tasksOf.get(change)!))
    const ends = pieces.flatMap((piece) => (piece.length > 1 ? [piece.slice(-1)] : []))
    let tasks = cure
    for (const spare of [...pieces, ...ends].slice(0, MOST_TRIMS)) {
      const rest = tasks.filter((task) => !spare.includes(task))
      if (rest.length > 0 && rest.length < tasks.length && this.#isCure(yield* this.#try(rest))) tasks = rest
    }
    return tasks
  }

  *#offer(tasks: Tasks): Generator<void, void> {
    const changes = tasks.map((task) => this.#site.changeOf(task))
    const cures = this.before.problems.length - (yield* this.#try(tasks)).problems.length
    const mend = { title: titleOfChanges(changes), changes, size: sizeOf(changes), cures: Math.max(1, cures) }
    this.#plans.set(mend, tasks)
    const sorted = [...this.offers, mend].sort((a, b) => a.size - b.size)
    this.#most = Math.min(MOST_TASKS, 3 * sorted[0]!.size + 4)
    const kept: Mend[] = []
    for (const each of sorted)
      if (each.size <= this.#most && this.#addsTo(kept, this.#plans.get(each)!)) kept.push(each)
    this.offers = kept.slice(0, MOST_OFFERS)
    yield
  }

  /** A small trap can be walled up. */
  #filling(): Tasks | null {
    const { kind, level, cells = [] } = this.problem
    if (kind !== 'trap' || cells.length > this.#most) return null
    const tasks = cells.map((cell): Task => ({
      node: this.#site.nodeOf({ ...cell, level }),
      work: 'filling',
    }))
    return tasks.every(({ work, node }) => this.#site.allows(work, node)) ? tasks : null
  }

  #isCure(outcome: Outcome): boolean {
    return !remainsOf(this.problem, outcome) && newProblems(this.before, outcome).length === 0
  }

  *#try(tasks: Tasks): Generator<void, Outcome> {
    const key = tasks.map(keyOf).sort().join()
    if (!this.#outcomes.has(key)) {
      const { project, levels } = this.game
      const mended = mendedLevels(levels, { changes: tasks.map((task) => this.#site.changeOf(task)) })
      const outcome = yield* this.trials.judge({ project, levels: new Map([...levels, ...mended]) })
      // Rating is slow, and can only turn a cure down.
      this.#outcomes.set(key, this.#isCure(outcome) ? yield* this.trials.rate(outcome) : outcome)
      this.#trialCount++
      yield
    }
    return this.#outcomes.get(key)!
  }
}
