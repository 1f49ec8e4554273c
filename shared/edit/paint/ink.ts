import { isBuiltIn } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { modulo, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { mirrorBuiltIn } from '../cells/mirrorBuiltIn'
import { mirrorer, type Echo } from '../cells/symmetry'
import { turnCell } from '../cells/turnCell'
import { probabilityOf, weightedChoice, type CellChooser } from '../cells/weightedChoice'
import { cellsOfStamp, type Plane, type Stamp } from './paint'

/** The tile to put on each cell of a level; an empty one leaves the cell alone. */
export interface Ink {
  readonly cellAt: CellChooser
  /** It gives the same tile everywhere. */
  readonly solid: boolean
  readonly from?: Plane['from']
}

/** How a stamp is laid over a level. Columns run on unbroken across the seam. */
export interface Pattern {
  /** Where the stamp's first cell lies; it repeats from there in all directions. */
  readonly anchor: Point
  /** The leftmost column painted, from which the pattern runs once around a wrapped level. */
  readonly left: number
  /** With a seed, each cell gets one of the stamp's tiles at random instead. */
  readonly seed?: number | undefined
}

/** One ink for each plane of a stamp, bottom first. */
export function inksOf(level: Level, stamp: Stamp, pattern: Pattern, translate: (cell: Cell) => Cell): Ink[] {
  const { anchor, left, seed } = pattern
  if (seed !== undefined) {
    const cells = cellsOfStamp(stamp).map(translate)
    const weights = cells.map((cell) => probabilityOf(level, cell))
    return [{ cellAt: weightedChoice(cells, weights, seed), solid: cells.length === 1 }]
  }
  return stamp.planes.map(({ cells, from }) => {
    const only = stamp.width * stamp.height === 1 ? translate(getCell(cells, 0, 0)) : null
    const tiled: CellChooser = (x, y) => {
      const column = level.wrap ? left + modulo(x - left, level.width) : x
      return translate(
        getCell(cells, modulo(column - anchor.x, stamp.width), modulo(y - anchor.y, stamp.height)),
      )
    }
    return { cellAt: only === null ? tiled : () => only, solid: only !== null, from }
  })
}

/** The ink as a copy of a stroke shows it. Mirroring flips tiles too, but keeps the built-in ones upright. */
export function echoInk(level: Level, ink: Ink, echo: Echo): Ink {
  const { flipX, flipY, shift } = echo
  const mirrored = mirrorer(level, echo)
  const cellAt: CellChooser = (x, y) => {
    const source = mirrored({ x: x - shift, y })
    let cell = ink.cellAt(level.wrap ? modulo(source.x, level.width) : source.x, source.y)
    if (isBuiltIn(cell)) return flipX ? mirrorBuiltIn(level.layout, cell) : cell
    if (flipX) cell = turnCell(level.layout, cell, 'flipX')
    return flipY ? turnCell(level.layout, cell, 'flipY') : cell
  }
  return { ...ink, cellAt }
}
