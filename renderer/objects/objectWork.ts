import { create } from 'zustand'
import { findObjects } from '../../shared/edit/objects/findObjects'
import { groupObjects, type ObjectGroup } from '../../shared/edit/objects/objectFrame'
import { hasPoints, type PolyObject } from '../../shared/edit/objects/objectOutline'
import { middlePixel } from '../../shared/edit/objects/projectPixels'
import { shownObjects, type ShownObject } from '../../shared/edit/objects/shownObjects'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { ViewId } from '../../shared/views/viewId'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import {
  activeDocument,
  commitLevel,
  currentLevel,
  updateDocument,
  useDocuments,
} from '../editor/documents/documents'
import { cancelGesture } from '../editor/gesture'
import type { Pane } from '../editor/pane'
import { usePanes } from '../editor/panes'
import { attempt } from '../editor/reportRefusal'
import { revealTab, useSidebar, type SidebarTab } from '../editor/sidebar'
import type { ToolPointer } from '../editor/toolPointer'
import { isObjectTool, SELECT_OBJECTS_ID, useObjectSettings } from './objectSettings'

/** What the object tools are in the middle of. */
interface ObjectWork {
  /** The object that a click would select. */
  readonly hovered: number | null
  /** The rubber band, on one pane's screen, with the objects that it has caught. */
  readonly band: (Rect & { readonly viewId: ViewId; readonly ids: readonly number[] }) | null
  /** The selected polygon shows its points, not its box. */
  readonly editsPoints: boolean
  readonly point: number | null
  /** The id of a new text object, whose text field should take the focus. */
  readonly wantsText: number | null
  /** The right button has just deleted a point or finished a sketch, so it brings no menu. */
  readonly usedRightClick: boolean
  /** The cell where the menu was opened, while it is open. */
  readonly menuCell: Point | null
}

const IDLE: ObjectWork = {
  hovered: null,
  band: null,
  editsPoints: false,
  point: null,
  wantsText: null,
  usedRightClick: false,
  menuCell: null,
}

export const useObjectWork = create<ObjectWork>(() => IDLE)

/** The sidebar's tab before a selection brought up Properties, which take the palette's room. */
let coveredTab: SidebarTab | null = null

useSidebar.subscribe(({ tab }, before) => {
  if (tab !== before.tab) coveredTab = null
})

function showProperties(): void {
  const { tab } = useSidebar.getState()
  if (tab === 'properties') return
  revealTab('properties')
  coveredTab = tab
}

useActiveTool.subscribe(({ toolId }, before) => {
  if (toolId !== before.toolId) useObjectWork.setState(IDLE)
  if (isObjectTool(toolId)) return
  if (coveredTab) revealTab(coveredTab)
  for (const { id, selectedObjects } of useDocuments.getState().documents) {
    if (selectedObjects.length > 0) updateDocument({ selectedObjects: [] }, id)
  }
})

useDocuments.subscribe(({ activeId }, before) => activeId !== before.activeId && useObjectWork.setState(IDLE))

export function selectedIds(): readonly number[] {
  return activeDocument().selectedObjects
}

/** Takes up an object tool if another is in hand, and shows the objects' properties. */
export function selectObjects(ids: readonly number[]): void {
  const before = selectedIds()
  if (ids.length === before.length && ids.every((id, i) => id === before[i])) return
  if (ids.length > 0 && !isObjectTool()) chooseTool(SELECT_OBJECTS_ID)
  useObjectWork.setState({ editsPoints: false, point: null })
  updateDocument({ selectedObjects: ids })
  if (ids.length > 0) showProperties()
}

export function toggleSelected(id: number): void {
  const ids = selectedIds()
  selectObjects(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])
}

export function selectedGroup(level: Level, pane: Pane, ids = selectedIds()): ObjectGroup | null {
  const found = findObjects(level, ids)
  return found.length > 0 ? groupObjects(level, pane.view, found, middlePixel(pane).x) : null
}

/** The polygon or polyline that is all of the selection. */
export function selectedPolygon(): PolyObject | null {
  const ids = selectedIds()
  const object = ids.length === 1 ? findObjects(currentLevel(), ids)[0]?.object : undefined
  return object && hasPoints(object) ? object : null
}

export function shownIn(pane: Pane, level: Level = currentLevel()): readonly ShownObject[] {
  return shownObjects(level, pane, usePanes.getState().repeats)
}

/** As `snapPixel` takes them. Ctrl inverts the setting. */
export function snapSteps({ mod }: Pick<ToolPointer, 'mod'>): number {
  const { snap, divisions } = useObjectSettings.getState()
  return snap === mod ? 0 : divisions
}

/** What is dragged over the tower's seam comes round, even in a level that doesn't wrap. */
export function comesRound(level: Level, { view }: Pane): boolean {
  return level.wrap || view.id === 'tower'
}

/** Makes one undo step, or says why it can't be made. Gives whether it could. */
export function editObjects(label: string, edit: (level: Level) => Level): boolean {
  cancelGesture()
  const level = attempt(() => edit(currentLevel()))
  if (level) commitLevel(label, level)
  return level !== null
}

/** Such as "Move object" or "Move 3 objects". */
export function stepLabel(verb: string, count: number = selectedIds().length): string {
  return count === 1 ? `${verb} object` : `${verb} ${count} objects`
}
