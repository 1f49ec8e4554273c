import { materialOf } from '../level/builtInTiles'
import { tileIdOf, type Cell } from '../level/cell'
import { emptyGrid, getCell, type CellGrid } from '../level/cellGrid'
import { variantAt } from '../level/dressCells'
import type { Point } from '../level/geometry'
import { allObjects, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { objectCentre } from '../level/objectPosition'
import { cellAtPixel } from '../level/stagger'
import { meaningOf } from './cellMeaning'
import { forEachLandmark, markOf, type GridPair } from './landmarks'
import { reshaped, sourceLines, type Reshaping } from './reshaping'

/** A cell or an object of the side, which a reshaping of the base does or doesn't account for. */
export interface Clue extends Point {
  readonly weight: number
  readonly isEmpty: boolean
}

interface CellClue extends Clue {
  readonly before: CellGrid
  readonly cell: Cell
  /** A built-in variant that painting wouldn't have put here was carried here, so it must match exactly. */
  readonly isExact: boolean
}

/** `NEW` is for a cell that the reshaping added to the level. */
export const [WRONG, RIGHT, NEW] = [0, 1, 2]

export interface Trial {
  readonly reshaping: Reshaping
  /** One for each clue. */
  readonly verdicts: Uint8Array
  /** How much the side must have edited besides. */
  readonly cost: number
}

/** Large levels are sampled: this many cells evenly, and as many landmarks. */
const MOST_CELLS = 40_000
const OBJECT_WEIGHT = 2

export const costOf = ({ weight, isEmpty }: Clue, verdict: number): number =>
  verdict === RIGHT || (verdict === NEW && isEmpty) ? 0 : weight

function cellClues([before, after]: GridPair, most: number): CellClue[] {
  const { width, height } = after
  const places = new Set<number>()
  const step = Math.max(1, (width * height) / most)
  for (let i = 0; i * step < width * height; i++) places.add(Math.floor(i * step))
  const hasRoom = (): boolean => step > 1 && places.size < 2 * most
  forEachLandmark(after, 2, hasRoom, (_, x, y) => places.add(y * width + x))
  return [...places].map((place) => {
    const [x, y] = [place % width, Math.floor(place / width)]
    const cell = getCell(after, x, y)
    const material = materialOf(cell)
    const isExact = material?.kind === 'varied' && tileIdOf(cell) - material.tileId !== variantAt(x, y)
    return { x, y, weight: 1, isEmpty: cell === 0, before, cell: isExact ? cell : meaningOf(cell), isExact }
  })
}

/** Tries reshapings of a base against what a side now holds. */
export class Evidence {
  readonly clues: readonly Clue[]
  readonly #cells: readonly CellClue[]
  readonly #objects: readonly LevelObject[]
  /** The base without its cells, which is quick to reshape. */
  readonly #bare: Level

  constructor(
    readonly base: Level,
    readonly side: Level,
    grids: readonly GridPair[],
  ) {
    this.#cells = grids.flatMap((pair) => cellClues(pair, Math.ceil(MOST_CELLS / grids.length)))
    this.#objects = allObjects(side)
    this.#bare = {
      ...base,
      heights: emptyGrid(base),
      layers: layersOfType(base, 'objects').map(({ layer }) => layer),
    }
    const objectClues = this.#objects.map((object) => ({
      ...cellAtPixel(side, objectCentre(side, object)),
      weight: OBJECT_WEIGHT,
      isEmpty: false,
    }))
    this.clues = [...this.#cells, ...objectClues]
  }

  try(reshaping: Reshaping): Trial {
    const columns = sourceLines(reshaping, 'columns', this.base, this.side)
    const rows = sourceLines(reshaping, 'rows', this.base, this.side)
    const verdicts = new Uint8Array(this.clues.length)
    this.#cells.forEach(({ x, y, before, cell, isExact }, i) => {
      if (columns[x]! < 0 || rows[y]! < 0) verdicts[i] = NEW
      else {
        const was = getCell(before, columns[x]!, rows[y]!)
        verdicts[i] = (isExact ? was : meaningOf(was)) === cell ? RIGHT : WRONG
      }
    })
    const marks = new Set(
      this.#objects.length > 0 ? allObjects(reshaped(this.#bare, reshaping)).map(markOf) : [],
    )
    this.#objects.forEach(
      (object, i) => (verdicts[this.#cells.length + i] = marks.has(markOf(object)) ? RIGHT : WRONG),
    )
    return {
      reshaping,
      verdicts,
      cost: this.clues.reduce((sum, clue, i) => sum + costOf(clue, verdicts[i]!), 0),
    }
  }

  /**
   * The weight of the clues that speak for `a` and against `b`, and how much of it is things found rather than
   * gaps. What neither accounts for is just painting, and says nothing. `picks` limits the clues.
   */
  weigh(
    a: Trial,
    b: Trial,
    picks: (clue: Clue) => boolean = () => true,
  ): { pro: number; con: number; found: number } {
    let [pro, con, found, reach] = [0, 0, 0, 0]
    this.clues.forEach((clue, i) => {
      const lead = costOf(clue, b.verdicts[i]!) - costOf(clue, a.verdicts[i]!)
      if (lead === 0 || !picks(clue)) return
      // Floor laid on new lines fits at either end, so only the balance counts.
      if (!clue.isEmpty && (a.verdicts[i] === NEW || b.verdicts[i] === NEW)) reach += lead
      else if (lead < 0) con -= lead
      else {
        pro += lead
        if (!clue.isEmpty) found += lead
      }
    })
    return { pro: pro + Math.max(0, reach), con: con + Math.max(0, -reach), found }
  }
}
