import { useMemo, type ReactNode } from 'react'
import { Line, Shape } from 'react-konva'
import { roleReader } from '../../shared/level/cellRoles'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { onGrid } from '../../shared/level/ownGrid'
import { ROLE_BIT } from '../../shared/level/role'
import { roleOfTile } from '../../shared/level/tileRoles'
import type { Editor } from '../editor/Editor'
import { gridOfTool, paneOnGrid } from '../editor/gridInHand'
import type { Pane } from '../editor/pane'
import { pointerState, type Ghost } from '../editor/pointer'
import { useActiveTool, useEditor, useEditorState } from '../editor/useEditor'
import { GhostTiles } from './GhostTiles'
import type { PanePicture } from './PanePicture'

/** A larger ghost would slow the pointer, and says no more than its first cells do. */
const MAX_GHOST_CELLS = 4096

function inLevel(editor: Editor, ghost: Ghost): Ghost {
  const level = onGrid(editor.shownLevel, gridOfTool(editor))
  return ghost.slice(0, MAX_GHOST_CELLS).flatMap((part) => {
    const cell = cellInLevel(level, part)
    return cell ? [{ ...part, ...cell }] : []
  })
}

/** A cell is marked where the eye finds it: on top, if it is or is about to be a wall. */
function outlineOf(editor: Editor, { view, camera }: Pane, cell: Point, painted = 0): Point[] {
  const level = onGrid(editor.shownLevel, gridOfTool(editor))
  const raised = painted
    ? roleOfTile(level, painted) === 'wall'
    : (roleReader(level).at(cell.x, cell.y) & ROLE_BIT.wall) !== 0
  return view.outline(cell, camera, raised ? 1 : 0)
}

/** The hovered cell and the brush's ghost. */
export function CursorOverlay({ pane: whole, picture }: { pane: Pane; picture: PanePicture }): ReactNode {
  const editor = useEditor()
  const { hovered: levelCell, ownCell, ghost } = useEditorState(pointerState)
  const grid = gridOfTool(editor)
  const hovered = grid ? ownCell : levelCell
  const pane = useMemo(() => paneOnGrid(whole, editor.level, grid), [whole, editor, grid])
  const { hidesCell } = useActiveTool()
  const cells = useMemo(() => inLevel(editor, ghost), [ghost, editor])
  const blanks = cells.filter(({ cell }) => !cell)
  const painted = cells.find(({ x, y }) => x === hovered?.x && y === hovered.y)?.cell
  const points =
    hovered && !hidesCell ? outlineOf(editor, pane, hovered, painted).flatMap(({ x, y }) => [x, y]) : []
  return (
    <>
      <GhostTiles pane={pane} picture={picture} cells={cells} grid={grid} />
      {blanks.length > 0 && (
        <Shape
          fill="#ffffff38"
          sceneFunc={(context, shape) => {
            context.beginPath()
            for (const cell of blanks) {
              outlineOf(editor, pane, cell).forEach(({ x, y }, i) =>
                i ? context.lineTo(x, y) : context.moveTo(x, y),
              )
              context.closePath()
            }
            context.fillShape(shape)
          }}
        />
      )}
      {points.length > 0 && (
        <>
          <Line points={points} closed stroke="#000000a0" strokeWidth={3.5} lineJoin="round" />
          <Line points={points} closed stroke="#ffd98a" strokeWidth={1.5} lineJoin="round" />
        </>
      )}
    </>
  )
}
