import { blobIndexOf, JOIN_STEPS } from './blobTiles'
import { BUILT_IN_SLOT, materialOf } from './builtInTiles'
import { EMPTY, makeCell, type Cell } from './cell'
import { getCell } from './cellGrid'
import { modulo, type Point } from './geometry'
import type { TileLayer } from './layer'
import type { Level } from './level'

/** A cell of another level that touches this one, at its place in this level's cells. */
export interface RimCell extends Point {
  readonly ground: number
  /** In steps; 0 where there is no wall. */
  readonly wallHeight: number
  /** Its built-in tiles, by the id of this level's layer that each goes with. */
  readonly tiles: Readonly<Record<number, Cell>>
}

/** The ring of cells just outside a level, as far as its neighbours fill it. Keys come from `rimKey`. */
export type Rim = Readonly<Record<number, RimCell>>

type Rimmed = Pick<Level, 'width' | 'height' | 'wrap' | 'rim'>

export const rimKey = ({ width }: Rimmed, x: number, y: number): number => (y + 1) * (width + 2) + x + 1

export function rimAt(level: Rimmed, x: number, y: number): RimCell | undefined {
  if (!level.rim) return undefined
  const column = level.wrap ? modulo(x, level.width) : x
  return column >= -1 && column <= level.width ? level.rim[rimKey(level, column, y)] : undefined
}

/** Reads a layer's cells, and past the level's edge those of its neighbours. */
export function cellsWithRim(level: Rimmed, { id, cells }: TileLayer): (x: number, y: number) => Cell {
  if (!level.rim) return (x, y) => getCell(cells, x, y)
  return (x, y) =>
    x >= 0 && y >= 0 && x < level.width && y < level.height
      ? getCell(cells, x, y)
      : (rimAt(level, x, y)?.tiles[id] ?? EMPTY)
}

/** The shape of a built-in wall or water that goes on in a neighbour. Any other cell stays as it is. */
export function joinedToRim(
  level: Rimmed,
  cellAt: (x: number, y: number) => Cell,
  cell: Cell,
  x: number,
  y: number,
): Cell {
  const isInland = x > 0 && y > 0 && x < level.width - 1 && y < level.height - 1
  const material = isInland ? undefined : materialOf(cell)
  if (material?.kind !== 'joined') return cell
  let joins = 0
  let crosses = false
  for (const [bit, [across, down]] of JOIN_STEPS.entries()) {
    const column = level.wrap ? modulo(x + across, level.width) : x + across
    if (materialOf(cellAt(column, y + down)) !== material) continue
    joins |= 1 << bit
    crosses ||= rimAt(level, column, y + down) !== undefined
  }
  return crosses ? makeCell(BUILT_IN_SLOT, material.tileId + blobIndexOf(joins)) : cell
}
