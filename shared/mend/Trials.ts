import type { Level } from '../level/level'
import { owesSlack } from '../level/slack'
import { thingsOf } from '../level/things'
import { sameJson } from '../plainValues'
import { Rating } from '../play/advice/difficulty/Rating'
import { changedRoleChunks } from '../play/changedRoleChunks'
import { factsOf } from '../play/check/CheckedLevel'
import { createCheck } from '../play/check/checkLevel'
import type { GameCheck } from '../play/check/GameCheck'
import type { Findings, Problem } from '../play/check/problem'
import { wholeVerdict, type InLevel } from '../play/check/wholeVerdict'
import { switchedFromAfar } from '../play/progress/devices'
import { sameRules } from '../play/RoleMap'
import type { GameLevels } from '../play/session/gameLevels'

export type PlacedProblem = Problem & InLevel

export interface Outcome {
  readonly levels: ReadonlyMap<string, Findings>
  readonly problems: readonly PlacedProblem[]
  readonly warnings: readonly PlacedProblem[]
}

const switchedIn = (levels: ReadonlyMap<string, Level>): Map<string, Set<string>> =>
  switchedFromAfar([...levels].map(([id, level]) => [id, thingsOf(level)]))

function isVersionOf(before: GameLevels, { project, levels }: GameLevels): boolean {
  return (
    before.levels.size === levels.size &&
    sameJson(before.project.levels, project.levels) &&
    [...levels].every(([id, level]) => before.levels.has(id) && sameRules(before.levels.get(id)!, level))
  )
}

/** Checks one version of a game after another, and redoes only what differs. A run may be abandoned. */
export class Trials {
  #last: { readonly game: GameLevels; readonly check: GameCheck } | null = null;

  *judge(game: GameLevels): Generator<void, Outcome> {
    this.#last = { game, check: this.#checkOf(game) }
    const { levels } = yield* this.#last.check.run()
    return { ...wholeVerdict(levels), levels }
  }

  /** Adds the goals that are harder than players are owed, to the outcome that has just been judged. */
  *rate(outcome: Outcome): Generator<void, Outcome> {
    const { game, check } = this.#last!
    if (!owesSlack(game.levels.values())) return outcome
    const rating = new Rating(game, check, { levels: outcome.levels, flow: [] }).run()
    let step = rating.next()
    for (; !step.done; step = rating.next()) yield
    return { ...outcome, problems: [...outcome.problems, ...step.value.problems] }
  }

  #checkOf(game: GameLevels): GameCheck {
    if (!this.#last || !isVersionOf(this.#last.game, game)) return createCheck(game)
    const { check, game: before } = this.#last
    const [was, now] = [switchedIn(before.levels), switchedIn(game.levels)]
    for (const [id, level] of game.levels) {
      const old = before.levels.get(id)!
      const [walls, oldWalls] = [now.get(id) ?? new Set<string>(), was.get(id) ?? new Set<string>()]
      if (old !== level || !sameJson([...walls], [...oldWalls]))
        check.patch(id, changedRoleChunks(old, level, walls, oldWalls), factsOf(level, id))
    }
    return check
  }
}
