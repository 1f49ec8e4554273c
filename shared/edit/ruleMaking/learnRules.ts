/**
 * Learns rules from a sample by growing a tree of questions about a cell's surroundings. Each leaf is a rule, and
 * the differences that no question explains become its random choices.
 */
import type { Job } from '../../job'
import type { Point } from '../../level/geometry'
import type { Condition, Rule } from '../../level/rules'
import { groupBy } from '../../plainValues'
import type { CellShape } from '../cells/latticeTurns'
import { holds } from '../rules/Matcher'
import type { RuleSource } from '../rules/ruleSource'
import { withOneTestEach } from './oneTestEach'
import { placeOfStep, ringOfStep } from './patternLayout'
import type { Example, Sample } from './readSample'
import { ruleTile, sizeOfPattern, testOf, type RuleDraft } from './ruleParts'
import { outsideLike } from './subjects'

interface Question {
  /** How far from the cell it looks, in rings. */
  readonly ring: number
  /** Of two that tell as much, the nearer is asked. */
  readonly distance: number
  /** It is asked only where the sample has given this many different answers. */
  readonly answers: number
  answerOf(example: Example): number
  narrow(rule: RuleDraft, answer: number): RuleDraft
}

type Examples = readonly Example[]

/** A rule without tiles yet, and the examples that fit it. */
type Leaf = readonly [RuleDraft, Examples]

const PERIODS: readonly Point[] = [2, 3, 4].flatMap((n) => [
  { x: n, y: 1 },
  { x: 1, y: n },
  { x: n, y: n },
])
const BEYOND_NEIGHBOURS = 2
/** In nats. It is small, so that a rule is never saved at the price of a wrong tile. */
const RULE_COST = 0.1
/** A rule's choices keep the sample's proportions to about one part in this many. */
const FINEST_SHARE = 12

function periodQuestion(every: Point): Question {
  return {
    ring: BEYOND_NEIGHBOURS,
    distance: every.x * every.y,
    answers: every.x * every.y,
    answerOf: ({ x, y }) => (y % every.y) * every.x + (x % every.x),
    narrow: (rule, answer) => ({
      ...rule,
      every,
      from: { x: answer % every.x, y: Math.floor(answer / every.x) },
    }),
  }
}

function cellQuestions(
  shape: CellShape,
  sample: Sample,
  source: RuleSource,
  outside: NonNullable<Rule['outside']>,
): Question[] {
  const beyond = source.contentOutside(outside)
  const conditions: Condition[] = [...sample.subjects, { kind: 'anything' }]
  return sample.steps.flatMap((step, index) => {
    const { x, y } = placeOfStep(shape, step)
    return conditions.map((condition): Question => {
      const test = testOf(condition, step)
      return {
        ring: ringOfStep(shape, step),
        distance: Math.hypot(x, y),
        answers: 2,
        answerOf: ({ around }) => Number(holds(test, around[index] ?? beyond)),
        narrow: (rule, answer) => ({
          ...rule,
          pattern: [...(rule.pattern ?? []), { ...test, not: answer === 0 }],
        }),
      }
    })
  })
}

const byPile = (examples: Examples): Example[][] => [...groupBy(examples, ({ pile }) => pile).values()]

/** How much is unknown about the examples' tiles, in nats. */
function doubtIn(examples: Examples): number {
  return byPile(examples).reduce((sum, { length }) => sum + length * Math.log(examples.length / length), 0)
}

