import { restackObjects, type Restacking } from '../../shared/edit/objects/arrangeObjects'
import { changeObjects, removeObjects, replaceObjects } from '../../shared/edit/objects/changeObjects'
import { findObjects, objectsById } from '../../shared/edit/objects/findObjects'
import { duplicateObjects, type AddedObjects } from '../../shared/edit/objects/objectClip'
import { layerShift, type ObjectGroup } from '../../shared/edit/objects/objectFrame'
import type { PolyObject } from '../../shared/edit/objects/objectOutline'
import { plus, turned } from '../../shared/edit/objects/pointMaths'
import { movePoint, removePoint } from '../../shared/edit/objects/polygonPoints'
import {
  flipGroup,
  middleOf,
  movedObject,
  rotateGroup,
  wrappedObject,
} from '../../shared/edit/objects/transformObjects'
import { isEditable } from '../../shared/edit/paint/targetLayers'
import { withFields } from '../../shared/edit/tilesets/withFields'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { LevelObject } from '../../shared/level/levelObject'
import { cellAtPixel } from '../../shared/level/stagger'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import type { View } from '../../shared/views/view'
import { paneOf } from '../editor/cameras'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { revealCell, usePanes } from '../editor/panes'
import { notify } from '../widgets/notify'
import {
  comesRound,
  editObjects,
  selectedGroup,
  selectedIds,
  selectedPolygon,
  selectObjects,
  stepLabel,
  useObjectWork,
} from './objectWork'

function selectedPoint(): { polygon: PolyObject; index: number } | null {
  const { editsPoints, point } = useObjectWork.getState()
  const polygon = editsPoints ? selectedPolygon() : null
  return point !== null && polygon?.points[point] ? { polygon, index: point } : null
}

export function deleteObjectsOrPoint(): void {
  const point = selectedPoint()
  if (!point) return void editObjects(stepLabel('Delete'), (level) => removeObjects(level, selectedIds()))
  const { polygon, index } = point
  const done = editObjects('Delete point', (level) => replaceObjects(level, [removePoint(polygon, index)]))
  // A neighbour takes over, so that a second press doesn't delete the whole polygon.
  if (done) useObjectWork.setState({ point: Math.max(0, index - 1) })
}

function transform(
  verb: string,
  change: (level: Level, view: View, group: ObjectGroup) => LevelObject[],
): void {
  const pane = paneOf(usePanes.getState().active)
  editObjects(stepLabel(verb), (level) => {
    const objects = change(level, pane.view, selectedGroup(level, pane)!)
    return replaceObjects(
      level,
      comesRound(level, pane) ? objects.map((o) => wrappedObject(level, o)) : objects,
    )
  })
}

export function nudge(step: Point, by: 'pixel' | 'cell'): void {
  const { width, height } = by === 'cell' ? pixelsPerCell(currentLevel()) : { width: 1, height: 1 }
  const travel = { x: step.x * width, y: step.y * height }
  const point = selectedPoint()
  if (!point)
    return transform('Nudge', (_, __, { members }) => members.map((m) => movedObject(m.object, travel)))
  const { polygon, index } = point
  const to = plus(polygon.points[index]!, turned(travel, -polygon.rotation))
  editObjects('Move point', (level) => replaceObjects(level, [movePoint(polygon, index, to)]))
}

export function flipObjects(axis: 'x' | 'y'): void {
  transform('Flip', (level, view, group) => flipGroup(level, view, group, axis))
}

export function rotateObjects(degrees: number): void {
  transform('Rotate', (level, view, group) => rotateGroup(level, view, group, degrees))
}

export function restack(how: Restacking): void {
  const verb = how === 'raise' || how === 'top' ? 'Raise' : 'Lower'
  editObjects(stepLabel(verb), (level) => restackObjects(level, selectedIds(), how))
  const sorted = findObjects(currentLevel(), selectedIds()).find(
    ({ object, placed }) => object.shape === 'tile' && placed.layer.drawOrder === 'topdown',
  )
  if (sorted) {
    notify(
      `“${sorted.placed.layer.name}” draws its tiles top down. Set its order to Manual to see the change.`,
    )
  }
}

/** Makes one undo step of adding objects, and selects them. */
export function addAndSelect(label: string, add: (level: Level) => AddedObjects): void {
  let ids: readonly number[] = []
  const done = editObjects(label, (before) => {
    const added = add(before)
    ids = added.ids
    return added.level
  })
  if (done) selectObjects(ids)
}

/** The copies are a cell away, where they can be seen. */
export function duplicateSelected(): void {
  const { width: x, height: y } = pixelsPerCell(currentLevel())
  addAndSelect(stepLabel('Duplicate'), (level) => duplicateObjects(level, selectedIds(), { x, y }))
}

/** Those of the target layer if it holds objects, else all that can be edited. */
export function selectAllObjects(): void {
  const all = [...objectsById(currentLevel()).values()].filter(({ placed }) => isEditable(placed))
  const onTarget = all.filter(({ placed }) => placed.layer.id === activeDocument().target)
  selectObjects((onTarget.length > 0 ? onTarget : all).map(({ object }) => object.id))
}

export function renameObjects(ids: readonly number[], name: string): void {
  editObjects(stepLabel('Rename', ids.length), (level) =>
    changeObjects(level, ids, (object) => withFields(object, { name })),
  )
}

export function setObjectsVisible(ids: readonly number[], visible: boolean): void {
  editObjects(stepLabel(visible ? 'Show' : 'Hide', ids.length), (level) =>
    changeObjects(level, ids, (object) => withFields(object, { visible })),
  )
}

export function revealObject(id: number): void {
  const level = currentLevel()
  const found = objectsById(level).get(id)
  if (!found) return
  const shift = layerShift(level, paneOf(usePanes.getState().active).view, found.placed.offset)
  revealCell(cellAtPixel(level, plus(middleOf(level, found.object), shift)))
}

export function goToObject(id: number): void {
  if (!objectsById(currentLevel()).has(id)) return
  selectObjects([id])
  revealObject(id)
}
