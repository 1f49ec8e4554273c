import { panCamera, zoomCamera } from '../../shared/views/camera'
import type { ScreenPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { moveCamera } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { wheelMove } from '../widgets/wheelMove'

export function wheelCamera(editor: Editor, viewId: ViewId, event: WheelEvent, at: ScreenPoint): void {
  const move = wheelMove(event)
  moveCamera(editor, viewId, (view, camera) =>
    'factor' in move
      ? zoomCamera(view, camera, camera.zoom * move.factor, at)
      : panCamera(view, camera, move),
  )
}
