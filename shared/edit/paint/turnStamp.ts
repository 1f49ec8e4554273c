import { part, type Job } from '../../job'
import { isBuiltIn } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { getCell, type CellGrid } from '../../level/cellGrid'
import { rectFromEdges, type Point, type Rect } from '../../level/geometry'
import { isStaggered } from '../../level/stagger'
import { buildGrid } from '../cells/buildGrid'
import { cellToLattice, latticeToCell } from '../cells/latticeCells'
import { isHexBoard, latticeTurn, type CellShape } from '../cells/latticeTurns'
import { forEachRun, visitChunks, type Mask } from '../cells/mask'
import { mirrorBuiltIn } from '../cells/mirrorBuiltIn'
import { turnCell, type Turn } from '../cells/turnCell'
import type { Plane, Stamp } from './paint'

const UNDOING: Record<Turn, Turn> = {
  flipX: 'flipX',
  flipY: 'flipY',
  clockwise: 'anticlockwise',
  anticlockwise: 'clockwise',
}

/** The box around the places that a mask's cells go to. */
function* boxAfter(mask: Mask, placeOf: (x: number, y: number) => Point): Job<Rect> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  function addRun(row: number, start: number, end: number): void {
    // A row of staggered columns zigzags, so the last but one may reach furthest.
    for (const column of end - start > 1 ? [start, start + 1, end - 2, end - 1] : [start]) {
      const { x, y } = placeOf(column, row)
      left = Math.min(left, x)
      top = Math.min(top, y)
      right = Math.max(right, x + 1)
      bottom = Math.max(bottom, y + 1)
    }
  }
  yield* visitChunks(mask, (chunk, x, y) => forEachRun(chunk, x, y, addRun))
  return rectFromEdges(left, top, right, bottom)
}

/** Gives the way to rearrange any grid of a block whose first cell lies at `corner`. */
function* gridTurner(
  shape: CellShape,
  mask: Mask,
  corner: Point,
  turn: Turn,
): Job<(grid: CellGrid, change?: (cell: Cell) => Cell) => Job<CellGrid>> {
  const { layout } = shape
  const [forth, back] = [latticeTurn(shape, turn), latticeTurn(shape, UNDOING[turn])]
  let slide = 0
  const placeOf = (x: number, y: number): Point => {
    const point = forth(cellToLattice(layout, { x: corner.x + x, y: corner.y + y }))
    return latticeToCell(layout, { x: point.x + slide, y: point.y })
  }
  let box = yield* boxAfter(mask, placeOf)
  // Its first line must be staggered as the corner's is, since that is where it will be put down.
  if (isStaggered(layout) && (box[layout.staggerAxis] - corner[layout.staggerAxis]) % 2 !== 0) {
    slide = 1
    box = yield* boxAfter(mask, placeOf)
  }
  return (grid, change = (cell) => cell) =>
    buildGrid(box, (x, y) => {
      const point = cellToLattice(layout, { x: box.x + x, y: box.y + y })
      const source = latticeToCell(layout, back({ x: point.x - slide, y: point.y }))
      return change(getCell(grid, source.x - corner.x, source.y - corner.y))
    })
}

/**
 * Mirrors or turns a stamp and each tile in it; hexagons turn by a sixth. `keepsUpright` spares the built-in
 * tiles, which only move, or change for their twins.
 */
export function* turnStamp<S extends Stamp>(
  shape: CellShape,
  stamp: S,
  turn: Turn,
  { keepsUpright = true } = {},
): Job<S> {
  const corner = stamp.corner ?? { x: 0, y: 0 }
  const parts = stamp.planes.length + 2
  const covered = stamp.mask ?? (yield* buildGrid(stamp, () => 1))
  const turnGrid = yield* part(gridTurner(shape, covered, corner, turn), 0, parts)
  const mask = yield* part(turnGrid(covered), 1, parts)
  // A hex board's tiles are squares, which can't follow a block through a sixth of a turn.
  const onlyMoves = isHexBoard(shape) && UNDOING[turn] !== turn && stamp.width * stamp.height > 1
  function turnTile(cell: Cell): Cell {
    if (keepsUpright && isBuiltIn(cell)) return turn === 'flipX' ? mirrorBuiltIn(shape.layout, cell) : cell
    return onlyMoves ? cell : turnCell(shape.layout, cell, turn)
  }
  const planes: Plane[] = []
  for (const [i, plane] of stamp.planes.entries()) {
    planes.push({ ...plane, cells: yield* part(turnGrid(plane.cells, turnTile), i + 2, parts) })
  }
  const ownGrids = stamp.ownGrids && new Map(stamp.ownGrids)
  for (const [id, grid] of ownGrids ?? []) ownGrids!.set(id, yield* part(turnGrid(grid), parts - 1, parts))
  const otherGrids: Stamp[] = []
  for (const other of stamp.otherGrids ?? [])
    otherGrids.push(yield* turnStamp(shape, other, turn, { keepsUpright }))
  const turned = { width: mask.width, height: mask.height, corner, mask, planes, ownGrids }
  return { ...stamp, ...turned, ...(stamp.otherGrids && { otherGrids }) }
}
