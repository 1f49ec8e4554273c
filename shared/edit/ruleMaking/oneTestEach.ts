import type { CellTest, Condition } from '../../level/rules'
import { groupBy } from '../../plainValues'
import { holds } from '../rules/Matcher'
import { testOf, type RuleDraft } from './ruleParts'

/** Beyond this many, the one rule is easier to read. */
const MOST_RULES = 16

/** Single tests, of which one holds just where all of `tests` do, in a cell with any of these values or none. */
function alternativesTo(tests: readonly CellTest[], values: readonly number[]): CellTest[] {
  const [step] = tests
  const allowed = [0, ...values].filter((value) =>
    tests.every((test) => holds(test, { isFilled: value > 0, value, group: -1, roles: 0 })),
  )
  return allowed.map((value) =>
    value ? testOf({ kind: 'value', value }, step!) : testOf({ kind: 'anything' }, step!, true),
  )
}

/** The same rule with one test of values in each cell, as the pattern editor and LDtk have. That may take several. */
export function withOneTestEach(rule: RuleDraft, subjects: readonly Condition[]): RuleDraft[] {
  const values = subjects.flatMap((subject) => (subject.kind === 'value' ? subject.value : []))
  if (values.length === 0) return [rule]
  const cells = [...groupBy(rule.pattern ?? [], ({ x, y }) => `${x} ${y}`).values()].map((tests) =>
    tests.length === 1 ? tests : alternativesTo(tests, values),
  )
  if (cells.reduce((count, { length }) => count * length, 1) > MOST_RULES) return [rule]
  return cells
    .reduce<CellTest[][]>(
      (patterns, tests) => patterns.flatMap((some) => tests.map((test) => [...some, test])),
      [[]],
    )
    .map((pattern) => ({ ...rule, pattern }))
}
