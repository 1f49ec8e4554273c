import { pixelsPerTurn } from '../../../shared/edit/objects/objectSpace'
import { PIECES_PER_TURN, projectPixel } from '../../../shared/edit/objects/projectPixels'
import type { ShownObject } from '../../../shared/edit/objects/shownObjects'
import { wrapText, type TextLine } from '../../../shared/edit/objects/wrapText'
import { clamp, type Rect } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import type { TextStyle } from '../../../shared/level/levelObject'
import type { Pane } from '../../editor/pane'
import { cssColor, type Context } from './pens'

const LINE_HEIGHT = 1.2
const ACROSS = { left: 0, justify: 0, center: 0.5, right: 1 }
const DOWN = { top: 0, center: 0.5, bottom: 1 }
const GENERIC_FAMILIES = new Set(['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui'])

function fontOf({ italic, bold, pixelSize, fontFamily }: TextStyle): string {
  const family = GENERIC_FAMILIES.has(fontFamily) ? fontFamily : `${JSON.stringify(fontFamily)}, sans-serif`
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${pixelSize}px ${family}`
}

function drawLines(context: Context, lines: readonly TextLine[], style: TextStyle, box: Rect): void {
  const { pixelSize } = style
  const top = (box.height - lines.length * pixelSize * LINE_HEIGHT) * DOWN[style.verticalAlign]
  lines.forEach(({ text, wrapped }, index) => {
    context.wordSpacing = '0px'
    if (wrapped && style.horizontalAlign === 'justify' && text.includes(' ')) {
      context.wordSpacing = `${(box.width - context.measureText(text).width) / (text.split(' ').length - 1)}px`
    }
    const { width } = context.measureText(text)
    const x = (box.width - width) * ACROSS[style.horizontalAlign]
    const y = top + (index * LINE_HEIGHT + 0.95) * pixelSize
    context.fillText(text, x, y)
    if (style.underline) context.fillRect(x, y + pixelSize * 0.1, width, pixelSize / 14)
    if (style.strikeout) context.fillRect(x, y - pixelSize * 0.3, width, pixelSize / 14)
  })
}

/** Text lies in its object's box. On the tower it is drawn in upright slices, each of them flat. */
export function drawText(context: Context, level: Level, pane: Pane, { object, space }: ShownObject): void {
  if (object.shape !== 'text') return
  const { style } = object
  const { box } = space
  context.font = fontOf(style)
  context.fillStyle = cssColor(style.color)
  context.textAlign = 'left'
  context.textBaseline = 'alphabetic'
  const lines = wrapText(
    object.text,
    (style.wrap && box.width) || Infinity,
    (t) => context.measureText(t).width,
  )
  const pieces = pane.view.round ? (box.width / pixelsPerTurn(level)) * PIECES_PER_TURN : 1
  const count = clamp(Math.ceil(pieces), 1, PIECES_PER_TURN)
  const width = (box.width || 1) / count
  const height = box.height || 1
  for (let left = 0, slice = 0; slice < count; slice++, left += width) {
    const at = (x: number, y: number): ReturnType<typeof projectPixel> =>
      projectPixel({ ...pane, lift: space.lift }, space.toPixel({ x, y }))
    const [origin, across, down] = [at(left, 0), at(left + width, 0), at(left, height)]
    if (origin.far || across.far) continue
    context.save()
    context.transform(
      (across.x - origin.x) / width,
      (across.y - origin.y) / width,
      (down.x - origin.x) / height,
      (down.y - origin.y) / height,
      origin.x,
      origin.y,
    )
    if (box.width > 0 && box.height > 0) {
      context.beginPath()
      context.rect(0, 0, width, height)
      context.clip()
    }
    context.translate(-left, 0)
    drawLines(context, lines, style, box)
    context.restore()
  }
}
