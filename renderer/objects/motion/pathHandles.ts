import { isEditable } from '../../../shared/edit/layers/targetLayers'
import { objectsById } from '../../../shared/edit/objects/findObjects'
import { handleAt, pointHandles, type Handle } from '../../../shared/edit/objects/objectHandles'
import { pathIdOf } from '../../../shared/edit/objects/ownPaths'
import type { Level } from '../../../shared/level/level'
import type { Editor } from '../../editor/Editor'
import type { Pane } from '../../editor/pane'
import type { Gesture } from '../../editor/tool'
import type { ToolPointer } from '../../editor/toolPointer'
import { SELECT_OBJECTS_ID } from '../objectSettings'
import { objectWorkState, selectedGroup, selectedIds, selectObjects } from '../objectWork'
import { handleGesture } from '../tools/dragObjects'

/** The path of the lift or the monster that is all of the selection. */
function selectedPath(editor: Editor, level: Level, pane: Pane) {
  const [id, ...others] = selectedIds(editor)
  const found = id !== undefined && others.length === 0 ? objectsById(level).get(id) : undefined
  const pathId = found && pathIdOf(level, found.object)
  const group = pathId === undefined ? null : selectedGroup(editor, level, pane, [pathId])
  return group && isEditable(group.members[0]!.placed) ? group : null
}

/** Its points can be dragged without selecting it, all but the first, which lies on the thing itself. */
export function pathHandles(editor: Editor, level: Level, pane: Pane): Handle[] {
  const group = selectedPath(editor, level, pane)
  const handles = group ? pointHandles({ ...pane, lift: group.lift }, group) : []
  return handles.filter((handle) => handle.kind !== 'point' || handle.index > 0)
}

export const pathHandleAt = (editor: Editor, { pane, screen }: ToolPointer): Handle | undefined =>
  handleAt(pathHandles(editor, editor.level, pane), screen) ?? undefined

export function dragPathPoint(editor: Editor, pointer: ToolPointer): Gesture | null {
  const handle = pathHandleAt(editor, pointer)
  return handle
    ? handleGesture(editor, pointer, selectedPath(editor, editor.level, pointer.pane)!, handle)
    : null
}

export function editPathPoints(editor: Editor, pathId: number): void {
  editor.tools.choose(SELECT_OBJECTS_ID)
  selectObjects(editor, [pathId])
  editor.set(objectWorkState, { editsPoints: true })
}
