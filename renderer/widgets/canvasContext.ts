import type { Size } from '../../shared/level/geometry'

/** Sizes and clears a canvas for the screen's pixel ratio, and gives a context that draws in CSS pixels. */
export function canvasContext(canvas: HTMLCanvasElement, { width, height }: Size): CanvasRenderingContext2D {
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)]
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down })
  const context = canvas.getContext('2d')!
  context.reset()
  context.scale(devicePixelRatio, devicePixelRatio)
  return context
}

/** A colour of the theme, such as `--accent`. */
export function themeColor(token: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(token)
}
