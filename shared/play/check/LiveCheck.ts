import type { Point } from '../../level/geometry'
import type { RoleChunk } from '../changedRoleChunks'
import type { Keys } from '../keys'
import { RoleMap, type Rules } from '../RoleMap'
import { createCheck, type Check } from './checkLevel'
import { packFlags } from './packFlags'
import { PlatformCheck } from './PlatformCheck'
import type { Findings, Problem } from './problem'

/** How long the check works before it looks for news of an edit. */
const STINT_MS = 20
const MAX_LULL_MS = 2000
/** Longer lists would take the editor a noticeable time to receive. */
const MAX_LISTED = 2000

/** Findings cut down to what is worth sending to the editor. */
export interface Report extends Omit<Findings, 'reachable'> {
  readonly problemCount: number
  /** Packed by `packFlags`; `null` when it is the same as in the last report. */
  readonly reachable: Uint8Array | null
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

/** A walker's trap may be half of a huge level, so an even sample of its cells stands for it. */
function abridged(problem: Problem): Problem {
  const { cells = [] } = problem
  if (cells.length <= MAX_LISTED) return problem
  const stride = Math.ceil(cells.length / MAX_LISTED)
  return { ...problem, cells: cells.filter((_, i) => i % stride === 0), cellCount: cells.length }
}

/** The check as a worker runs it: told of each edit, it drops the run that the edit has made stale. */
export class LiveCheck {
  #check: Check | null = null
  #reported: Uint8Array | null = null
  #version = 0
  /** A walk check starts afresh each time, so a slow one waits for a lull in the painting. */
  #lull = 0

  /** Starts on an empty level, whose chunks follow. */
  reset(rules: Rules): void {
    this.#version++
    this.#check = createCheck(new RoleMap(rules))
    this.#reported = null
    this.#lull = 0
  }

  patch(chunks: readonly RoleChunk[]): void {
    this.#version++
    for (const chunk of chunks) this.#check!.patch(chunk)
  }

  /** `null` if an edit or a later run came first. */
  async run(): Promise<Report | null> {
    this.#version++
    if (this.#lull > STINT_MS && !(await this.#outlasts(this.#lull))) return null
    const work = this.#check!.run()
    const began = performance.now()
    let stintEnd = began + STINT_MS
    for (;;) {
      const { done, value } = work.next()
      if (done) return this.#report(value, performance.now() - began)
      if (performance.now() < stintEnd) continue
      // A slow walk check also rests between stints, which leaves a small machine a core to show frames with.
      if (!(await this.#outlasts(this.#lull > 10 * STINT_MS ? 2 * STINT_MS : 0))) return null
      stintEnd = performance.now() + STINT_MS
    }
  }

  /** From the last run that finished; `null` after an edit until the next one has. */
  witness(cell: Point, purpose: 'touch' | 'rest'): Keys[] | null {
    return this.#check instanceof PlatformCheck ? this.#check.witness(cell, purpose) : null
  }

  /** Waits, and says whether the run is still the latest. */
  async #outlasts(milliseconds: number): Promise<boolean> {
    const version = this.#version
    await new Promise((resume) => setTimeout(resume, milliseconds))
    return version === this.#version
  }

  #report(findings: Findings, milliseconds: number): Report {
    if (!(this.#check instanceof PlatformCheck)) this.#lull = Math.min(MAX_LULL_MS, 2 * milliseconds)
    const { problems, prizes } = findings
    const reachable = packFlags(findings.reachable)
    const unchanged = this.#reported && sameBytes(this.#reported, reachable)
    this.#reported = reachable
    return {
      ...findings,
      problems: problems.slice(0, MAX_LISTED).map(abridged),
      prizes: prizes.slice(0, MAX_LISTED),
      problemCount: problems.length,
      reachable: unchanged ? null : reachable.slice(),
    }
  }
}
