import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { simplifyPaint, stampFromRows, type Paint, type Stamp } from '../../../shared/edit/paint/paint'
import { wangTilesOf } from '../../../shared/edit/terrain/WangTiles'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  tileIdOf,
  type Cell,
} from '../../../shared/level/cell'
import { forEachCell } from '../../../shared/level/cellGrid'
import { tilesIn } from '../../../shared/level/stacks'
import { tilesetOf } from '../../../shared/level/tileRoles'
import { imagesState } from '../../editor/images'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { canvasContext } from '../../widgets/canvasContext'
import { drawTile } from '../../widgets/drawTile'
import { brushState } from '../brush'
import { refreshed } from '../heldPaint'
import { describePaint } from './describePaint'
import styles from './PaintPreview.module.css'

const SIZE = 28
/** Of a larger stamp, the top left corner shows. */
const MOST_CELLS_A_SIDE = 14

function asStamp(chosen: Paint): Stamp {
  const paint = simplifyPaint(chosen)
  if (paint.kind === 'stamp') return paint
  const cell = wangTilesOf(paint.tilesets[0])[paint.wangSetIndex]?.solid(paint.colour)(0, 0)
  return stampFromRows([[cell ?? 0]], paint.tilesets)
}

function drawStamp(
  context: CanvasRenderingContext2D,
  images: Parameters<typeof drawTile>[1],
  stamp: Stamp,
): void {
  const [columns, rows] = [
    Math.min(stamp.width, MOST_CELLS_A_SIDE),
    Math.min(stamp.height, MOST_CELLS_A_SIDE),
  ]
  const side = SIZE / Math.max(columns, rows)
  const box = { x: -side / 2, y: -side / 2, width: side, height: side }
  for (const { cells } of stamp.planes) {
    const draw = (cell: Cell, x: number, y: number): void => {
      const tileset = x < columns && y < rows && tilesetOf(stamp, cell)
      if (!tileset) return
      context.save()
      context.translate(SIZE / 2 + (x + 0.5 - columns / 2) * side, SIZE / 2 + (y + 0.5 - rows / 2) * side)
      context.scale(cell & FLIP_HORIZONTAL ? -1 : 1, cell & FLIP_VERTICAL ? -1 : 1)
      if (cell & FLIP_DIAGONAL) context.transform(0, 1, 1, 0, 0, 0)
      drawTile(context, images, tileset, tileIdOf(cell), box)
      context.restore()
    }
    forEachCell(cells, (cell, x, y) => tilesIn(stamp, cell).forEach((tile) => draw(tile.cell, x, y)))
  }
}

/** What is in hand, as it is flipped and turned: the palette may be showing another tileset. */
export function PaintPreview(): ReactNode {
  const editor = useEditor()
  const canvas = useRef<HTMLCanvasElement>(null)
  const images = useEditorState(imagesState)
  const held = useEditorState(brushState, (brush) => brush[brush.uses])
  const random = useEditorState(brushState, (brush) => brush.random)
  const tilesets = useLevel((level) => level.tilesets)
  const paint = useMemo(() => tilesets && refreshed<Paint>(editor, held), [held, tilesets, editor])
  useEffect(() => {
    drawStamp(canvasContext(canvas.current!, { width: SIZE, height: SIZE }), images, asStamp(paint))
  }, [images, paint])
  const name = describePaint(paint, random)
  return (
    <span className={styles.preview} title={`Painting with: ${name}`}>
      <canvas ref={canvas} aria-hidden style={{ width: SIZE, height: SIZE }} />
      <span>{name}</span>
    </span>
  )
}
