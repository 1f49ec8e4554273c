import { z } from 'zod'
import { keepView } from '../../shared/draw/scene/SceneKeeper'
import type { Size } from '../../shared/level/geometry'
import { followPlace, presentLevel, type History } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { centreCamera, confineCamera, fitCamera } from '../../shared/views/camera'
import { createView, type AnyView } from '../../shared/views/createView'
import { homeCamera, homeTurn } from '../../shared/views/homeCamera'
import { reliefView } from '../../shared/views/reliefView'
import type { Camera, GridPoint } from '../../shared/views/spaces'
import { turnStepOf } from '../../shared/views/turnedTiling'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { ceilingOf } from './cutaway'
import { defineState } from './defineState'
import type { LevelDocument } from './documents/levelDocument'
import type { Editor } from './Editor'
import type { Pane } from './pane'

const REMEMBERED_POSES = 120
const REST_MS = 400

/** Where the user left one view of one level: a file's path, or an untitled tab's id. */
interface Pose {
  readonly level: string
  readonly view: ViewId
  readonly x: number
  readonly y: number
  readonly zoom: number
  /** A slanted view's, in degrees. The tower's turn is its x. */
  readonly turn: number
  /** The place that it was centred on, which a hill may hide. */
  readonly centre?: GridPoint
}

interface Cameras {
  /** Most recent first. A view with none is at home, and follows its pane's size. */
  readonly poses: readonly Pose[]
  /** The size of each view's pane, as last laid out. */
  readonly sizes: Partial<Record<ViewId, Size>>
}

export const camerasState = defineState<Cameras>(() => ({ poses: [], sizes: {} }))

const storedPose = z.object({
  level: z.string(),
  view: z.enum(VIEW_IDS),
  x: z.number(),
  y: z.number(),
  zoom: z.number().positive(),
  turn: z.number().default(0),
})

/** The poses once they have come to rest, so that a pan or a spin writes no settings as it goes. */
const restingState = defineState<Pick<Cameras, 'poses'>>(() => ({ poses: [] }), {
  name: 'cameras',
  fields: { poses: z.array(storedPose) },
})

export function rememberCameras(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  editor.set(camerasState, editor.get(restingState))
  editor.watch(camerasState, ({ poses }) => {
    clearTimeout(timer)
    timer = setTimeout(() => editor.set(restingState, { poses }), REST_MS)
  })
}

const UNMEASURED: Size = { width: 800, height: 600 }

/** A pane, and what it was made from. */
interface MadePane {
  readonly pane: Pane
  /** Its view without hills. */
  readonly view: AnyView
  readonly level: Level
  readonly ceiling: number | undefined
  readonly documentId: string
  /** The view that a camera at home frames. It keeps the hills that it began with, so that sculpting moves no camera. */
  readonly framed: AnyView
}

const memos = defineState(() => ({
  lastPanes: new Map<ViewId, MadePane>(),
  /** A tab keeps its cameras when it is first saved, or saved under another name. */
  nameOfTab: new Map<string, string>(),
}))

function levelName(editor: Editor, { id, file } = editor.document): string {
  const { nameOfTab } = editor.get(memos)
  if (!nameOfTab.has(id)) nameOfTab.set(id, file?.path ?? id)
  return nameOfTab.get(id)!
}

function poseOf(editor: Editor, viewId: ViewId): Pose | undefined {
  const name = levelName(editor)
  return editor.get(camerasState).poses.find(({ level, view }) => view === viewId && level === name)
}

const lookAlike = (a: Camera, b: Camera): boolean => a.x === b.x && a.y === b.y && a.zoom === b.zoom

function cameraOf(editor: Editor, view: AnyView, framed: AnyView, level: Level): Camera {
  const size = editor.get(camerasState).sizes[view.id] ?? UNMEASURED
  const pose = poseOf(editor, view.id)
  return pose
    ? confineCamera(view, { x: pose.x, y: pose.y, zoom: pose.zoom, ...size })
    : homeCamera(framed, level, size)
}

/** A view of the level on show. It is the same object until its geometry, hills or camera changes. */
export function paneOf(editor: Editor, viewId: ViewId): Pane {
  const level = editor.shownLevel
  const { lastPanes } = editor.get(memos)
  const last = lastPanes.get(viewId) ?? null
  const plane = keepView(viewId, level, last, poseOf(editor, viewId)?.turn ?? homeTurn(viewId, level))
  const ceiling = ceilingOf(editor)
  const documentId = editor.document.id
  const kept = last?.view === plane ? last : null
  const view =
    kept?.level === level && kept.ceiling === ceiling ? kept.pane.view : reliefView(plane, level, ceiling)
  const framed = kept?.documentId === documentId ? kept.framed : view
  const camera = cameraOf(editor, view, framed, level)
  const unmoved =
    last?.pane.view === view &&
    (['x', 'y', 'zoom', 'width', 'height'] as const).every((key) => camera[key] === last.pane.camera[key])
  const pane = unmoved ? last.pane : { view, camera }
  lastPanes.set(viewId, { pane, view: plane, level, ceiling, documentId, framed })
  return pane
}

