import type { Point } from '../../shared/level/geometry'
import type { ScreenPoint } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'

/** Marks nearer than this many pixels would merge into a blot. */
const SPACING = 12
export const MAX_MARKS = 200

/** Things stand in the middle of the tower's platforms. */
export const thingElevation = ({ view }: Pane): number => (view.round ? 0.5 : 0)

/** The cells worth marking in a pane, with their middles: few enough to draw on every frame. */
export function marksInSight<Cell extends Point>(
  pane: Pane,
  cells: Iterable<Cell>,
): { cell: Cell; middle: ScreenPoint }[] {
  const { view, camera } = pane
  const marks = new Map<number, { cell: Cell; middle: ScreenPoint }>()
  const rows = view.round ? view.visibleCells(camera) : null
  for (const cell of cells) {
    // Placing a cell on the tower is dear, and a huge level has thousands.
    if (rows && (cell.y < rows.y || cell.y > rows.y + rows.height)) continue
    const centre = { x: cell.x + 0.5, y: cell.y + 0.5 }
    const middle = view.gridToScreen(centre, camera, thingElevation(pane))
    const { x, y } = middle
    if (
      x < 0 ||
      y < 0 ||
      x >= camera.width ||
      y >= camera.height ||
      !view.faces(view.gridToWorld(centre), camera)
    )
      continue
    const square = Math.floor(y / SPACING) * Math.ceil(camera.width) + Math.floor(x / SPACING)
    if (!marks.has(square)) marks.set(square, { cell, middle })
    if (marks.size === MAX_MARKS) break
  }
  return [...marks.values()]
}
