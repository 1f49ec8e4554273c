import { MousePointer2 } from 'lucide-react'
import { handleAt, type Handle } from '../../../shared/edit/objects/objectHandles'
import type { ObjectGroup } from '../../../shared/edit/objects/objectSpace'
import { pathIdOf } from '../../../shared/edit/objects/ownPaths'
import { objectsAt, objectsInBand } from '../../../shared/edit/objects/pickObjects'
import { distance, minus } from '../../../shared/edit/objects/pointMaths'
import { projectPixel } from '../../../shared/edit/objects/projectPixels'
import { boundsOfPoints, modulo } from '../../../shared/level/geometry'
import { placeInBox } from '../../../shared/level/objectOutline'
import type { Editor } from '../../editor/Editor'
import type { Gesture, Tool } from '../../editor/tool'
import type { ToolPointer } from '../../editor/toolPointer'
import { dragPathPoint } from '../motion/pathHandles'
import { deleteObjectsOrPoint } from '../objectActions'
import { SELECT_OBJECTS_ID } from '../objectSettings'
import {
  handlesOf,
  leaveObjectTool,
  objectWorkState,
  selectedGroup,
  selectedIds,
  selectedPolygon,
  selectObjects,
  shownIn,
  toggleSelected,
} from '../objectWork'
import { DRAG_THRESHOLD, handleGesture, moveGesture } from './dragObjects'
import { SelectObjectsOptions } from './objectToolOptions'

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize']

function gripAt(
  editor: Editor,
  { pane, screen }: ToolPointer,
): { group: ObjectGroup; handle: Handle } | null {
  const group = selectedGroup(editor, editor.level, pane)
  const handle = group && handleAt(handlesOf(editor, pane, group), screen)
  return group && handle ? { group, handle } : null
}

function cursorFor({ pane }: ToolPointer, group: ObjectGroup, handle: Handle): string {
  if (handle.kind !== 'resize') return { rotate: 'grab', point: 'pointer', insert: 'copy' }[handle.kind]
  const { x, y } = minus(
    handle.screen,
    projectPixel({ ...pane, lift: group.lift }, group.toPixel(placeInBox(group.box))),
  )
  return RESIZE_CURSORS[modulo(Math.round(Math.atan2(y, x) / (Math.PI / 4)), 4)]!
}

function idsUnder(editor: Editor, { pane, screen }: ToolPointer): number[] {
  const objects = objectsAt(shownIn(editor, pane), screen).map(({ object }) => object)
  // A line is otherwise the likeliest, and a path begins on the thing that follows it.
  const paths = objects.flatMap((object) => pathIdOf(editor.level, object) ?? [])
  return [...new Set(objects.map(({ id }) => id))].sort(
    (a, b) => Number(paths.includes(a)) - Number(paths.includes(b)),
  )
}

function bandGesture(editor: Editor, press: ToolPointer, onClick: () => void): Gesture {
  const kept = press.shift ? selectedIds(editor) : []
  const anchor = press.pane.view.screenToWorld(press.screen, press.pane.camera)
  const cancel = (): void => editor.set(objectWorkState, { band: null })
  return {
    move({ pane, screen }) {
      if (!editor.get(objectWorkState).band && distance(screen, press.screen) < DRAG_THRESHOLD) return
      // The first corner stays on the level if the wheel pans during the drag.
      const rect = boundsOfPoints([
        anchor ? pane.view.worldToScreen(anchor, pane.camera) : press.screen,
        screen,
      ])
      const ids = [...new Set([...kept, ...objectsInBand(shownIn(editor, pane), rect)])]
      editor.set(objectWorkState, { band: { ...rect, viewId: pane.view.id, ids } })
    },
    release() {
      const { band } = editor.get(objectWorkState)
      cancel()
      if (band) selectObjects(editor, band.ids)
      else onClick()
    },
    cancel,
  }
}

function openObject(editor: Editor, id: number): void {
  selectObjects(editor, [id])
  editor.set(objectWorkState, selectedPolygon(editor) ? { editsPoints: true } : { wantsText: id })
}

function press(editor: Editor, pointer: ToolPointer): Gesture | null {
  editor.set(objectWorkState, { hovered: null })
  const grip = gripAt(editor, pointer)
  if (grip) return handleGesture(editor, pointer, grip.group, grip.handle)
  const drag = dragPathPoint(editor, pointer)
  if (drag) return drag
  editor.set(objectWorkState, { point: null })
  const under = idsUnder(editor, pointer)
  const [top] = under
  if (pointer.shift)
    return bandGesture(editor, pointer, () => top !== undefined && toggleSelected(editor, top))
  const selected = under.findIndex((id) => selectedIds(editor).includes(id))
  const movesSelection = pointer.alt && selectedIds(editor).length > 0
  if (!movesSelection) {
    if (top === undefined) return bandGesture(editor, pointer, () => selectObjects(editor, []))
    if (selected !== 0) selectObjects(editor, [top])
  }
  const group = selectedGroup(editor, editor.level, pointer.pane)!
  return moveGesture(editor, pointer, group, under[selected] ?? top ?? 0, () => {
    if (top === undefined) selectObjects(editor, [])
    else if (pointer.alt) selectObjects(editor, [under[(selected + 1) % under.length]!])
    else if (pointer.clicks === 2) openObject(editor, top)
    else selectObjects(editor, [top])
  })
}

/** Deletes a polygon's point, or else selects what the menu that follows is for. */
function pressSecondary(editor: Editor, pointer: ToolPointer): null {
  const handle = gripAt(editor, pointer)?.handle
  const under = idsUnder(editor, pointer)
  editor.set(objectWorkState, {
    usedRightClick: handle?.kind === 'point',
    point: handle?.kind === 'point' ? handle.index : null,
  })
  if (handle?.kind === 'point') deleteObjectsOrPoint(editor)
  else if (!handle && !under.some((id) => selectedIds(editor).includes(id)))
    selectObjects(editor, under.slice(0, 1))
  return null
}

export const selectObjectsTool: Tool = {
  id: SELECT_OBJECTS_ID,
  title: 'Select objects',
  hint: 'Click or drag to select; Shift adds. Right-click for a menu. Double-click a polygon for its points.',
  icon: MousePointer2,
  shortcut: 'V',
  hidesCell: true,
  exit: leaveObjectTool,
  cursor: (editor) => editor.get(objectWorkState).cursor,
  press,
  pressSecondary,
  hover(editor, pointer) {
    const grip = gripAt(editor, pointer)
    const hovered = grip ? null : (idsUnder(editor, pointer)[0] ?? null)
    const cursor = grip ? cursorFor(pointer, grip.group, grip.handle) : hovered === null ? 'default' : 'move'
    if (cursor !== editor.get(objectWorkState).cursor) editor.set(objectWorkState, { cursor })
    if (hovered !== editor.get(objectWorkState).hovered) editor.set(objectWorkState, { hovered })
    return []
  },
  Options: SelectObjectsOptions,
}
