/** A patch that was tiled by hand, as examples to learn from. */
import { InputError } from '../../InputError'
import type { Job } from '../../job'
import { isBuiltIn } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { modulo, type Point } from '../../level/geometry'
import type { TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import { formatCount } from '../../level/limits'
import { ROLE_BIT, ROLES } from '../../level/role'
import { LARGEST_PATTERN, type Condition } from '../../level/rules'
import { tilesIn } from '../../level/stacks'
import { visitCells, type Mask } from '../cells/mask'
import { patternCell } from '../rules/patternCells'
import type { Content, RuleSource } from '../rules/ruleSource'
import { stepsWithin } from './patternLayout'

const MOST_CELLS = 128 * 128

export interface Example extends Point {
  /** What lies at each of the sample's steps; `null` beyond the level's edge. */
  readonly around: readonly (Content | null)[]
  /** Its tiles, bottom first, as an index into the sample's `piles`. */
  readonly pile: number
}

export interface Sample {
  readonly steps: readonly Point[]
  readonly examples: readonly Example[]
  /** The first is the empty one. */
  readonly piles: readonly (readonly Cell[])[]
  /** The values, or else the roles, that lie in it or near it. */
  readonly subjects: readonly Condition[]
}

function subjectsIn(contents: readonly Content[]): Condition[] {
  const values = new Set(contents.map(({ value }) => value).filter(Boolean))
  if (values.size > 0) return [...values].map((value) => ({ kind: 'value', value }))
  const bits = contents.reduce((all, { roles }) => all | roles, 0)
  return ROLES.filter((role) => bits & ROLE_BIT[role]).map((role) => ({ kind: 'role', role }))
}

/** `layers` hold the tiles, bottom first. Built-in tiles under the designer's own are taken for a sketch. */
export function* readSample(
  level: Level,
  source: RuleSource,
  layers: readonly TileLayer[],
  patch: Mask,
): Job<Sample> {
  const cells: Point[] = []
  yield* visitCells(patch, (x, y) => {
    if (cells.push({ x, y }) > MOST_CELLS)
      throw new InputError(`Select a smaller sample, of at most ${formatCount(MOST_CELLS)} cells.`)
  })
  const painted = cells.map(({ x, y }) =>
    layers.flatMap((layer) => tilesIn(level, getCell(layer.cells, x, y)).map(({ cell }) => cell)),
  )
  const hasOwnArt = painted.some((pile) => !pile.every(isBuiltIn))
  const piles = new Map<string, readonly Cell[]>([['', []]])
  const keys = painted.map((tiles) => {
    const pile = hasOwnArt ? tiles.filter((cell) => !isBuiltIn(cell)) : tiles
    piles.set(pile.join(), pile)
    return pile.join()
  })
  const numbers = new Map([...piles.keys()].map((key, i) => [key, i]))

  const contents = new Map<number, Content>()
  function contentAt(cell: Point): Content | null {
    const x = level.wrap ? modulo(cell.x, level.width) : cell.x
    if (x < 0 || x >= level.width || cell.y < 0 || cell.y >= level.height) return null
    const symbol = source.symbolAt(x, cell.y)
    if (!contents.has(symbol)) contents.set(symbol, source.contentOf(symbol))
    return contents.get(symbol)!
  }
  const steps = stepsWithin(level, LARGEST_PATTERN >> 1)
  const examples: Example[] = []
  for (const [i, cell] of cells.entries()) {
    const around = steps.map((step) => contentAt(patternCell(level, cell, step)))
    examples.push({ ...cell, around, pile: numbers.get(keys[i]!)! })
    if (i % 256 === 0) yield i / cells.length
  }
  return { steps, examples, piles: [...piles.values()], subjects: subjectsIn([...contents.values()]) }
}
