import type { Cell } from '../../level/cell'
import { CHUNK_SIZE, getCell } from '../../level/cellGrid'
import { modulo } from '../../level/geometry'
import type { Rule } from '../../level/rules'
import type { Stack, StackWriter } from '../../level/stacks'
import { isStaggered } from '../../level/stagger'
import { dice } from './chance'
import { hidesCell, isChosen, madeTiles, scatterOn } from './madeTiles'
import { WORD_BITS, type Variant } from './Matcher'
import type { RulePlan } from './rulePlan'
import type { RuleSource } from './ruleSource'

/** The tiles after some fits. Cells that have the same fits walk the same path, and build nothing anew. */
interface Outcome {
  readonly tiles: Stack
  readonly next: Map<number, Outcome>
  hides?: boolean
  cell?: Cell
}

function branch(outcome: Outcome, key: number): Outcome {
  let next = outcome.next.get(key)
  if (!next) outcome.next.set(key, (next = { tiles: outcome.tiles, next: new Map() }))
  return next
}

/** Works out a rule layer's cells, a chunk at a time. */
export class Dresser {
  readonly #plan: RulePlan
  readonly #source: RuleSource
  readonly #stacks: StackWriter
  readonly #bare: Outcome = { tiles: [], next: new Map() }
  readonly #bySymbol = new Map<number, Int32Array>()
  #outside: Int32Array | undefined
  /** What the matcher allows at each cell in reach of the chunk, read when first asked for. */
  readonly #window: (Int32Array | null)[]
  readonly #span: number
  /** The matcher's offsets as distances in the window. */
  readonly #strides: Int32Array[]
  /** The bits of the last word that stand for variants. */
  readonly #lastWord: number
  #left = 0
  #top = 0

  constructor(plan: RulePlan, source: RuleSource, stacks: StackWriter) {
    this.#plan = plan
    this.#source = source
    this.#stacks = stacks
    const { reach, offsets } = plan.matcher
    this.#lastWord = (-1 >>> modulo(-plan.matcher.variants.length, WORD_BITS)) | 0
    this.#span = CHUNK_SIZE + 2 * reach.width
    this.#window = Array.from({ length: this.#span * (CHUNK_SIZE + 2 * reach.height) }, () => null)
    this.#strides = offsets.map((line) => Int32Array.from(line, ({ x, y }) => y * this.#span + x))
  }

  startChunk(left: number, top: number): void {
    const { reach } = this.#plan.matcher
    this.#left = left - reach.width
    this.#top = top - reach.height
    this.#window.fill(null)
  }

  /** The cell must lie in the chunk that was started. */
  cellAt(x: number, y: number): Cell {
    const { level, layer, matcher, avoided } = this.#plan
    if (avoided && getCell(avoided, x, y)) return 0
    const { variants, stepsOfWord, steps } = matcher
    const line = isStaggered(level.layout) ? (level.layout.staggerAxis === 'x' ? x : y) & 1 : 0
    const strides = this.#strides[line]!
    const window = this.#window
    const centre = (y - this.#top) * this.#span + x - this.#left
    let outcome = this.#bare
    /** The rule that hides the cell, whose other mirrorings are still tried. */
    let last: Rule | undefined
    search: for (let word = 0; word < stepsOfWord.length; word++) {
      const tested = stepsOfWord[word]!
      let fits = word === stepsOfWord.length - 1 ? this.#lastWord : -1
      for (let i = 0; i < tested.length && fits !== 0; i++) {
        const at = centre + strides[tested[i]!]!
        fits &= (window[at] ?? this.#read(at))[word * steps.length + tested[i]!]!
      }
      for (; fits !== 0; fits &= fits - 1) {
        const index = word * WORD_BITS + 31 - Math.clz32(fits & -fits)
        const variant = variants[index]!
        const { rule } = variant
        if (last && rule !== last) break search
        if (!isChosen(rule, layer.rules.seed, x, y) || !this.#fitsHeights(variant, x, y, line)) continue
        outcome = this.#after(outcome, index, x, y)
        if (rule.stops) break search
        if (outcome.hides) last = rule
      }
    }
    return (outcome.cell ??= this.#stacks.cellOf(outcome.tiles))
  }

  /** The level's own column, or -1 outside it. */
  #columnAt(x: number, y: number): number {
    const { width, height } = this.#plan.layer.cells
    const column = this.#plan.level.wrap ? modulo(x, width) : x
    return column >= 0 && column < width && y >= 0 && y < height ? column : -1
  }

  #read(at: number): Int32Array {
    const { matcher } = this.#plan
    const y = this.#top + Math.floor(at / this.#span)
    const x = this.#columnAt(this.#left + (at % this.#span), y)
    if (x < 0) {
      this.#outside ??= matcher.allowingOutside((outside) => this.#source.contentOutside(outside))
      return (this.#window[at] = this.#outside)
    }
    const symbol = this.#source.symbolAt(x, y)
    let table = this.#bySymbol.get(symbol)
    if (!table) this.#bySymbol.set(symbol, (table = matcher.allowing(this.#source.contentOf(symbol))))
    return (this.#window[at] = table)
  }

  /** Beyond the edge the ground goes on at the centre's height. */
  #fitsHeights({ heightTests }: Variant, x: number, y: number, line: number): boolean {
    const { level, matcher } = this.#plan
    for (const { test, step } of heightTests) {
      const offset = matcher.offsets[line]![step]!
      const own = getCell(level.heights, x, y)
      const column = this.#columnAt(x + offset.x, y + offset.y)
      const height =
        (column < 0 ? own : getCell(level.heights, column, y + offset.y)) - (test.relative ? own : 0)
      if ((height >= test.min && height <= test.max) === test.not) return false
    }
    return true
  }

  #after(before: Outcome, index: number, x: number, y: number): Outcome {
    const { layer, matcher } = this.#plan
    const { seed } = layer.rules
    const variant = matcher.variants[index]!
    const { rule, mirror } = variant
    const pick = rule.choices.length === 1 ? 0 : dice(seed + rule.id + mirror, x, y, rule.choices.length)
    const [across, down] = [scatterOn('x', variant, seed, x, y), scatterOn('y', variant, seed, x, y)]
    const fit = pick * matcher.variants.length + index
    const from = across === 0 && down === 0 ? before : branch(before, scatterKey(across, down))
    let outcome = from.next.get(fit)
    if (!outcome) {
      const choice = rule.choices[pick]!
      const made = madeTiles(this.#plan, variant, choice, { x: across, y: down })
      // A later rule's tiles go under the others, but its own mirrorings pile up in turn.
      const own = before.tiles.filter((tile) => tile.rule === rule.id).length
      outcome = {
        tiles: before.tiles.toSpliced(own, 0, ...made),
        next: new Map(),
        hides: hidesCell(rule, choice),
      }
      from.next.set(fit, outcome)
    }
    return outcome
  }
}

const SCATTER_RANGE = 2 ** 16

/** Below 0, so that it is never taken for a fit. */
function scatterKey(x: number, y: number): number {
  return -1 - (modulo(x, SCATTER_RANGE) * SCATTER_RANGE + modulo(y, SCATTER_RANGE))
}
