import { addObjects, withObjectLayer } from '../../../shared/edit/objects/changeObjects'
import { withNewPath } from '../../../shared/edit/objects/motionEdits'
import { newObject } from '../../../shared/edit/objects/newObjects'
import { objectKinds, withBuiltInType } from '../../../shared/edit/objects/objectKinds'
import { layerShift } from '../../../shared/edit/objects/objectSpace'
import { minus, ORIGIN } from '../../../shared/edit/objects/pointMaths'
import { wrappedObject } from '../../../shared/edit/objects/transformObjects'
import type { Cell } from '../../../shared/level/cell'
import type { Point } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import { roleOfObject } from '../../../shared/level/objectClass'
import type { Editor } from '../../editor/Editor'
import { attempt } from '../../editor/reportRefusal'
import type { ToolPointer } from '../../editor/toolPointer'
import { offerToLink, pairedWithLast } from '../links/pointAtLinks'
import { objectSettingsState } from '../objectSettings'
import { comesRound, editObjects, selectedIds, selectObjects } from '../objectWork'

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
export function startPlacing(
  editor: Editor,
  base: Level,
  { pane }: ToolPointer,
  cell: Cell = 0,
): Placing | null {
  const { typeName, isFromPalette } = editor.get(objectSettingsState)
  const typed = isFromPalette ? withBuiltInType(base, typeName) : base
  const className = objectKinds(typed).find(({ name }) => name === typeName)?.name
  const classed = (object: LevelObject): LevelObject => (className ? { ...object, className } : object)
  const role = roleOfObject(typed, classed(newObject(typed, { shape: 'tile', cell }, ORIGIN)), undefined)
  const [lastId] = selectedIds(editor)
  const start = attempt(editor, () => withObjectLayer(typed, editor.document.target, role))
  if (!start) return null
  const { level, placed } = start
  const shift = layerShift(level, pane.view, placed.offset)
  const withObject = (object: LevelObject): Level => addObjects(level, placed.layer.id, [classed(object)])
  return {
    level,
    pixelOf: ({ pixel }) => minus(pixel, shift),
    show: (object) => editor.gesture.showDraft(withObject(object)),
    commit(object) {
      const inLevel = comesRound(level, pane) ? wrappedObject(level, object) : object
      const place = (): Level =>
        role === 'lift'
          ? withNewPath(withObject(inLevel), object.id)
          : pairedWithLast(withObject(inLevel), object.id, lastId)
      if (!editObjects(editor, `Place ${isFromPalette && className ? className : object.shape}`, place))
        return
      selectObjects(editor, [object.id])
      offerToLink(editor, object.id)
    },
  }
}
