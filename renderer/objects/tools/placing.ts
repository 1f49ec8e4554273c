import { addObjects, withObjectLayer } from '../../../shared/edit/objects/changeObjects'
import { layerShift } from '../../../shared/edit/objects/objectSpace'
import { minus } from '../../../shared/edit/objects/pointMaths'
import { wrappedObject } from '../../../shared/edit/objects/transformObjects'
import type { Point } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import type { Editor } from '../../editor/Editor'
import { attempt } from '../../editor/reportRefusal'
import type { ToolPointer } from '../../editor/toolPointer'
import { objectSettingsState } from '../objectSettings'
import { comesRound, editObjects, selectObjects } from '../objectWork'

/** One new object on its way into the level. */
export interface Placing {
  /** With the layer that it goes on. */
  readonly level: Level
  /** Where a pointer is on that layer. */
  pixelOf(pointer: ToolPointer): Point
  show(object: LevelObject): void
  commit(object: LevelObject): void
}

/** Gives `null`, and says why, if no layer can take an object. */
export function startPlacing(editor: Editor, base: Level, { pane }: ToolPointer): Placing | null {
  const start = attempt(editor, () => withObjectLayer(base, editor.document.target))
  if (!start) return null
  const { level, placed } = start
  const shift = layerShift(level, pane.view, placed.offset)
  const withObject = (object: LevelObject): Level => {
    const className = editor.get(objectSettingsState).typeName
    const known = level.objectTypes.some(({ name }) => name === className)
    return addObjects(level, placed.layer.id, [known ? { ...object, className } : object])
  }
  return {
    level,
    pixelOf: ({ pixel }) => minus(pixel, shift),
    show: (object) => editor.gesture.showDraft(withObject(object)),
    commit(object) {
      const inLevel = comesRound(level, pane) ? wrappedObject(level, object) : object
      if (editObjects(editor, `Place ${object.shape}`, () => withObject(inLevel)))
        selectObjects(editor, [object.id])
    },
  }
}
