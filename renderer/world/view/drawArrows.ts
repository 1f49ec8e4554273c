import { between, distance, minus, plus, turned } from '../../../shared/edit/objects/pointMaths'
import { boundsOfPoints, growRect, intersectRects, type Point } from '../../../shared/level/geometry'
import type { Camera } from '../../../shared/views/spaces'
import { PLAIN, SELECTED, strokeCased, traceDot } from '../../objects/overlay/pens'
import { drawPill, type Context, type Inks } from './pens'
import { toScreen } from './worldCamera'
import type { Arrow } from './worldLinks'

/** More than these would hide the levels. Those of the selected levels come first. */
const MOST_ARROWS = 150
const HEAD_LENGTH = 9
/** How far an arrow bows, as a share of its length. */
const BOW = 0.18

function traceHead(context: Context, tip: Point, toward: Point, length: number): void {
  const back = minus(between(tip, toward, length / distance(tip, toward)), tip)
  const [left, right] = [plus(tip, turned(back, 28)), plus(tip, turned(back, -28))]
  context.moveTo(left.x, left.y)
  context.lineTo(tip.x, tip.y)
  context.lineTo(right.x, right.y)
}

function drawCurve(context: Context, from: Point, to: Point, isMutual: boolean, color: string): void {
  const middle = between(from, to, 0.5)
  const bend = { x: middle.x + (to.y - from.y) * BOW, y: middle.y - (to.x - from.x) * BOW }
  const head = Math.min(HEAD_LENGTH, distance(from, to) / 3)
  context.beginPath()
  context.moveTo(from.x, from.y)
  context.quadraticCurveTo(bend.x, bend.y, to.x, to.y)
  traceHead(context, to, bend, head)
  if (isMutual) traceHead(context, from, bend, head)
  else traceDot(context, from, 2)
  strokeCased(context, color)
}

/** `lit` holds the levels whose arrows stand out. */
export function drawArrows(
  context: Context,
  arrows: readonly Arrow[],
  camera: Camera,
  { inks, lit, hasCaptions }: { inks: Inks; lit: ReadonlySet<string>; hasCaptions: (id: string) => boolean },
): void {
  const isLit = ({ levels }: Arrow): boolean => levels.some((id) => lit.has(id))
  const viewport = { ...camera, x: 0, y: 0 }
  const seen = arrows.flatMap((arrow) => {
    const [from, to] = [toScreen(arrow.from, camera), toScreen(arrow.to ?? arrow.from, camera)]
    const reach = growRect(boundsOfPoints([from, to]), 1 + BOW * distance(from, to))
    return intersectRects(reach, viewport) ? [{ arrow, from, to }] : []
  })
  const chosen = [...seen.filter(({ arrow }) => isLit(arrow)), ...seen.filter(({ arrow }) => !isLit(arrow))]
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' })
  for (const { arrow, from, to } of chosen.slice(0, MOST_ARROWS).toReversed()) {
    const color = arrow.isBroken ? inks.danger : isLit(arrow) ? SELECTED : PLAIN
    if (distance(from, to) > 1) {
      drawCurve(context, from, to, arrow.isMutual ?? false, color)
      continue
    }
    context.beginPath()
    traceDot(context, from, 4)
    strokeCased(context, color)
    if (arrow.caption && hasCaptions(arrow.levels[0])) {
      const style = { fill: inks.panel, ink: arrow.isBroken ? inks.danger : inks.text, anchor: 0.5 }
      drawPill(context, arrow.caption, { x: from.x, y: from.y + 9 }, style)
    }
  }
  context.lineCap = 'butt'
}
