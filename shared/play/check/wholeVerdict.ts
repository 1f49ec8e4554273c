import type { Verdict } from './problem'

export interface InLevel {
  /** The level's id. */
  readonly level: string
}

/** The verdicts on a game's levels as one. */
export function wholeVerdict(levels: ReadonlyMap<string, Verdict>): Verdict<InLevel> {
  const listed = <T>(listOf: (verdict: Verdict) => readonly T[]): (T & InLevel)[] =>
    [...levels].flatMap(([level, verdict]) => listOf(verdict).map((item) => ({ ...item, level })))
  const total = (count: 'exits' | 'coins' | 'reachableCoins'): number =>
    [...levels.values()].reduce((sum, verdict) => sum + verdict[count], 0)
  const prizes = listed((verdict) => verdict.prizes)
  return {
    problems: listed(({ problems }) => problems),
    warnings: listed(({ warnings }) => warnings),
    prizes: prizes.filter(({ role }) => role === 'exit').concat(prizes.filter(({ role }) => role === 'coin')),
    exits: total('exits'),
    coins: total('coins'),
    reachableCoins: total('reachableCoins'),
  }
}
