import { changeObjects } from '../../../shared/edit/objects/changeObjects'
import type { LevelObject } from '../../../shared/level/levelObject'
import type { Editor } from '../../editor/Editor'
import { editObjects, selectedIds } from '../objectWork'

/** Changes every selected object in one undo step. */
export function editSelected(
  editor: Editor,
  label: string,
  change: (object: LevelObject) => LevelObject,
): void {
  editObjects(editor, label, (level) => changeObjects(level, selectedIds(editor), change))
}

/** What all of them have, or `undefined` if they differ. */
export function sharedValue<Item, T>(items: readonly Item[], read: (item: Item) => T): T | undefined {
  const [first, ...others] = items.map(read)
  return others.every((other) => other === first) ? first : undefined
}
