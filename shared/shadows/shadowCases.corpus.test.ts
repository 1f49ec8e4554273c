import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { levelFromRows } from '../testing/levelFromRows'
import { shadowCases } from './shadowCases'
import { ShadowMap } from './ShadowMap'

const cases = JSON.parse(readFileSync('../shared/cases/shadows.json', 'utf8'))

test.each(cases)('$name', ({ map, wrap, shadows }) => {
  const level = levelFromRows(map, { wrap })
  const patched = new ShadowMap(level)
  expect(shadowCases(level).join('')).toBe(shadows.join(''))
  expect(map.map((row, y) => Array.from(row, (_, x) => patched.caseAt(x, y)).join(''))).toEqual(shadows)
})
