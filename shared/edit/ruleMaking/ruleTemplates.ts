import type { Condition } from '../../level/rules'
import type { CellShape } from '../cells/latticeTurns'
import { stepToward } from './patternLayout'
import { CENTRE, testOf, type RuleDraft } from './ruleParts'

interface RuleTemplate {
  readonly title: (subject: string) => string
  readonly draft: (subject: Condition, shape: CellShape) => RuleDraft
}

const meeting =
  (direction: 1 | -1, isOn: boolean): RuleTemplate['draft'] =>
  (subject, shape) => ({
    pattern: [
      testOf(subject, CENTRE, !isOn),
      testOf(subject, stepToward(shape, { x: 0, y: direction }), isOn),
    ],
    stops: isOn,
  })

/** The patterns that most sets begin with, each about one value or role. */
export const RULE_TEMPLATES: readonly RuleTemplate[] = [
  { title: (subject) => `On every ${subject}`, draft: (subject) => ({ pattern: [testOf(subject, CENTRE)] }) },
  { title: (subject) => `Top edge of ${subject}`, draft: meeting(-1, true) },
  { title: (subject) => `Bottom edge of ${subject}`, draft: meeting(1, true) },
  { title: (subject) => `Just above ${subject}, like grass`, draft: meeting(1, false) },
  { title: (subject) => `Just under ${subject}, like a wall’s face`, draft: meeting(-1, false) },
  {
    title: (subject) => `Scattered on ${subject}, like moss`,
    draft: (subject) => ({ pattern: [testOf(subject, CENTRE)], chance: 0.2, stops: false }),
  },
]
