import type { Rect } from '../../../shared/level/geometry'
import type { PiecePart } from '../../../shared/level/piece'
import { BADGE_INK } from '../../tiles/roleBadges'

/** A tile's share of the frame around its piece. */
export function drawPieceFrame(context: CanvasRenderingContext2D, part: PiecePart, box: Rect): void {
  const { x, y, width, height } = box
  const bars = (thickness: number): void => {
    if (part.x === 0) context.fillRect(x, y, thickness, height)
    if (part.y === 0) context.fillRect(x, y, width, thickness)
    if (part.x === part.width - 1) context.fillRect(x + width - thickness, y, thickness, height)
    if (part.y === part.height - 1) context.fillRect(x, y + height - thickness, width, thickness)
  }
  context.fillStyle = BADGE_INK
  bars(3)
  context.fillStyle = '#ffffff'
  bars(2)
}
