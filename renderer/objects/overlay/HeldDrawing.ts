import type { Size } from '../../../shared/level/geometry'
import type { Context } from './pens'

/** Keeps a pane-sized drawing, since the overlays are all drawn again whenever the cursor moves. */
export class HeldDrawing {
  readonly #canvas = document.createElement('canvas')
  #inputs: readonly unknown[] = []

  /** Calls `paint` only if one of `inputs` has changed. */
  show(on: Context, size: Size, inputs: readonly unknown[], paint: (context: Context) => void): void {
    const canvas = this.#canvas
    const ratio = devicePixelRatio
    const [width, height] = [Math.ceil(size.width * ratio), Math.ceil(size.height * ratio)]
    if (width === 0 || height === 0) return
    const all = [width, height, ...inputs]
    if (all.some((input, i) => input !== this.#inputs[i])) {
      this.#inputs = all
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      const context = canvas.getContext('2d')!
      context.reset()
      context.scale(ratio, ratio)
      paint(context)
    }
    on.drawImage(canvas, 0, 0, width / ratio, height / ratio)
  }
}