/** The question that is worth asking next, if any, with the examples that give each answer. */
function bestSplit(
  examples: Examples,
  questions: readonly Question[],
): [Question, Map<number, Example[]>] | undefined {
  const kinds = byPile(examples).length
  if (kinds === 1) return undefined
  const doubt = doubtIn(examples)
  const near = questions.filter(({ ring }) => ring < BEYOND_NEIGHBOURS)
  const alike = groupBy(examples, (example) => near.map((question) => question.answerOf(example)).join(''))
  const neighboursTellAll = [...alike.values()].every((group) => byPile(group).length === 1)
  let best: { score: number; split: [Question, Map<number, Example[]>] } | undefined
  for (const question of neighboursTellAll ? near : questions) {
    const groups = groupBy(examples, (example) => question.answerOf(example))
    if (groups.size < question.answers) continue
    const parts = [...groups.values()]
    const gain = parts.reduce((left, part) => left - doubtIn(part), doubt)
    const sharesNoTile = parts.reduce((sum, part) => sum + byPile(part).length, 0) === kinds
    const isPlain = neighboursTellAll || (question.ring < BEYOND_NEIGHBOURS && sharesNoTile)
    // What the best of so many questions would gain on tiles that were chosen by dice.
    const luck = isPlain ? 0 : Math.log(questions.length) + (kinds - 1) * (parts.length - 1) + 2
    const score = (gain - luck) / (1 + question.distance / 8)
    if ((isPlain || score > 0) && (!best || score > best.score)) best = { score, split: [question, groups] }
  }
  return best?.split
}

function ruleOfLeaf([rule, examples]: Leaf, { piles }: Sample): RuleDraft[] {
  const tiled = examples.filter(({ pile }) => pile !== 0)
  if (tiled.length === 0) return []
  const variants = byPile(tiled)
  const unit = Math.max(Math.min(...variants.map(({ length }) => length)), tiled.length / FINEST_SHARE)
  const choices = variants.flatMap((variant) =>
    Array.from({ length: Math.max(1, Math.round(variant.length / unit)) }, () =>
      piles[variant[0]!.pile]!.map((cell) => ruleTile(cell)),
    ),
  )
  const chance = Math.ceil((100 * tiled.length) / examples.length) / 100
  return [{ ...rule, size: sizeOfPattern(rule.pattern ?? []), choices, chance }]
}

function* grow(leaf: Leaf, questions: readonly Question[]): Job<Leaf[]> {
  yield 0
  const [rule, examples] = leaf
  const split = bestSplit(examples, rule.every ? questions : [...questions, ...PERIODS.map(periodQuestion)])
  if (!split) return [leaf]
  const [question, groups] = split
  const leaves: Leaf[] = []
  for (const [answer, group] of groups)
    leaves.push(...(yield* grow([question.narrow(rule, answer), group], questions)))
  return leaves
}

/** What the cell itself holds is always asked, so that tiles never spill onto values that the sample lacks. */
function byOwnContent(questions: readonly Question[], examples: Examples): Leaf[] {
  const own = questions.filter(({ ring }) => ring === 0)
  const alike = [
    ...groupBy(examples, (example) => own.map((question) => question.answerOf(example)).join('')).values(),
  ]
  return alike.map((group) => {
    const [example] = group
    const held = own.slice(0, -1).filter((question) => question.answerOf(example!))
    const isRival = ([other]: Examples): boolean => held.every((question) => question.answerOf(other!))
    const telling = own.filter((question) =>
      alike.filter(isRival).some(([other]) => question.answerOf(other!) !== question.answerOf(example!)),
    )
    const asked = held.length === 0 ? own.slice(-1) : [...held, ...telling]
    return [
      asked.reduce<RuleDraft>((rule, question) => question.narrow(rule, question.answerOf(example!)), {}),
      group,
    ]
  })
}

/** Rules that give the sample's tiles wherever the source looks as it does under the sample. */
export function* learnRules(shape: CellShape, source: RuleSource, sample: Sample): Job<RuleDraft[]> {
  const touchesEdge = sample.examples.some(({ around }) => around.includes(null))
  const outsides = [0, ...(touchesEdge ? sample.subjects.map(outsideLike) : [])]
  let best = { leaves: [] as Leaf[], cost: Infinity }
  for (const outside of outsides) {
    const questions = cellQuestions(shape, sample, source, outside)
    const leaves: Leaf[] = []
    for (const [rule, examples] of byOwnContent(questions, sample.examples))
      leaves.push(...(yield* grow([{ ...rule, outside }, examples], questions)))
    const cost = leaves.reduce((sum, [, examples]) => sum + doubtIn(examples) + RULE_COST, 0)
    if (cost < best.cost) best = { leaves, cost }
  }
  return best.leaves
    .flatMap((leaf) => ruleOfLeaf(leaf, sample))
    .flatMap((rule) => withOneTestEach(rule, sample.subjects))
}
