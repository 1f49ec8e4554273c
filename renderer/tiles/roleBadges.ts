import type { Rect } from '../../shared/level/geometry'
import type { Role } from '../../shared/level/role'

interface RoleBadge {
  readonly title: string
  readonly sign: string
  readonly color: string
}

export const BADGE_INK = '#17130a'

export const ROLE_BADGES: Readonly<Record<Role, RoleBadge>> = {
  floor: { title: 'Floor', sign: 'F', color: '#b9dd8f' },
  wall: { title: 'Wall', sign: 'W', color: '#ffab91' },
  water: { title: 'Water', sign: '≈', color: '#8fd0ff' },
  ramp: { title: 'Ramp', sign: 'R', color: '#d9e37f' },
  prop: { title: 'Prop', sign: 'P', color: '#7fdcb4' },
  ladder: { title: 'Ladder', sign: 'L', color: '#e6c39a' },
  coin: { title: 'Coin', sign: 'C', color: '#ffdd66' },
  start: { title: 'Start', sign: 'S', color: '#ffffff' },
  exit: { title: 'Exit', sign: 'E', color: '#ffffff' },
  block: { title: 'Block', sign: 'B', color: '#e2b6ff' },
  fly: { title: 'Fly', sign: 'Y', color: '#e2b6ff' },
  slime: { title: 'Slime', sign: 'M', color: '#e2b6ff' },
  snail: { title: 'Snail', sign: 'N', color: '#e2b6ff' },
  none: { title: 'None', sign: '–', color: '#c4c4cc' },
}

/** Below this width of tile, a badge would hide the art. */
const SMALLEST_BADGED = 15

/** Draws a badge in the top left corner of a tile's box, or its top right. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  { sign, color }: Omit<RoleBadge, 'title'>,
  box: Rect,
  side: 'left' | 'right' = 'left',
): void {
  if (box.width < SMALLEST_BADGED) return
  const size = box.width < 28 ? 8 : box.width < 48 ? 11 : 14
  const x = side === 'left' ? box.x + 1 : box.x + box.width - size - 1
  context.fillStyle = color
  context.beginPath()
  context.roundRect(x, box.y + 1, size, size, size / 4)
  context.fill()
  context.fillStyle = BADGE_INK
  context.font = `700 ${size * 0.75}px Inter`
  context.textAlign = 'center'
  context.textBaseline = 'alphabetic'
  context.fillText(sign, x + size / 2, box.y + 1 + size * 0.78)
}
