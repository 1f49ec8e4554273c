import { isEditable } from '../../../shared/edit/layers/targetLayers'
import { boxHandles, pointHandles, type Handle } from '../../../shared/edit/objects/objectHandles'
import type { ObjectGroup } from '../../../shared/edit/objects/objectSpace'
import type { Editor } from '../../editor/Editor'
import type { Pane } from '../../editor/pane'
import { objectWorkState } from '../objectWork'

/** What the selection can be dragged by. Objects that can't be edited have no handles. */
export function handlesOf(editor: Editor, pane: Pane, group: ObjectGroup): Handle[] {
  if (!group.members.every(({ placed }) => isEditable(placed))) return []
  const sight = { ...pane, lift: group.lift }
  return editor.get(objectWorkState).editsPoints ? pointHandles(sight, group) : boxHandles(sight, group)
}