function setPose(editor: Editor, { id, turn }: AnyView, { x, y, zoom }: Camera, centre?: GridPoint): void {
  const old = poseOf(editor, id)
  const others = editor.get(camerasState).poses.filter((pose) => pose !== old)
  editor.set(camerasState, {
    poses: [
      { level: levelName(editor), view: id, x, y, zoom, turn, centre },
      ...others.slice(0, REMEMBERED_POSES - 1),
    ],
  })
}

export function moveCamera(
  editor: Editor,
  viewId: ViewId,
  move: (view: AnyView, camera: Camera) => Camera,
): void {
  const { view, camera } = paneOf(editor, viewId)
  setPose(editor, view, move(view, camera))
}

export function centreOn(editor: Editor, viewId: ViewId, point: GridPoint): void {
  const { view, camera } = paneOf(editor, viewId)
  setPose(editor, view, centreCamera(view, camera, point), point)
}

/** The place to keep in the middle as a view turns or gives way to another, even while it is behind a hill. */
export function pivotOf(editor: Editor, viewId: ViewId): GridPoint {
  const pane = paneOf(editor, viewId)
  const { view, camera } = pane
  const centre = poseOf(editor, viewId)?.centre
  return centre && view.hills && lookAlike(camera, centreCamera(view, camera, centre))
    ? centre
    : middleOf(pane)
}

/** Turns a slanted view clockwise by some of its steps, about the middle of its pane. */
export function turnView(editor: Editor, viewId: ViewId, steps: number): void {
  const { view, camera } = paneOf(editor, viewId)
  const level = editor.shownLevel
  const plane = createView(viewId, level, view.turn + steps * turnStepOf(view.tiling))
  const turned = reliefView(plane, level, ceilingOf(editor))
  const { framed } = editor.get(memos).lastPanes.get(viewId)!
  if ([view, framed].some((whole) => lookAlike(camera, fitCamera(whole, camera))))
    return setPose(editor, turned, fitCamera(turned, camera))
  const pivot = pivotOf(editor, viewId)
  setPose(editor, turned, centreCamera(turned, camera, pivot), pivot)
}

/** The place on the grid in the middle of a pane. */
export function middleOf({ view, camera }: Pane): GridPoint {
  if (!view.round) return view.worldToGrid(view.hills?.land(camera).foot ?? camera)
  const turns = Math.floor(camera.x / view.circumference)
  return view.worldToGrid({ x: camera.x - turns * view.circumference, y: camera.y })
}

/** Keeps a level's cameras on what they showed before it changed shape. If that was cut off, they go home. */
export function followReshaping(editor: Editor, document: LevelDocument, before: History): void {
  const [old, level] = [presentLevel(before), presentLevel(document.history)]
  const name = levelName(editor, document)
  const { poses } = editor.get(camerasState)

  function follow(pose: Pose): Pose[] {
    // A turn means something else on another kind of board.
    if (homeTurn(pose.view, old) !== homeTurn(pose.view, level)) return []
    const oldView = createView(pose.view, old, pose.turn)
    const camera = confineCamera(oldView, { ...pose, ...UNMEASURED })
    const view = keepView(pose.view, level, { level: old, view: oldView }, pose.turn)
    const middle = middleOf({ view: oldView, camera })
    const place = followPlace(middle, before, document.history)
    if (view === oldView && place.x === middle.x && place.y === middle.y) return [pose]
    const moved = centreCamera(view, camera, place)
    const { x, y } = confineCamera(view, moved)
    return Math.hypot(x - moved.x, y - moved.y) < level.tileWidth ? [{ ...pose, x, y }] : []
  }

  const followed = poses.flatMap((pose) => (pose.level === name ? follow(pose) : pose))
  if (poses.some((pose, index) => pose !== followed[index])) editor.set(camerasState, { poses: followed })
}

export function isAtHome(editor: Editor, viewId: ViewId): boolean {
  return poseOf(editor, viewId) === undefined
}

export function resizePanes(editor: Editor, viewIds: readonly ViewId[], size: Size): void {
  editor.set(camerasState, ({ sizes }) => ({
    sizes: { ...sizes, ...Object.fromEntries(viewIds.map((id) => [id, size])) },
  }))
}
