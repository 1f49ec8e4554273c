import type { LevelEntry } from '../../project/project'
import type { RoleChunk } from '../changedRoleChunks'
import type { Spot } from '../progress/devices'
import type { Replay } from '../progress/replay'
import { RoleMap, type Rules } from '../RoleMap'
import type { LevelFacts } from './CheckedLevel'
import type { FlowArea } from './flow'
import { GameCheck, type GameFindings, type Purpose } from './GameCheck'
import type { Problem, Verdict } from './problem'
import { reachShades, sameShades, type ReachShades } from './reachShades'
import { wholeVerdict, type InLevel } from './wholeVerdict'

/** How long the check works before it looks for news of an edit. */
const STINT_MS = 20
const MAX_LULL_MS = 2000
/** Longer lists would take the editor a noticeable time to receive. */
const MAX_LISTED = 2000
/** In a game with more, each level still lists this many. */
const MIN_LISTED_IN_LEVEL = 10

/** A game's findings, cut down to what is worth sending to the editor. */
export interface Report extends Verdict<InLevel> {
  readonly problemCount: number
  /** By level. */
  readonly problemCounts: ReadonlyMap<string, number>
  readonly flow: readonly FlowArea[]
}

/** A walker's trap may be half of a huge level, so an even sample of its cells stands for it. */
function abridged(problem: Problem): Problem {
  const { cells = [] } = problem
  if (cells.length <= MAX_LISTED) return problem
  const stride = Math.ceil(cells.length / MAX_LISTED)
  return { ...problem, cells: cells.filter((_, i) => i % stride === 0), cellCount: cells.length }
}

/** Cuts one list after another, so that together they aren't much longer than one may be. */
function rationing(): <T>(list: readonly T[]) => T[] {
  let room = MAX_LISTED
  return (list) => {
    const kept = list.slice(0, Math.max(room, MIN_LISTED_IN_LEVEL))
    room -= kept.length
    return kept
  }
}

function reportOf({ levels, flow }: GameFindings): Report {
  const [problems, warnings, prizes] = [rationing(), rationing(), rationing()]
  const shortened = [...levels].map(([id, findings]): [string, Verdict] => [
    id,
    {
      ...findings,
      problems: problems(findings.problems).map(abridged),
      warnings: warnings(findings.warnings),
      prizes: prizes(findings.prizes),
    },
  ])
  const problemCounts = new Map([...levels].map(([id, findings]) => [id, findings.problems.length]))
  const problemCount = [...problemCounts.values()].reduce((sum, count) => sum + count, 0)
  return { ...wholeVerdict(new Map(shortened)), problemCount, problemCounts, flow }
}

/** The check as a worker runs it: told of each edit, it drops the run that the edit has made stale. */
export class LiveCheck {
  #check = new GameCheck()
  #findings: GameFindings | null = null
  #reported: ReachShades | null = null
  #version = 0
  /** The version whose run has begun and isn't over. */
  #working = -1
  /** A walk level is surveyed afresh after each edit, so a slow one waits for a lull in the painting. */
  #lull = 0
  #hasPlatforms = false

  /** Forgets the game. */
  reset(): void {
    this.#version++
    this.#check = new GameCheck()
    this.#findings = this.#reported = null
    this.#lull = 0
    this.#hasPlatforms = false
  }

  setEntries(entries: readonly LevelEntry[]): void {
    this.#version++
    this.#check.setEntries(entries)
  }

  /** Starts on an empty level, whose chunks follow. */
  setLevel(id: string, rules: Rules, facts: LevelFacts): void {
    this.#version++
    this.#lull = 0
    this.#hasPlatforms ||= rules.mode === 'platform'
    this.#check.setLevel(id, new RoleMap(rules), facts)
  }

  setUnreadable(id: string, reason: string): void {
    this.#version++
    this.#check.setUnreadable(id, reason)
  }

  patch(id: string, chunks: readonly RoleChunk[], facts?: LevelFacts): void {
    this.#version++
    this.#check.patch(id, chunks, facts)
  }

  /** `null` if an edit or a later run came first. */
  async run(): Promise<Report | null> {
    this.#version++
    if (this.#lull > STINT_MS && !(await this.#outlasts(this.#lull))) return null
    const work = this.#check.run({ withFlow: true })
    this.#working = this.#version
    const began = performance.now()
    let stintEnd = began + STINT_MS
    for (;;) {
      const { done, value } = work.next()
      if (done) {
        if (!this.#hasPlatforms) this.#lull = Math.min(MAX_LULL_MS, 2 * (performance.now() - began))
        this.#working = -1
        this.#findings = value
        return reportOf(value)
      }
      if (performance.now() < stintEnd) continue
      // A slow walk check also rests between stints, which leaves a small machine a core to show frames with.
      if (!(await this.#outlasts(this.#lull > 10 * STINT_MS ? 2 * STINT_MS : 0))) return null
      stintEnd = performance.now() + STINT_MS
    }
  }

  /**
   * What the run that is under way has found so far, which the overlay then shows too. `null` if there is none.
   * Only a platform level's search comes in parts.
   */
  soFar(): Report | null {
    if (this.#working !== this.#version || !this.#hasPlatforms) return null
    this.#findings = this.#check.soFar()
    return reportOf(this.#findings)
  }

  /** A level's overlay by the last run. `null` if there is none, and `undefined` if it is the one last given. */
  shadesIn(id: string): ReachShades | null | undefined {
    const [roles, flags] = [this.#check.rolesOf(id), this.#findings?.levels.get(id)?.reachable]
    const before = this.#reported
    this.#reported = roles && flags?.length === roles.bits.length ? reachShades(roles, flags) : null
    return before && this.#reported && sameShades(before, this.#reported) ? undefined : this.#reported
  }

  /** From the last run that finished; `null` after an edit until the next one has. */
  witness(spot: Spot, purpose: Purpose): Replay | null {
    return this.#check.witness(spot, purpose)
  }

  /** Waits, and says whether the run is still the latest. */
  async #outlasts(milliseconds: number): Promise<boolean> {
    const version = this.#version
    await new Promise((resume) => setTimeout(resume, milliseconds))
    return version === this.#version
  }
}
