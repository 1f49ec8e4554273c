import type { ShownObject } from '../../../shared/edit/objects/shownObjects'
import { boundsOfPoints } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import { hasPoints } from '../../../shared/level/objectOutline'
import type { Pane } from '../../editor/pane'
import { drawText } from './drawText'
import { cssColor, fillFaintly, PLAIN, strokeCased, trace, traceDot, type Context } from './pens'

export interface ShapeLook {
  /** The layer that isn't dimmed, if the others are. */
  readonly focusLayer: number | undefined
  /** An object tool is in hand, so tiles and text show their boxes too. */
  readonly showsBoxes: boolean
}

const DIMMED_OPACITY = 0.3
export const REPEAT_OPACITY = 0.4
const POINT_RADIUS = 4.5

/** More names than this can't be read, and more shapes than this are drawn as plain thin lines. */
const MOST_NAMES = 150
const MOST_IN_FULL = 600

/** A path's cost grows faster than its length, so large batches are cut up. */
const BATCH_SIZE = 64

/** Names are left out when a cell is smaller than this on screen. */
const SMALLEST_NAMED_CELL = 10

function opacityOf({ placed, repeated }: ShownObject, { focusLayer }: ShapeLook): number {
  const dimmed =
    focusLayer !== undefined && ![placed.layer, ...placed.groups].some(({ id }) => id === focusLayer)
  return placed.opacity * (dimmed ? DIMMED_OPACITY : 1) * (repeated ? REPEAT_OPACITY : 1)
}

function colorOf({ type, placed }: ShownObject): string {
  return cssColor(type?.color || placed.layer.color || PLAIN)
}

/** A point that wears a tile is outlined by that tile's box. */
export function traceObject(context: Context, { outline, figure }: ShownObject): void {
  if (outline.length > 1) trace(context, outline)
  else if (figure) context.rect(figure.x, figure.y, figure.width, figure.height)
  else traceDot(context, outline[0]!, POINT_RADIUS)
}

function drawInFull(context: Context, shown: ShownObject): void {
  const { object, outline, pictured } = shown
  const color = colorOf(shown)
  const isBox = pictured || object.shape === 'text'
  context.beginPath()
  if (!isBox && object.shape !== 'polyline') {
    if (outline.length > 1) trace(context, outline, true)
    else traceDot(context, outline[0]!, POINT_RADIUS)
    fillFaintly(context, color, outline.length > 1 ? 0.16 : 1)
    context.beginPath()
  }
  traceObject(context, shown)
  if (object.shape === 'polyline' && !outline[0]!.far) traceDot(context, outline[0]!, 2)
  if (isBox) context.globalAlpha *= 0.6
  strokeCased(context, color, isBox ? 1 : 1.5)
}

function drawCrowd(context: Context, crowd: readonly ShownObject[], look: ShapeLook): void {
  context.lineWidth = 1
  let style = ''
  let count = 0
  context.beginPath()
  for (const shown of crowd) {
    const [color, opacity] = [colorOf(shown), opacityOf(shown, look)]
    if (style !== color + opacity || ++count % BATCH_SIZE === 0) {
      context.stroke()
      context.beginPath()
      style = color + opacity
      context.strokeStyle = color
      context.globalAlpha = opacity
    }
    const [first, second] = shown.outline
    if (second) trace(context, shown.outline)
    else context.rect(first!.x - 2, first!.y - 2, 4, 4)
  }
  context.stroke()
}

/** The object's name, else its type, on a tag above it. */
export function drawName(context: Context, shown: ShownObject): void {
  const { object, outline, figure } = shown
  const text = (object.name || object.className || '').slice(0, 40)
  if (!text) return
  const points = outline.filter(({ far }) => !far)
  const box = boundsOfPoints(points)
  // The middle of a crooked shape's top may be far from any part of it.
  const peak = hasPoints(object) ? boundsOfPoints(points.filter((point) => point.y === box.y)) : box
  const x = peak.x + peak.width / 2
  const y = Math.min(box.y, figure?.y ?? Infinity) - (outline.length === 1 && !figure ? 17 : 12)
  context.font = '500 11px Inter, sans-serif'
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  const width = context.measureText(text).width + 10
  context.beginPath()
  context.roundRect(x - width / 2, y - 8, width, 16, 4)
  context.fillStyle = '#141416d8'
  context.fill()
  context.fillStyle = '#ffffff'
  context.fillText(text, x, y + 0.5)
}

export function drawShapes(
  context: Context,
  level: Level,
  pane: Pane,
  all: readonly ShownObject[],
  look: ShapeLook,
): void {
  const visible = all.filter(({ object }) => object.visible)
  const each = (list: readonly ShownObject[], draw: (shown: ShownObject) => void): void => {
    for (const shown of list) {
      context.globalAlpha = opacityOf(shown, look)
      draw(shown)
    }
  }
  const outlined = visible.filter(
    ({ object, pictured }) => look.showsBoxes || !(pictured || object.shape === 'text'),
  )
  context.lineJoin = 'round'
  if (outlined.length > MOST_IN_FULL) drawCrowd(context, outlined, look)
  else each(outlined, (shown) => drawInFull(context, shown))
  each(
    visible.filter(({ object }) => object.shape === 'text'),
    (shown) => drawText(context, level, pane, shown),
  )
  context.globalAlpha = 1
}

export function drawNames(
  context: Context,
  level: Level,
  pane: Pane,
  all: readonly ShownObject[],
  look: ShapeLook,
): void {
  if (level.tileHeight * pane.camera.zoom < SMALLEST_NAMED_CELL) return
  const named = all.filter(
    ({ object, repeated, pictured }) =>
      object.visible && !repeated && (object.name || (object.className && !pictured)),
  )
  if (named.length > MOST_NAMES) return
  for (const shown of named) {
    context.globalAlpha = opacityOf(shown, look)
    drawName(context, shown)
  }
  context.globalAlpha = 1
}
