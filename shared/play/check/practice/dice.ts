/** Gives a whole number below a limit. */
export type Dice = (limit: number) => number

/** The same seed gives the same throws on any machine. */
export function seededDice(seed: number): Dice {
  return (limit) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0
    return ((seed >>> 16) * limit) >>> 16
  }
}

/** From 1 to a limit, and more often small. */
export const few = (dice: Dice, limit: number): number => 1 + dice(1 + dice(limit))

export const oneOf = <T>(dice: Dice, choices: readonly T[]): T => choices[dice(choices.length)]!

export const oneIn = (dice: Dice, times: number): boolean => dice(times) === 0
