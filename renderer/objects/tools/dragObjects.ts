import { replaceObjects } from '../../../shared/edit/objects/changeObjects'
import type { Handle } from '../../../shared/edit/objects/objectHandles'
import type { ObjectGroup } from '../../../shared/edit/objects/objectSpace'
import { wrappedWithPaths } from '../../../shared/edit/objects/ownPaths'
import { distance, minus, plus } from '../../../shared/edit/objects/pointMaths'
import { insertPoint, movePoint } from '../../../shared/edit/objects/polygonPoints'
import { snapPixel, snapPlaceOf } from '../../../shared/edit/objects/snapPixel'
import {
  draggedBox,
  movedObject,
  resizeGroup,
  rotateGroup,
} from '../../../shared/edit/objects/transformObjects'
import type { Point } from '../../../shared/level/geometry'
import type { LevelObject } from '../../../shared/level/levelObject'
import { placeInBox, type PolyObject } from '../../../shared/level/objectOutline'
import type { Editor } from '../../editor/Editor'
import { attempt } from '../../editor/reportRefusal'
import type { Gesture } from '../../editor/tool'
import type { ToolPointer } from '../../editor/toolPointer'
import { comesRound, editObjects, objectWorkState, snapSteps, stepLabel } from '../objectWork'

/** In screen pixels. A shorter drag is a click with an unsteady hand. */
export const DRAG_THRESHOLD = 4

const SNAP_DEGREES = 15

/** Gives the objects as they would be with the pointer there, having gone `travel` in the level's pixels. */
type Change = (pointer: ToolPointer, travel: Point) => readonly LevelObject[]

function dragGesture(
  editor: Editor,
  press: ToolPointer,
  label: string,
  change: Change,
  onClick?: () => void,
): Gesture {
  const level = editor.level
  let state: 'pressed' | 'dragging' | 'refused' = 'pressed'
  const changed = (pointer: ToolPointer): readonly LevelObject[] =>
    change(pointer, minus(pointer.pixel, press.pixel))
  return {
    move(pointer) {
      if (state === 'pressed' && distance(pointer.screen, press.screen) >= DRAG_THRESHOLD) state = 'dragging'
      if (state !== 'dragging') return
      const draft = attempt(editor, () => replaceObjects(level, changed(pointer)))
      if (!draft) state = 'refused'
      editor.gesture.showDraft(draft)
    },
    release(pointer) {
      if (state === 'pressed') return onClick?.()
      if (state === 'refused') return
      const objects = changed(pointer)
      const wraps = comesRound(level, press.pane)
      editObjects(editor, label, () =>
        replaceObjects(level, wraps ? wrappedWithPaths(level, objects) : objects),
      )
    },
  }
}

/** The object with `leadId` lands on the grid, and the others keep their distance from it. */
export function moveGesture(
  editor: Editor,
  press: ToolPointer,
  group: ObjectGroup,
  leadId: number,
  onClick: () => void,
): Gesture {
  const level = editor.level
  const objects = group.members.map(({ object }) => object)
  const lead = objects.find(({ id }) => id === leadId) ?? objects[0]!
  const change: Change = (pointer, travel) => {
    const to = snapPixel(level, plus(lead, travel), snapSteps(editor, pointer), snapPlaceOf(level, lead))
    const by = minus(to, lead)
    const straight = Math.abs(travel.x) > Math.abs(travel.y) ? { x: by.x, y: 0 } : { x: 0, y: by.y }
    return objects.map((object) => movedObject(object, pointer.shift ? straight : by))
  }
  return dragGesture(editor, press, stepLabel(editor, 'Move', objects.length), change, onClick)
}

/** A level box's handles move on its own plane, whatever hills the pointer crosses. */
function travelOf(group: ObjectGroup, press: ToolPointer, pointer: ToolPointer): Point {
  const onPlane = ({ pane: { view, camera }, screen, pixel }: ToolPointer): Point =>
    group.lift === undefined ? pixel : view.worldToPixel(view.screenToWorld(screen, camera)!)
  return minus(onPlane(pointer), onPlane(press))
}

function rotateGesture(editor: Editor, press: ToolPointer, group: ObjectGroup, grip: Point): Gesture {
  const level = editor.level
  const angleOf = (pixel: Point): number => {
    const { x, y } = minus(group.toLocal(pixel), placeInBox(group.box))
    return (Math.atan2(y, x) * 180) / Math.PI
  }
  const already = group.members.length === 1 ? group.members[0]!.object.rotation : 0
  return dragGesture(editor, press, stepLabel(editor, 'Rotate'), (pointer) => {
    const step = snapSteps(editor, pointer) > 0 ? SNAP_DEGREES : 1
    const wanted = already + angleOf(plus(grip, travelOf(group, press, pointer))) - angleOf(grip)
    return rotateGroup(level, press.pane.view, group, Math.round(wanted / step) * step - already)
  })
}

export function handleGesture(
  editor: Editor,
  press: ToolPointer,
  group: ObjectGroup,
  handle: Handle,
): Gesture {
  const level = editor.level
  const first = group.members[0]!.object
  const draggedTo = (travel: Point, steps: number, within?: Point): Point => {
    const stored = minus(plus(handle.pixel, travel), group.shift)
    return group.toLocal(plus(snapPixel(level, stored, steps, within), group.shift))
  }
  if (handle.kind === 'rotate') {
    const { view, camera } = press.pane
    const world = view.screenToWorld(press.screen, camera)
    return rotateGesture(
      editor,
      press,
      group,
      world ? view.worldToPixel({ x: world.x, y: world.y + (group.lift ?? 0) }) : handle.pixel,
    )
  }
  if (handle.kind === 'resize') {
    const slanted = group.members.length === 1 && first.rotation % 90 !== 0
    const within =
      group.members.length === 1 && first.shape === 'polyline' ? snapPlaceOf(level, first) : undefined
    return dragGesture(editor, press, stepLabel(editor, 'Resize'), (pointer) => {
      const to = draggedTo(travelOf(group, press, pointer), slanted ? 0 : snapSteps(editor, pointer), within)
      return resizeGroup(group, draggedBox(group.box, handle.share, to, pointer.shift))
    })
  }
  const { index } = handle
  const adds = handle.kind === 'insert'
  const before = first as PolyObject
  const object = adds ? insertPoint(before, index, group.toLocal(handle.pixel)) : before
  editor.set(objectWorkState, { point: index })
  return dragGesture(
    editor,
    press,
    adds ? 'Add point' : 'Move point',
    (pointer, travel) => [
      movePoint(object, index, draggedTo(travel, snapSteps(editor, pointer), snapPlaceOf(level, object))),
    ],
    () => adds && editObjects(editor, 'Add point', () => replaceObjects(level, [object])),
  )
}
