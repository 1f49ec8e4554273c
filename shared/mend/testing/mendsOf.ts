import { expect } from 'vitest'
import { checkLevel } from '../../play/check/checkLevel'
import { applyMend } from '../applyMend'
import { findMends } from '../findMends'
import { isCured } from './isCured'

/** The offers for a level's first problem, each confirmed by a fresh check. */
export function mendsOf(level) {
  const { problems } = checkLevel(level)
  const offers = findMends(level, problems[0])
  for (const offer of offers) expect(isCured(problems[0], problems, applyMend(level, offer))).toBe(true)
  return offers
}
