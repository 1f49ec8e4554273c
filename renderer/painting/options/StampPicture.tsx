import { useEffect, useRef, type ReactNode } from 'react'
import type { Stamp } from '../../../shared/edit/paint/paint'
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
import { useEditorState } from '../../editor/useEditor'
import { canvasContext } from '../../widgets/canvasContext'
import { drawTile } from '../../widgets/drawTile'

/** Of a larger stamp, the top left corner shows. */
const MOST_CELLS_A_SIDE = 14

function drawStamp(
  context: CanvasRenderingContext2D,
  images: Parameters<typeof drawTile>[1],
  stamp: Stamp,
  size: number,
): void {
  const [columns, rows] = [
    Math.min(stamp.width, MOST_CELLS_A_SIDE),
    Math.min(stamp.height, MOST_CELLS_A_SIDE),
  ]
  const side = size / Math.max(columns, rows)
  const box = { x: -side / 2, y: -side / 2, width: side, height: side }
  for (const { cells } of stamp.planes) {
    const draw = (cell: Cell, x: number, y: number): void => {
      const tileset = x < columns && y < rows && tilesetOf(stamp, cell)
      if (!tileset) return
      context.save()
      context.translate(size / 2 + (x + 0.5 - columns / 2) * side, size / 2 + (y + 0.5 - rows / 2) * side)
      context.scale(cell & FLIP_HORIZONTAL ? -1 : 1, cell & FLIP_VERTICAL ? -1 : 1)
      if (cell & FLIP_DIAGONAL) context.transform(0, 1, 1, 0, 0, 0)
      drawTile(context, images, tileset, tileIdOf(cell), box)
      context.restore()
    }
    forEachCell(cells, (cell, x, y) => tilesIn(stamp, cell).forEach((tile) => draw(tile.cell, x, y)))
  }
}

export function StampPicture({ stamp, size }: { readonly stamp: Stamp; readonly size: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const images = useEditorState(imagesState)
  useEffect(() => {
    drawStamp(canvasContext(canvas.current!, { width: size, height: size }), images, stamp, size)
  }, [images, stamp, size])
  return <canvas ref={canvas} aria-hidden style={{ width: size, height: size }} />
}
