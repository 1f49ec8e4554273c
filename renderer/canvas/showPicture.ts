import { paneOf } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { opaqueImageData } from '../widgets/toCanvas'
import { toDevicePixels, type PanePicture } from './PanePicture'

/** Konva's layers can't be opaque, and a canvas that is takes its pixels unconverted and hides what is behind it. */
export function showPicture(editor: Editor, canvas: HTMLCanvasElement, picture: PanePicture): void {
  const { bitmap } = picture.painted!
  const { width, height } = bitmap
  const { ratio } = picture
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` })
  const context = canvas.getContext('2d', { alpha: false })!
  context.putImageData(opaqueImageData(bitmap), 0, 0)
  context.save()
  context.scale(ratio, ratio)
  picture.neighbours.draw(context, toDevicePixels(paneOf(editor, picture.viewId).camera, ratio), bitmap)
  context.restore()
}
