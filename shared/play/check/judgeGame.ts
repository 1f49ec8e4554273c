import { isWalkable } from '../../level/role'
import { groupBy } from '../../plainValues'
import { Course } from '../platform/Course'
import type { Spot } from '../progress/devices'
import { brokenLinks } from './brokenLinks'
import type { CheckedLevel } from './CheckedLevel'
import { flowOf, type FlowArea } from './flow'
import { judgeReach, type Loss } from './judgeReach'
import type { Arrival } from './lowerStorey'
import { mapAreas, type AreaMap } from './mapAreas'
import type { Findings, Problem } from './problem'
import { searchAndProve, searchWithKnocks, type ProvenSearch } from './proveSearch'
import { whyUnreachable } from './reasons'
import type { SearchLimits } from './upper/StateSearch'
import { withHeightCauses } from './walk/heightCauses'

export interface Judgement {
  readonly findings: ReadonlyMap<string, Findings>
  readonly flow: readonly FlowArea[]
  /** None if play can't begin. A second is for a player who is hit by monsters. */
  readonly searches: readonly ProvenSearch[]
}

interface Options {
  /** Those of all the project's levels, by id. `null` for a lone level. */
  readonly names: ReadonlyMap<string, string> | null
  readonly withFlow: boolean
  readonly limits: SearchLimits
}

const NOWHERE = { x: 0, y: 0 }
export const BARRED = 'A monster or something else that moves spoils every way that was tried.'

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

function explained({ subject, problem }: Loss, search: ProvenSearch | null, areas: AreaMap | null): Problem {
  if (!('thing' in subject) && search?.barred.has(subject)) return { ...problem, reason: BARRED }
  const area = areas?.areaOf.get(subject)
  if (!area || !search) return problem
  const [name, device] =
    'thing' in subject ? [problem.name!, subject] : [subject.name ?? subject.role, undefined]
  const { wiring } = search.game
  return { ...problem, reason: whyUnreachable(name, device, area, { wiring, touched: search.reach.touched }) }
}

/** What only a knock-back gets to is no loss, but may well be unmeant. */
function asKnockBack({ subject, problem }: Loss): Problem {
  return { ...problem, kind: `knock-back-${'thing' in subject ? 'key' : subject.role}` }
}

function warningsIn({ roles, stock }: CheckedLevel, hasGoal: boolean, isFirst: boolean): Problem[] {
  const warnings: Problem[] = []
  if (!hasGoal && isFirst) warnings.push({ kind: 'no-goal', ...NOWHERE })
  if (hasGoal && !stock.hasSolid) warnings.push({ kind: 'nothing-solid', ...NOWHERE })
  for (const index of stock.starts.slice(1)) warnings.push({ kind: 'second-start', ...roles.cellOf(index) })
  return warnings
}

/** Searches a game whose levels have been staged, and puts what it finds into words, level by level. */
export function* judgeGame(
  levels: ReadonlyMap<string, CheckedLevel>,
  { names, withFlow, limits }: Options,
): Generator<void, Judgement> {
  const start = startOf(levels)
  const search = start && (yield* searchAndProve(levels, start, limits))
  const knowsReach = start !== null && (!search || (search.reach.isComplete && search.game.graph.isComplete))
  const isBlocked = start !== null && (!search || isInWall(levels.get(start.level)!, start))
  const knocked =
    search && knowsReach && !isBlocked ? yield* searchWithKnocks(levels, start, limits, search) : null
  const searches = [search ?? [], knocked ?? []].flat()
  const deadEnds = isBlocked ? [] : searches.flatMap(({ deadEndProblems }) => deadEndProblems)

  // These come first, since they may be the cause of the rest.
  const opening: Problem[] = []
  if (!start) opening.push({ kind: 'no-start', ...NOWHERE })
  else if (isBlocked) opening.push({ kind: 'blocked-start', x: start.x, y: start.y })
  if (start && (!knowsReach || search?.deadEnds?.isComplete === false))
    opening.push({ kind: 'unfinished', ...NOWHERE })

  const judged = new Map([...levels].map(([id, level]) => [id, judgeReach(level, search)]))
  const needsAreas = knowsReach && (withFlow || [...judged.values()].some(({ losses }) => losses.length > 0))
  const areas =
    needsAreas && search?.game.wiring.acting.size
      ? yield* mapAreas(search.game, levels, search.reach.touched)
      : null
  const links = brokenLinks(new Map([...levels].map(([id, { facts }]) => [id, facts])), names)
  const deadEndsIn = groupBy(deadEnds, ({ level }) => level)
  const hasGoal = [...levels.values()].some(({ stock }) => stock.goals.length > 0)

  const findings = new Map<string, Findings>()
  for (const [id, level] of levels) {
    const { roles, stock } = level
    const { prizes, losses } = judged.get(id)!
    const reachable = search?.reachable.get(id) ?? new Uint8Array(roles.bits.length)
    const isFirst = start ? id === start.level : findings.size === 0
    const stillLost = knocked && new Set(judgeReach(level, knocked).losses.map(({ subject }) => subject))
    const isKnockedTo = ({ subject }: Loss): boolean => stillLost !== null && !stillLost.has(subject)
    const lost = knowsReach
      ? losses.filter((loss) => !isKnockedTo(loss)).map((loss) => explained(loss, search, areas))
      : []
    const knockBacks = losses.filter(isKnockedTo).map(asKnockBack)
    const coins = stock.goals.filter(({ role }) => role === 'coin').length
    findings.set(id, {
      problems: (isFirst ? opening : []).concat(
        links.get(id)!,
        deadEndsIn.get(id)?.map(({ problem }) => problem) ?? [],
        yield* withHeightCauses(roles, reachable, lost),
      ),
      warnings: warningsIn(level, hasGoal, isFirst).concat(knockBacks),
      prizes,
      reachable,
      exits: stock.goals.length - coins,
      coins,
      reachableCoins:
        prizes.filter(({ role }) => role === 'coin').length +
        knockBacks.filter(({ kind }) => kind === 'knock-back-coin').length,
    })
  }
  const flow = withFlow && areas ? flowOf(areas, search!.game) : []
  return { findings, flow: flow.length > 1 ? flow : [], searches }
}
