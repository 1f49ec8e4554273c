import type { Point, Size } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { CellTest, Rule } from '../../level/rules'
import { isStaggered } from '../../level/stagger'
import type { CellShape } from '../cells/latticeTurns'
import { MIRROR_X, MIRROR_Y, mirroredStep, patternCell } from './patternCells'
import type { Content } from './ruleSource'

/** A rule as it is, or in one of its mirrorings. */
export interface Variant {
  readonly rule: Rule
  readonly mirror: number
  /** Each with its index in `steps`. */
  readonly heightTests: readonly { readonly test: CellTest & { kind: 'height' }; readonly step: number }[]
}

export const WORD_BITS = 32

export function holds(test: CellTest, { isFilled, value, group, roles }: Content): boolean {
  switch (test.kind) {
    case 'anything':
      return isFilled !== test.not
    case 'value':
      return (value === test.value) !== test.not
    case 'group':
      return (group === test.group) !== test.not
    case 'role':
      return (test.role === 'none' ? roles === 0 : (roles & ROLE_BIT[test.role]) !== 0) !== test.not
    case 'height':
      return true
  }
}

const mirrorsOf = ({ flipX, flipY }: Rule): number[] =>
  [0, 1, 2, 3].filter((mirror) => (flipX || !(mirror & MIRROR_X)) && (flipY || !(mirror & MIRROR_Y)))

/**
 * Tries 32 patterns at a time. For each content and each step from the centre it has a bit for every variant that
 * allows that content there, so a cell's fits are the bits left after a few ANDs, however many rules there are.
 */
export class Matcher {
  readonly variants: Variant[] = []
  /** All that any variant tests, in lattice steps. */
  readonly steps: Point[] = []
  /** For every 32 variants, the indices of the steps that any of them tests. */
  readonly stepsOfWord: number[][] = []
  /** The steps in columns and rows, from a cell in an even line and from one in an odd line. */
  readonly offsets: readonly [Point[], Point[]]
  /** How many columns and rows away a test can look. */
  readonly reach: Size
  /** All that any rule takes to lie beyond the edge. */
  readonly outsides: readonly NonNullable<Rule['outside']>[]
  readonly #tests: { test: CellTest; variant: number; step: number }[] = []
  readonly #tables = new Map<string, Int32Array>()

  constructor(shape: CellShape, rules: readonly Rule[]) {
    const indices = new Map<number, number>()
    const indexOf = (step: Point): number => {
      const key = step.x * 256 + step.y
      if (!indices.has(key)) indices.set(key, this.steps.push(step) - 1)
      return indices.get(key)!
    }
    for (const rule of rules) {
      for (const mirror of mirrorsOf(rule)) {
        const variant = this.variants.length
        const tested = (this.stepsOfWord[Math.floor(variant / WORD_BITS)] ??= [])
        const heightTests = rule.pattern.flatMap((test) => {
          const step = indexOf(mirroredStep(shape, test, mirror))
          this.#tests.push({ test, variant, step })
          if (!tested.includes(step)) tested.push(step)
          return test.kind === 'height' ? [{ test, step }] : []
        })
        this.variants.push({ rule, mirror, heightTests })
      }
    }
    // The centre rules out the most.
    const distance = (step: number): number => Math.abs(this.steps[step]!.x) + Math.abs(this.steps[step]!.y)
    for (const tested of this.stepsOfWord) tested.sort((a, b) => distance(a) - distance(b))
    this.outsides = [...new Set(rules.flatMap(({ outside }) => outside ?? []))]
    const offsetsFrom = (line: number): Point[] =>
      this.steps
        .map((step) => patternCell(shape, { x: line, y: line }, step))
        .map(({ x, y }) => ({ x: x - line, y: y - line }))
    this.offsets = [offsetsFrom(0), offsetsFrom(isStaggered(shape.layout) ? 1 : 0)]
    const farthest = (axis: keyof Point): number =>
      Math.max(0, ...this.offsets.flat().map((offset) => Math.abs(offset[axis])))
    this.reach = { width: farthest('x'), height: farthest('y') }
  }

  /** The bits of the variants that allow a content, at index word × steps + step. */
  allowing(content: Content): Int32Array {
    const key = Object.values(content).join()
    if (!this.#tables.has(key))
      this.#tables.set(
        key,
        this.#table((test) => holds(test, content)),
      )
    return this.#tables.get(key)!
  }

  /** Like `allowing`, for beyond the edge, where each rule has its own idea of what lies. */
  allowingOutside(contentOf: (outside: NonNullable<Rule['outside']>) => Content): Int32Array {
    const contents = new Map(this.outsides.map((outside) => [outside, contentOf(outside)]))
    const key = JSON.stringify([...contents.values()])
    const allows = (test: CellTest, { outside }: Rule): boolean =>
      outside !== undefined && holds(test, contents.get(outside)!)
    if (!this.#tables.has(key)) this.#tables.set(key, this.#table(allows))
    return this.#tables.get(key)!
  }

  #table(allows: (test: CellTest, rule: Rule) => boolean): Int32Array {
    const table = new Int32Array(this.stepsOfWord.length * this.steps.length).fill(-1)
    for (const { test, variant, step } of this.#tests) {
      if (!allows(test, this.variants[variant]!.rule))
        table[Math.floor(variant / WORD_BITS) * this.steps.length + step]! &= ~(1 << (variant % WORD_BITS))
    }
    return table
  }
}
