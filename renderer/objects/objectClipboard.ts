import { create } from 'zustand'
import { removeObjects } from '../../shared/edit/objects/changeObjects'
import { copyObjects, pasteObjects, type ObjectClip } from '../../shared/edit/objects/objectClip'
import { placeInBox } from '../../shared/edit/objects/objectOutline'
import { ORIGIN } from '../../shared/edit/objects/pointMaths'
import { middlePixel } from '../../shared/edit/objects/projectPixels'
import { middleOf } from '../../shared/edit/objects/transformObjects'
import { boundsOfPoints, type Point } from '../../shared/level/geometry'
import { cellAtPixel } from '../../shared/level/stagger'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import { paneOf } from '../editor/cameras'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { usePanes } from '../editor/panes'
import { usePointer } from '../editor/pointer'
import { refreshed } from '../painting/heldPaint'
import { useClipboard } from '../selection/clipboard'
import { addAndSelect } from './objectActions'
import { editObjects, selectedIds, stepLabel, useObjectWork } from './objectWork'

interface Copied extends ObjectClip {
  readonly documentId: string
  /** Its level is still its home after being closed and opened again. */
  readonly path: string | undefined
  readonly middle: Point
}

export const useObjectClipboard = create<{ copied: Copied | null }>(() => ({ copied: null }))

// To the user there is one clipboard: whatever was copied last, cells or objects, is what is pasted.
useClipboard.subscribe(({ copied }, before) => {
  if (copied && copied !== before.copied) useObjectClipboard.setState({ copied: null })
})

function takeCopy(): Copied {
  const level = currentLevel()
  const clip = copyObjects(level, selectedIds())
  const middle = placeInBox(boundsOfPoints(clip.objects.map((object) => middleOf(level, object))))
  return { ...clip, middle, documentId: activeDocument().id, path: activeDocument().file?.path }
}

function keep(copied: Copied): void {
  useClipboard.setState({ copied: null })
  useObjectClipboard.setState({ copied })
}

export function copySelected(): void {
  keep(takeCopy())
}

export function cutSelected(): void {
  const copied = takeCopy()
  if (editObjects(stepLabel('Cut'), (level) => removeObjects(level, selectedIds()))) keep(copied)
}

/** To the right-click, the pointer or else the pane's middle, in whole cells so that what was on the grid stays on it. */
function travelFrom(middle: Point): Point {
  const level = currentLevel()
  const from = cellAtPixel(level, middle)
  const pane = paneOf(usePanes.getState().active)
  const to =
    useObjectWork.getState().menuCell ??
    usePointer.getState().hovered ??
    cellAtPixel(level, middlePixel(pane))
  const column = pane.view.id === 'tower' ? to.x - Math.floor(to.x / level.width) * level.width : to.x
  const { width, height } = pixelsPerCell(level)
  return { x: (column - from.x) * width, y: (to.y - from.y) * height }
}

export function pasteCopied(where: 'pointer' | 'inPlace'): void {
  const copied = refreshed(useObjectClipboard.getState().copied!)
  const { id, file, target } = activeDocument()
  const atHome = copied.documentId === id || (copied.path !== undefined && copied.path === file?.path)
  const by = where === 'inPlace' ? ORIGIN : travelFrom(copied.middle)
  addAndSelect(stepLabel('Paste', copied.objects.length), (level) =>
    pasteObjects(level, copied, { target, by, atHome }),
  )
}
