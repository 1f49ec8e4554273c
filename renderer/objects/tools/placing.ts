import { addObjects, withObjectLayer } from '../../../shared/edit/objects/changeObjects'
import { layerShift } from '../../../shared/edit/objects/objectFrame'
import { minus } from '../../../shared/edit/objects/pointMaths'
import { wrappedObject } from '../../../shared/edit/objects/transformObjects'
import type { Point } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import { activeDocument } from '../../editor/documents/documents'
import { showDraft } from '../../editor/gesture'
import { attempt } from '../../editor/reportRefusal'
import type { ToolPointer } from '../../editor/toolPointer'
import { useObjectSettings } from '../objectSettings'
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
export function startPlacing(base: Level, { pane }: ToolPointer): Placing | null {
  const start = attempt(() => withObjectLayer(base, activeDocument().target))
  if (!start) return null
  const { level, placed } = start
  const shift = layerShift(level, pane.view, placed.offset)
  const withObject = (object: LevelObject): Level => {
    const className = useObjectSettings.getState().typeName
    const known = level.objectTypes.some(({ name }) => name === className)
    return addObjects(level, placed.layer.id, [known ? { ...object, className } : object])
  }
  return {
    level,
    pixelOf: ({ pixel }) => minus(pixel, shift),
    show: (object) => showDraft(withObject(object)),
    commit(object) {
      const inLevel = comesRound(level, pane) ? wrappedObject(level, object) : object
      if (editObjects(`Place ${object.shape}`, () => withObject(inLevel))) selectObjects([object.id])
    },
  }
}
