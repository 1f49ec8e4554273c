import { isEditable } from '../../shared/edit/layers/targetLayers'
import { restackObjects, type Restacking } from '../../shared/edit/objects/arrangeObjects'
import { changeObjects, deleteObjects, replaceObjects } from '../../shared/edit/objects/changeObjects'
import { findObjects, objectsById } from '../../shared/edit/objects/findObjects'
import { duplicateObjects, type AddedObjects } from '../../shared/edit/objects/objectClip'
import { layerShift, type ObjectGroup } from '../../shared/edit/objects/objectSpace'
import { wrappedWithPaths } from '../../shared/edit/objects/ownPaths'
import { plus, turned } from '../../shared/edit/objects/pointMaths'
import { movePoint, removePoint } from '../../shared/edit/objects/polygonPoints'
import { flipGroup, middleOf, movedObject, rotateGroup } from '../../shared/edit/objects/transformObjects'
import { withFields } from '../../shared/edit/tilesets/withFields'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { LevelObject } from '../../shared/level/levelObject'
import type { PolyObject } from '../../shared/level/objectOutline'
import { cellAtPixel } from '../../shared/level/stagger'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import type { View } from '../../shared/views/view'
import type { Editor } from '../editor/Editor'
import { activePane, revealCell } from '../editor/panes'
import { notify } from '../widgets/notify'
import {
  comesRound,
  editObjects,
  objectWorkState,
  selectedGroup,
  selectedIds,
  selectedPolygon,
  selectObjects,
  stepLabel,
} from './objectWork'

function selectedPoint(editor: Editor): { polygon: PolyObject; index: number } | null {
  const { editsPoints, point } = editor.get(objectWorkState)
  const polygon = editsPoints ? selectedPolygon(editor) : null
  return point !== null && polygon?.points[point] ? { polygon, index: point } : null
}

export function deleteObjectsOrPoint(editor: Editor): void {
  const point = selectedPoint(editor)
  if (!point)
    return void editObjects(editor, stepLabel(editor, 'Delete'), (level) =>
      deleteObjects(level, selectedIds(editor)),
    )
  const { polygon, index } = point
  const done = editObjects(editor, 'Delete point', (level) =>
    replaceObjects(level, [removePoint(polygon, index)]),
  )
  // A neighbour takes over, so that a second press doesn't delete the whole polygon.
  if (done) editor.set(objectWorkState, { point: Math.max(0, index - 1) })
}

function transform(
  editor: Editor,
  verb: string,
  change: (level: Level, view: View, group: ObjectGroup) => LevelObject[],
): void {
  const pane = activePane(editor)
  editObjects(editor, stepLabel(editor, verb), (level) => {
    const objects = change(level, pane.view, selectedGroup(editor, level, pane)!)
    return replaceObjects(level, comesRound(level, pane) ? wrappedWithPaths(level, objects) : objects)
  })
}

export function nudge(editor: Editor, step: Point, by: 'pixel' | 'cell'): void {
  const { width, height } = by === 'cell' ? pixelsPerCell(editor.level) : { width: 1, height: 1 }
  const travel = { x: step.x * width, y: step.y * height }
  const point = selectedPoint(editor)
  if (!point)
    return transform(editor, 'Nudge', (_, __, { members }) =>
      members.map((m) => movedObject(m.object, travel)),
    )
  const { polygon, index } = point
  const to = plus(polygon.points[index]!, turned(travel, -polygon.rotation))
  editObjects(editor, 'Move point', (level) => replaceObjects(level, [movePoint(polygon, index, to)]))
}

export function flipObjects(editor: Editor, axis: 'x' | 'y'): void {
  transform(editor, 'Flip', (level, view, group) => flipGroup(level, view, group, axis))
}

export function rotateObjects(editor: Editor, degrees: number): void {
  transform(editor, 'Rotate', (level, view, group) => rotateGroup(level, view, group, degrees))
}

export function restack(editor: Editor, how: Restacking): void {
  const verb = how === 'raise' || how === 'top' ? 'Raise' : 'Lower'
  editObjects(editor, stepLabel(editor, verb), (level) => restackObjects(level, selectedIds(editor), how))
  const sorted = findObjects(editor.level, selectedIds(editor)).find(
    ({ object, placed }) => object.shape === 'tile' && placed.layer.drawOrder === 'topdown',
  )
  if (sorted) {
    notify(
      `“${sorted.placed.layer.name}” draws its tiles top down. Set its order to Manual to see the change.`,
    )
  }
}

/** Makes one undo step of adding objects, and selects them. */
export function addAndSelect(editor: Editor, label: string, add: (level: Level) => AddedObjects): void {
  let ids: readonly number[] = []
  const done = editObjects(editor, label, (before) => {
    const added = add(before)
    ids = added.ids
    return added.level
  })
  if (done) selectObjects(editor, ids)
}

/** The copies are a cell away, where they can be seen. */
export function duplicateSelected(editor: Editor): void {
  const { width: x, height: y } = pixelsPerCell(editor.level)
  addAndSelect(editor, stepLabel(editor, 'Duplicate'), (level) =>
    duplicateObjects(level, selectedIds(editor), { x, y }),
  )
}

/** Those of the target layer if it holds objects, else all that can be edited. */
export function selectAllObjects(editor: Editor): void {
  const all = [...objectsById(editor.level).values()].filter(({ placed }) => isEditable(placed))
  const onTarget = all.filter(({ placed }) => placed.layer.id === editor.document.target)
  selectObjects(
    editor,
    (onTarget.length > 0 ? onTarget : all).map(({ object }) => object.id),
  )
}

export function renameObjects(editor: Editor, ids: readonly number[], name: string): void {
  editObjects(editor, stepLabel(editor, 'Rename', ids.length), (level) =>
    changeObjects(level, ids, (object) => withFields(object, { name })),
  )
}

export function setObjectsVisible(editor: Editor, ids: readonly number[], visible: boolean): void {
  editObjects(editor, stepLabel(editor, visible ? 'Show' : 'Hide', ids.length), (level) =>
    changeObjects(level, ids, (object) => withFields(object, { visible })),
  )
}

export function revealObject(editor: Editor, id: number): void {
  const level = editor.level
  const found = objectsById(level).get(id)
  if (!found) return
  const shift = layerShift(level, activePane(editor).view, found.placed.offset)
  revealCell(editor, cellAtPixel(level, plus(middleOf(level, found.object), shift)))
}

export function goToObject(editor: Editor, id: number): void {
  if (!objectsById(editor.level).has(id)) return
  selectObjects(editor, [id])
  revealObject(editor, id)
}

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
