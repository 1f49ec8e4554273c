import { outlineOfLevel, type LevelOutline, type ListedObject } from '../../shared/edit/objects/levelOutline'
import type { Editor } from '../editor/Editor'
import type { Target } from './references'

export interface ObjectRow extends ListedObject {
  readonly target: Target
  /** Its level's name, or in the level in front its layer's. */
  readonly place: string
}

/** The objects of the level in front, then those of the project's other levels that have been outlined. */
export function listObjects(editor: Editor, outlines: ReadonlyMap<string, LevelOutline>): ObjectRow[] {
  const { level, levelId } = editor.document
  const own = [...outlineOfLevel(level, levelId ?? '').objects.values()]
  const others = (editor.project.value?.levels ?? []).filter(({ id }) => id !== levelId)
  return [
    ...own.map((object) => ({ ...object, target: { value: object.id }, place: object.layer })),
    ...others.flatMap(({ id, name }) =>
      [...(outlines.get(id)?.objects.values() ?? [])].map((object) => ({
        ...object,
        target: { value: object.id, level: id },
        place: name,
      })),
    ),
  ]
}
