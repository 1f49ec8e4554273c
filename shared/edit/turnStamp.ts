import type { Cell } from '../level/cell'
import { getCell, type CellGrid } from '../level/cellGrid'
import type { Size } from '../level/geometry'
import type { Layout } from '../level/level'
import { buildGrid } from './buildGrid'
import { part, type Job } from './job'
import type { Plane, Stamp } from './paint'
import { turnCell, type Turn } from './turnCell'

/** A quarter turn would tear a block of hexagons apart, so there each tile turns by a sixth where it lies. */
function movesCells(layout: Layout, turn: Turn): boolean {
  return layout.kind !== 'hexagonal' || turn === 'flipX' || turn === 'flipY'
}

function turnedSize(layout: Layout, { width, height }: Size, turn: Turn): Size {
  const swaps = movesCells(layout, turn) && (turn === 'clockwise' || turn === 'anticlockwise')
  return swaps ? { width: height, height: width } : { width, height }
}

export function turnGrid(
  layout: Layout,
  grid: CellGrid,
  turn: Turn,
  change: (cell: Cell) => Cell = (cell) => cell,
): Job<CellGrid> {
  const [right, bottom] = [grid.width - 1, grid.height - 1]
  const sources: Record<Turn, (x: number, y: number) => Cell> = {
    flipX: (x, y) => getCell(grid, right - x, y),
    flipY: (x, y) => getCell(grid, x, bottom - y),
    clockwise: (x, y) => getCell(grid, y, bottom - x),
    anticlockwise: (x, y) => getCell(grid, right - y, x),
  }
  const source = movesCells(layout, turn) ? sources[turn] : (x: number, y: number) => getCell(grid, x, y)
  return buildGrid(turnedSize(layout, grid, turn), (x, y) => change(source(x, y)))
}

/** Mirrors or turns a stamp and each tile in it. `spares` names the tiles that only move. */
export function* turnStamp<S extends Stamp>(
  layout: Layout,
  stamp: S,
  turn: Turn,
  spares: (cell: Cell) => boolean = () => false,
): Job<S> {
  const planes: Plane[] = []
  for (const [i, plane] of stamp.planes.entries()) {
    const turned = turnGrid(layout, plane.cells, turn, (cell) =>
      spares(cell) ? cell : turnCell(layout, cell, turn),
    )
    planes.push({ ...plane, cells: yield* part(turned, i, stamp.planes.length) })
  }
  return { ...stamp, ...turnedSize(layout, stamp, turn), planes }
}
