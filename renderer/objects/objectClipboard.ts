import { deleteObjects } from '../../shared/edit/objects/changeObjects'
import { copyObjects, pasteObjects, type ObjectClip } from '../../shared/edit/objects/objectClip'
import { ORIGIN } from '../../shared/edit/objects/pointMaths'
import { middlePixel } from '../../shared/edit/objects/projectPixels'
import { middleOf } from '../../shared/edit/objects/transformObjects'
import { boundsOfPoints, type Point } from '../../shared/level/geometry'
import { placeInBox } from '../../shared/level/objectOutline'
import { cellAtPixel } from '../../shared/level/stagger'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { activePane } from '../editor/panes'
import { pointerState } from '../editor/pointer'
import { refreshed } from '../painting/heldPaint'
import { clipboardState } from '../selection/clipboard'
import { addAndSelect } from './objectActions'
import { editObjects, objectWorkState, selectedIds, stepLabel } from './objectWork'

export interface CopiedObjects extends ObjectClip {
  /** Unless it came from another window. */
  readonly documentId?: string
  /** Its level is still its home after being closed and opened again. */
  readonly path: string | undefined
  readonly middle: Point
}

export const objectClipboardState = defineState<{ copied: CopiedObjects | null }>(() => ({ copied: null }))

function takeCopy(editor: Editor): CopiedObjects {
  const level = editor.level
  const clip = copyObjects(level, selectedIds(editor))
  const middle = placeInBox(boundsOfPoints(clip.objects.map((object) => middleOf(level, object))))
  return { ...clip, middle, documentId: editor.document.id, path: editor.document.file?.path }
}

function keep(editor: Editor, copied: CopiedObjects): void {
  editor.set(clipboardState, { copied: null })
  editor.set(objectClipboardState, { copied })
}

export function copySelected(editor: Editor): void {
  keep(editor, takeCopy(editor))
}

export function cutSelected(editor: Editor): void {
  const copied = takeCopy(editor)
  if (editObjects(editor, stepLabel(editor, 'Cut'), (level) => deleteObjects(level, selectedIds(editor))))
    keep(editor, copied)
}

/** To the right-click, the pointer or else the pane's middle, in whole cells so that what was on the grid stays on it. */
function travelFrom(editor: Editor, middle: Point): Point {
  const level = editor.level
  const from = cellAtPixel(level, middle)
  const pane = activePane(editor)
  const to =
    editor.get(objectWorkState).menuCell ??
    editor.get(pointerState).hovered ??
    cellAtPixel(level, middlePixel(pane))
  const column = pane.view.round ? to.x - Math.floor(to.x / level.width) * level.width : to.x
  const { width, height } = pixelsPerCell(level)
  return { x: (column - from.x) * width, y: (to.y - from.y) * height }
}

export function pasteCopied(editor: Editor, where: 'pointer' | 'inPlace'): void {
  const copied = refreshed(editor, editor.get(objectClipboardState).copied!)
  const { id, file, target } = editor.document
  const atHome = copied.documentId === id || (copied.path !== undefined && copied.path === file?.path)
  const by = where === 'inPlace' ? ORIGIN : travelFrom(editor, copied.middle)
  addAndSelect(editor, stepLabel(editor, 'Paste', copied.objects.length), (level) =>
    pasteObjects(level, copied, { target, by, atHome }),
  )
}
