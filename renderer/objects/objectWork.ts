import { isEditable } from '../../shared/edit/layers/targetLayers'
import { findObjects } from '../../shared/edit/objects/findObjects'
import { boxHandles, pointHandles, type Handle } from '../../shared/edit/objects/objectHandles'
import { groupObjects, type ObjectGroup } from '../../shared/edit/objects/objectSpace'
import { middlePixel } from '../../shared/edit/objects/projectPixels'
import { shownObjects, type ShownObject } from '../../shared/edit/objects/shownObjects'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { hasPoints, type PolyObject } from '../../shared/level/objectOutline'
import type { ViewId } from '../../shared/views/viewId'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import type { Pane } from '../editor/pane'
import { panesState } from '../editor/panes'
import { attempt } from '../editor/reportRefusal'
import { revealTab, sidebarState } from '../editor/sidebar'
import type { ToolPointer } from '../editor/toolPointer'
import { objectSettingsState, SELECT_OBJECTS_ID } from './objectSettings'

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
  readonly cursor: string
}

const IDLE: ObjectWork = {
  hovered: null,
  band: null,
  editsPoints: false,
  point: null,
  wantsText: null,
  usedRightClick: false,
  menuCell: null,
  cursor: 'default',
}

export const objectWorkState = defineState<ObjectWork>(() => IDLE)

/** They take the palette's room, so the tab that they covered comes back with a cell tool. */
function showProperties(editor: Editor): void {
  const { tab } = editor.get(sidebarState)
  if (tab !== 'properties') editor.set(sidebarState, { tab: 'properties', covered: tab })
}

export function leaveObjectTool(editor: Editor): void {
  resetObjectWork(editor)
  const { covered } = editor.get(sidebarState)
  if (covered && !editor.tools.isFrom('objects')) revealTab(editor, covered)
}

export function resetObjectWork(editor: Editor): void {
  editor.set(objectWorkState, IDLE)
}

export function selectedIds(editor: Editor): readonly number[] {
  return editor.document.selectedObjects
}

/** Takes up an object tool if another is in hand, and shows the objects' properties. */
export function selectObjects(editor: Editor, ids: readonly number[]): void {
  const before = selectedIds(editor)
  if (ids.length === before.length && ids.every((id, i) => id === before[i])) return
  if (ids.length > 0 && !editor.tools.isFrom('objects')) editor.tools.choose(SELECT_OBJECTS_ID)
  editor.set(objectWorkState, { editsPoints: false, point: null })
  editor.documents.update({ selectedObjects: ids })
  if (ids.length > 0) showProperties(editor)
}

export function toggleSelected(editor: Editor, id: number): void {
  const ids = selectedIds(editor)
  selectObjects(editor, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])
}

export function selectedGroup(
  editor: Editor,
  level: Level,
  pane: Pane,
  ids = selectedIds(editor),
): ObjectGroup | null {
  const found = findObjects(level, ids)
  return found.length > 0 ? groupObjects(level, pane.view, found, middlePixel(pane).x) : null
}

/** The polygon or polyline that is all of the selection. */
export function selectedPolygon(editor: Editor): PolyObject | null {
  const ids = selectedIds(editor)
  const object = ids.length === 1 ? findObjects(editor.level, ids)[0]?.object : undefined
  return object && hasPoints(object) ? object : null
}

export function shownIn(editor: Editor, pane: Pane, level: Level = editor.level): readonly ShownObject[] {
  return shownObjects(level, pane, editor.get(panesState).repeats)
}

/** As `snapPixel` takes them. Ctrl inverts the setting. */
export function snapSteps(editor: Editor, { mod }: Pick<ToolPointer, 'mod'>): number {
  const { snap, divisions } = editor.get(objectSettingsState)
  return snap === mod ? 0 : divisions
}

/** What is dragged over the tower's seam comes round, even in a level that doesn't wrap. */
export function comesRound(level: Level, { view }: Pane): boolean {
  return level.wrap || view.round
}

/** Makes one undo step, or says why it can't be made. Gives whether it could. */
export function editObjects(editor: Editor, label: string, edit: (level: Level) => Level): boolean {
  editor.gesture.cancel()
  const level = attempt(editor, () => edit(editor.level))
  if (level) editor.commit(label, level)
  return level !== null
}

/** Such as "Move object" or "Move 3 objects". */
export function stepLabel(editor: Editor, verb: string, count: number = selectedIds(editor).length): string {
  return count === 1 ? `${verb} object` : `${verb} ${count} objects`
}

/** What the selection can be dragged by. Objects that can't be edited have no handles. */
export function handlesOf(editor: Editor, pane: Pane, group: ObjectGroup): Handle[] {
  if (!group.members.every(({ placed }) => isEditable(placed))) return []
  const sight = { ...pane, lift: group.lift }
  return editor.get(objectWorkState).editsPoints ? pointHandles(sight, group) : boxHandles(sight, group)
}
