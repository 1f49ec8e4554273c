import { MousePointer2 } from 'lucide-react'
import type { ObjectGroup } from '../../../shared/edit/objects/objectFrame'
import { handleAt, type Handle } from '../../../shared/edit/objects/objectHandles'
import { placeInBox } from '../../../shared/edit/objects/objectOutline'
import { objectsAt, objectsInBand } from '../../../shared/edit/objects/pickObjects'
import { distance, minus } from '../../../shared/edit/objects/pointMaths'
import { projectPixel } from '../../../shared/edit/objects/projectPixels'
import { boundsOfPoints, modulo } from '../../../shared/level/geometry'
import { currentLevel } from '../../editor/documents/documents'
import type { Gesture, Tool } from '../../editor/tool'
import type { ToolPointer } from '../../editor/toolPointer'
import { deleteObjectsOrPoint } from '../objectActions'
import { SELECT_OBJECTS_ID } from '../objectSettings'
import {
  selectedGroup,
  selectedIds,
  selectedPolygon,
  selectObjects,
  shownIn,
  toggleSelected,
  useObjectWork,
} from '../objectWork'
import { DRAG_THRESHOLD, handleGesture, moveGesture } from './dragObjects'
import { handlesOf } from './handlesOf'
import { SelectObjectsOptions } from './SelectObjectsOptions'

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize']

let cursor = 'default'

function gripAt({ pane, screen }: ToolPointer): { group: ObjectGroup; handle: Handle } | null {
  const group = selectedGroup(currentLevel(), pane)
  const handle = group && handleAt(handlesOf(pane, group), screen)
  return group && handle ? { group, handle } : null
}

function cursorFor({ pane }: ToolPointer, group: ObjectGroup, handle: Handle): string {
  if (handle.kind !== 'resize') return { rotate: 'grab', point: 'pointer', insert: 'copy' }[handle.kind]
  const { x, y } = minus(handle.screen, projectPixel(pane, group.toPixel(placeInBox(group.box))))
  return RESIZE_CURSORS[modulo(Math.round(Math.atan2(y, x) / (Math.PI / 4)), 4)]!
}

function idsUnder({ pane, screen }: ToolPointer): number[] {
  return [...new Set(objectsAt(shownIn(pane), screen).map(({ object }) => object.id))]
}

function bandGesture(press: ToolPointer, onClick: () => void): Gesture {
  const kept = press.shift ? selectedIds() : []
  const anchor = press.pane.view.screenToWorld(press.screen, press.pane.camera)
  const cancel = (): void => useObjectWork.setState({ band: null })
  return {
    move({ pane, screen }) {
      if (!useObjectWork.getState().band && distance(screen, press.screen) < DRAG_THRESHOLD) return
      // The first corner stays on the level if the wheel pans during the drag.
      const rect = boundsOfPoints([
        anchor ? pane.view.worldToScreen(anchor, pane.camera) : press.screen,
        screen,
      ])
      const ids = [...new Set([...kept, ...objectsInBand(shownIn(pane), rect)])]
      useObjectWork.setState({ band: { ...rect, viewId: pane.view.id, ids } })
    },
    release() {
      const { band } = useObjectWork.getState()
      cancel()
      if (band) selectObjects(band.ids)
      else onClick()
    },
    cancel,
  }
}

function openObject(id: number): void {
  selectObjects([id])
  useObjectWork.setState(selectedPolygon() ? { editsPoints: true } : { wantsText: id })
}

function press(pointer: ToolPointer): Gesture | null {
  useObjectWork.setState({ hovered: null })
  const grip = gripAt(pointer)
  if (grip) return handleGesture(pointer, grip.group, grip.handle)
  useObjectWork.setState({ point: null })
  const under = idsUnder(pointer)
  const [top] = under
  if (pointer.shift) return bandGesture(pointer, () => top !== undefined && toggleSelected(top))
  const selected = under.findIndex((id) => selectedIds().includes(id))
  const movesSelection = pointer.alt && selectedIds().length > 0
  if (!movesSelection) {
    if (top === undefined) return bandGesture(pointer, () => selectObjects([]))
    if (selected !== 0) selectObjects([top])
  }
  const group = selectedGroup(currentLevel(), pointer.pane)!
  return moveGesture(pointer, group, under[selected] ?? top ?? 0, () => {
    if (top === undefined) selectObjects([])
    else if (pointer.alt) selectObjects([under[(selected + 1) % under.length]!])
    else if (pointer.clicks === 2) openObject(top)
    else selectObjects([top])
  })
}

/** Deletes a polygon's point, or else selects what the menu that follows is for. */
function pressSecondary(pointer: ToolPointer): null {
  const handle = gripAt(pointer)?.handle
  const under = idsUnder(pointer)
  useObjectWork.setState({
    usedRightClick: handle?.kind === 'point',
    point: handle?.kind === 'point' ? handle.index : null,
  })
  if (handle?.kind === 'point') deleteObjectsOrPoint()
  else if (!handle && !under.some((id) => selectedIds().includes(id))) selectObjects(under.slice(0, 1))
  return null
}

export const selectObjectsTool: Tool = {
  id: SELECT_OBJECTS_ID,
  title: 'Select objects',
  hint: 'Click or drag to select; Shift adds. Right-click for a menu. Double-click a polygon for its points.',
  icon: MousePointer2,
  shortcut: 'V',
  hidesCell: true,
  get cursor() {
    return cursor
  },
  press,
  pressSecondary,
  hover(pointer) {
    const grip = gripAt(pointer)
    const hovered = grip ? null : (idsUnder(pointer)[0] ?? null)
    cursor = grip ? cursorFor(pointer, grip.group, grip.handle) : hovered === null ? 'default' : 'move'
    if (hovered !== useObjectWork.getState().hovered) useObjectWork.setState({ hovered })
    return []
  },
  Options: SelectObjectsOptions,
}
