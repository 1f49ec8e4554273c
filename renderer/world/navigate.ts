import { intersectRects, type Point, type Rect } from '../../shared/level/geometry'
import { boundsOfRects, entryToward } from '../../shared/project/arrange'
import { findEntry } from '../../shared/project/project'
import type { Camera } from '../../shared/views/spaces'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { showProject } from '../files/project/startProject'
import { leaveField } from '../widgets/focus'
import { fitting, middleOf, rectOnScreen, zoomed } from './view/worldCamera'
import { boxOf, type Floor } from './view/worldPlan'
import { cameraOf, moveWorldCamera, planOf, selectedEntries, worldPoseState, worldState } from './worldState'

/** How many times further out the view may go to show a level together with the others. */
const MOST_WIDENING = 4

export function selectLevels(editor: Editor, selected: readonly string[]): void {
  leaveField()
  editor.set(worldState, { selected })
}

export function showFloor(editor: Editor, floor: Floor): void {
  const before = editor.get(worldState).floor
  editor.gesture.cancel()
  const selected = selectedEntries(editor).filter(({ depth }) => floor === 'all' || depth === floor)
  editor.set(worldState, { floor, selected: selected.map(({ id }) => id) })
  if ((before === 'all') !== (floor === 'all')) editor.set(worldPoseState, { pose: null })
}

/** One floor up or down. There is always an empty one beyond the last, to build on. */
export function stepFloor(editor: Editor, by: 1 | -1): void {
  const { depths } = planOf(editor)
  const { floor } = editor.get(worldState)
  const from = floor === 'all' ? (selectedEntries(editor).at(-1)?.depth ?? depths.at(-1) ?? 0) : floor
  const next = (by > 0 ? depths.toReversed() : depths).find((depth) => (depth - from) * by > 0)
  if (next !== undefined || depths.includes(from)) showFloor(editor, next ?? from + by)
}

export function chooseWorld(editor: Editor, worldId: string): void {
  if (planOf(editor).world.id === worldId) return
  editor.gesture.cancel()
  editor.set(worldState, { worldId, floor: 'all', selected: [] })
  editor.set(worldPoseState, { pose: null })
}

const panningTo = (box: Rect, camera: Camera): Camera => ({ ...camera, ...middleOf(box) })

/** Zooms out to take in `box` as well as the levels that are on show, unless it lies far from them. */
function wideningTo(box: Rect, camera: Camera, boxes: readonly Rect[]): Camera {
  const screen = { ...camera, x: 0, y: 0 }
  const shown = boxes.filter((other) => intersectRects(rectOnScreen(other, camera), screen))
  const wider = fitting(boundsOfRects([box, ...shown]), camera)
  if (wider.zoom * MOST_WIDENING < camera.zoom) return panningTo(box, camera)
  return { ...wider, zoom: Math.min(wider.zoom, camera.zoom) }
}

/** Selects a level, and brings it into sight if it isn't. One that is new or has moved is shown `amongOthers`. */
export function revealLevel(editor: Editor, id: string, { amongOthers = false } = {}): void {
  const entry = findEntry(editor.project.value!, id)
  if (!entry) return
  chooseWorld(editor, entry.world)
  if (editor.get(worldState).floor !== 'all') showFloor(editor, entry.depth)
  selectLevels(editor, [id])
  const [box, camera] = [boxOf(planOf(editor), id)!, cameraOf(editor)]
  const shown = rectOnScreen(box, camera)
  const seen = intersectRects(shown, { ...camera, x: 0, y: 0 })
  const isInSight =
    seen &&
    (['width', 'height'] as const).every((side) => seen[side] >= Math.min(shown[side], camera[side]) - 1)
  if (isInSight) return
  moveWorldCamera(editor, () =>
    amongOthers ? wideningTo(box, camera, planOf(editor).boxes) : panningTo(box, camera),
  )
}

export function selectToward(editor: Editor, way: Point): void {
  const { project, boxes } = planOf(editor)
  const from = selectedEntries(editor).at(-1)
  const to = from ? entryToward(project, from.id, way) : boxes[0]?.entry
  if (to) revealLevel(editor, to.id)
}

export function zoomWorld(editor: Editor, choose: (zoom: number) => number): void {
  moveWorldCamera(editor, (camera, bounds) =>
    zoomed(camera, choose(camera.zoom), { x: camera.width / 2, y: camera.height / 2 }, bounds),
  )
}

export function zoomToLevel(editor: Editor, id: string): void {
  const box = boxOf(planOf(editor), id)
  if (box) moveWorldCamera(editor, (camera) => fitting(box, camera))
}

/** Shows the world, with the level that was in front selected. */
export function showWorld(editor: Editor): void {
  leaveField()
  editor.gesture.cancel()
  const { levelId } = editor.document
  if (levelId !== undefined && !editor.get(projectState).isInFront) revealLevel(editor, levelId)
  showProject(editor)
}
