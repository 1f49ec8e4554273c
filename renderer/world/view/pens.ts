import type { Point, Rect } from '../../../shared/level/geometry'
import { themeColor } from '../../widgets/canvasContext'

export type Context = CanvasRenderingContext2D

const TOKENS = {
  canvas: '--canvas',
  board: '--canvas-board',
  panel: '--panel',
  border: '--border',
  strongEdge: '--control-edge',
  text: '--text',
  muted: '--text-muted',
  accent: '--accent',
  onAccent: '--on-accent',
  focus: '--focus',
  danger: '--danger',
  dangerSoft: '--danger-soft',
  font: '--font',
} as const

export type Inks = Readonly<Record<keyof typeof TOKENS, string>>

export function readInks(): Inks {
  return Object.fromEntries(Object.entries(TOKENS).map(([name, token]) => [name, themeColor(token)])) as Inks
}

export const PILL_HEIGHT = 18
const PILL_PADDING = 6

/** A shorter stub of a name would only hide the picture. */
const SHORTEST_STUB = 6

/** The text, or as much of it as fits with an ellipsis. */
function clipped(context: Context, text: string, room: number): string {
  const { width } = context.measureText(text)
  if (width <= room) return text
  for (let length = Math.floor((text.length * room) / width); length >= SHORTEST_STUB; length--) {
    const short = `${text.slice(0, length).trimEnd()}…`
    if (context.measureText(short).width <= room) return short
  }
  return ''
}

interface PillStyle {
  readonly fill: string
  readonly ink: string
  /** How much of the pill lies left of its place: 1 ends it there. */
  readonly anchor?: number
  readonly room?: number
}

/** A short text on a rounded patch. Gives its width. */
export function drawPill(
  context: Context,
  text: string,
  at: Point,
  { fill, ink, anchor = 0, room = Infinity }: PillStyle,
): number {
  const shown = clipped(context, text, room - 2 * PILL_PADDING)
  if (shown === '') return 0
  const width = Math.ceil(context.measureText(shown).width) + 2 * PILL_PADDING
  const [x, y] = [Math.round(at.x - anchor * width), Math.round(at.y)]
  context.fillStyle = fill
  context.beginPath()
  context.roundRect(x, y, width, PILL_HEIGHT, 5)
  context.fill()
  context.fillStyle = ink
  context.fillText(shown, x + PILL_PADDING, y + PILL_HEIGHT / 2 + 0.5)
  return width
}

export function setSmallText(context: Context, { font }: Inks): void {
  context.font = `560 11px ${font}`
  context.textBaseline = 'middle'
  context.textAlign = 'left'
}

/** A sharp line along a box's edge. Without a GPU, four fills are far quicker than a stroke. */
export function outline(context: Context, box: Rect, color: string, thickness = 1): void {
  const ratio = devicePixelRatio
  const snap = (at: number): number => Math.round(at * ratio) / ratio
  const line = Math.max(snap(thickness), 1 / ratio)
  const [left, top] = [snap(box.x - line / 2), snap(box.y - line / 2)]
  const [right, bottom] = [snap(box.x + box.width - line / 2), snap(box.y + box.height - line / 2)]
  context.fillStyle = color
  for (const y of [top, bottom]) context.fillRect(left, y, right - left + line, line)
  for (const x of [left, right]) context.fillRect(x, top, line, bottom - top)
}

export function dashedOutline(context: Context, { x, y, width, height }: Rect, color: string): void {
  context.setLineDash([5, 4])
  context.strokeStyle = color
  context.lineWidth = 1
  context.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(width), Math.round(height))
  context.setLineDash([])
}
