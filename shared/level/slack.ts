import type { Level } from './level'

/**
 * A jump's slack is the number of steps by which it may be early, added to those by which it may be late. It is
 * measured up to a quarter of a second, which is also the most that a level can ask for.
 */
export const MAX_SLACK = 15

export const isSlack = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_SLACK

export const owesSlack = (levels: Iterable<Level>): boolean =>
  [...levels].some(({ slack, mode }) => slack !== undefined && mode === 'platform')
