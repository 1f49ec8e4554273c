import type { Rect } from '../../shared/level/geometry'
import type { Role } from '../../shared/level/role'

interface RoleBadge {
  readonly sign: string
  readonly color: string
}

export const BADGE_INK = '#17130a'

export const ROLE_BADGES: Readonly<Record<Role, RoleBadge>> = {
  floor: { sign: 'F', color: '#b9dd8f' },
  wall: { sign: 'W', color: '#ffab91' },
  water: { sign: '≈', color: '#8fd0ff' },
  ramp: { sign: 'R', color: '#d9e37f' },
  prop: { sign: 'P', color: '#7fdcb4' },
  ladder: { sign: 'L', color: '#e6c39a' },
  coin: { sign: 'C', color: '#ffdd66' },
  start: { sign: 'S', color: '#ffffff' },
  exit: { sign: 'E', color: '#ffffff' },
  block: { sign: 'B', color: '#e2b6ff' },
  fly: { sign: 'Y', color: '#e2b6ff' },
  slime: { sign: 'M', color: '#e2b6ff' },
  snail: { sign: 'N', color: '#e2b6ff' },
  key: { sign: 'K', color: '#ffc46b' },
  door: { sign: 'D', color: '#ffc46b' },
  smallKey: { sign: 'k', color: '#d5dbe6' },
  lock: { sign: 'L', color: '#d5dbe6' },
  switch: { sign: 'S', color: '#8fe3e0' },
  toggle: { sign: 'T', color: '#8fe3e0' },
  teleport: { sign: 'O', color: '#b9b3ff' },
  hazard: { sign: '^', color: '#ff9aa8' },
  checkpoint: { sign: '!', color: '#ffffff' },
  oneWay: { sign: '=', color: '#ffab91' },
  slopeUp: { sign: '/', color: '#ffab91' },
  slopeDown: { sign: '\\', color: '#ffab91' },
  spring: { sign: '↑', color: '#e6c39a' },
  doubleJump: { sign: '2', color: '#a8f0c0' },
  wallJump: { sign: 'J', color: '#a8f0c0' },
  dash: { sign: '»', color: '#a8f0c0' },
  tunnel: { sign: '∩', color: '#b9b3ff' },
  lift: { sign: '↕', color: '#ffd08a' },
  crumble: { sign: '%', color: '#ffd08a' },
  blink: { sign: '*', color: '#ffd08a' },
  slippery: { sign: '~', color: '#c8ecff' },
  conveyLeft: { sign: '←', color: '#ffd08a' },
  conveyRight: { sign: '→', color: '#ffd08a' },
  none: { sign: '–', color: '#c4c4cc' },
}

/** Below this width of tile, a badge would hide the art. */
const SMALLEST_BADGED = 15

/** Draws a badge in the top left corner of a tile's box, or its top right. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  { sign, color }: RoleBadge,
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
