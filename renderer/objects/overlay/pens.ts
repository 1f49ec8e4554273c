import type { SeenPoint } from '../../../shared/edit/objects/projectPixels'
import type { Point } from '../../../shared/level/geometry'

export type Context = CanvasRenderingContext2D

/** The same in both themes, since they are drawn over the level's art. */
export const SELECTED = '#ffd98a'
const CASING = '#000000a0'
export const PLAIN = '#8fc7ff'

/** Levels put the alpha first, and CSS last. */
export function cssColor(color: string): string {
  return color.length === 9 ? `#${color.slice(3)}${color.slice(1, 3)}` : color
}

/** Leaves out what runs behind the tower, unless it is `whole`, as a fill needs. */
export function trace(context: Context, points: readonly SeenPoint[], whole = false): void {
  points.forEach(({ x, y, far }, i) => {
    if (i === 0 || (!whole && far && points[i - 1]!.far)) context.moveTo(x, y)
    else context.lineTo(x, y)
  })
}

export function traceDot(context: Context, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y)
  context.arc(x, y, radius, 0, 2 * Math.PI)
}

/** A dark casing keeps a line visible on any art. */
export function strokeCased(context: Context, color: string, width = 1.5): void {
  context.strokeStyle = CASING
  context.lineWidth = width + 2
  context.stroke()
  context.strokeStyle = color
  context.lineWidth = width
  context.stroke()
}

export function fillFaintly(context: Context, color: string, opacity: number): void {
  context.save()
  context.globalAlpha *= opacity
  context.fillStyle = color
  context.fill()
  context.restore()
}
