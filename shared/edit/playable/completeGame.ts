import type { Job } from '../../job'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { createCheck } from '../../play/check/checkLevel'
import type { Findings } from '../../play/check/problem'
import { wholeVerdict } from '../../play/check/wholeVerdict'
import type { Spot } from '../../play/progress/devices'
import type { GameLevels } from '../../play/session/gameLevels'
import { Ground, withFloorBeneath, withGoal, type Goal } from './goals'

/** What to add where a game lacks it: near a spot, where Belfry suggests (absent), or not at all (`null`). */
export type Additions = Readonly<Partial<Record<Goal, Spot | null>>> & { readonly floor?: boolean }

export interface Checked {
  readonly findings: Omit<Findings, 'reachable'>
  readonly reachable: ReadonlyMap<string, Uint8Array>
}

interface Outcome {
  readonly levels: ReadonlyMap<string, Level>
  /** What the game lacked, whether or not it has been added. */
  readonly lacks: Readonly<Record<Goal | 'floor', boolean>>
  /** Where its first start and exit now are. */
  readonly goals: Readonly<Record<Goal, Spot | undefined>>
}

export function* checkGame(game: GameLevels): Job<Checked> {
  const run = createCheck(game).run()
  let step = run.next()
  for (; !step.done; step = run.next()) yield 0
  const found = step.value.levels
  return {
    findings: wholeVerdict(found),
    reachable: new Map([...found].map(([id, { reachable }]) => [id, reachable])),
  }
}

/** Gives levels that have their roles the floor, start and exit that they lack. */
export function* completeGame(game: GameLevels, additions: Additions): Job<Outcome> {
  const grounds = new Map<string, Ground>()
  const levels = (): Map<string, Level> => new Map([...grounds].map(([id, { level }]) => [id, level]))
  function firstSpot(
    find: (ground: Ground, id: string) => Point | null,
    among = [...grounds],
  ): Spot | undefined {
    for (const [level, ground] of among) {
      const cell = find(ground, level)
      if (cell) return { ...cell, level }
    }
    return undefined
  }
  const spotOf = (goal: Goal): Spot | undefined => firstSpot((ground) => ground.find(goal))
  const freeNear = (spot: Spot): Spot | undefined =>
    firstSpot((ground, id) => (id === spot.level ? ground.nearest(spot) : null))
  function add(goal: Goal, spot: Spot | undefined): void {
    if (spot) grounds.set(spot.level, new Ground(withGoal(grounds.get(spot.level)!.level, goal, spot)))
  }

  let lacksFloor = false
  for (const [id, level] of game.levels) {
    const ground = new Ground(level)
    lacksFloor ||= ground.lacksFloor
    grounds.set(
      id,
      ground.lacksFloor && additions.floor !== false ? new Ground(withFloorBeneath(level)) : ground,
    )
    yield 0
  }
  const lacks = { floor: lacksFloor, start: !spotOf('start'), exit: !spotOf('exit') }
  if (lacks.start && additions.start !== null)
    add('start', additions.start ? freeNear(additions.start) : firstSpot((ground) => ground.suggestStart()))
  if (lacks.exit && additions.exit) add('exit', freeNear(additions.exit))
  else if (lacks.exit && additions.exit !== null) {
    const { reachable } = yield* checkGame({ ...game, levels: levels() })
    const lastFirst = [...grounds].filter(([id]) => reachable.has(id)).toReversed()
    add(
      'exit',
      firstSpot((ground, id) => ground.suggestExit(reachable.get(id)!), lastFirst),
    )
  }
  return { levels: levels(), lacks, goals: { start: spotOf('start'), exit: spotOf('exit') } }
}
