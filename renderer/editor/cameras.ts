import { z } from 'zod'
import { create, createStore } from 'zustand'
import { keepView } from '../../shared/draw/scene/SceneKeeper'
import type { Size } from '../../shared/level/geometry'
import { followPlace, presentLevel, type History } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { centreCamera, confineCamera } from '../../shared/views/camera'
import { createView, type AnyView } from '../../shared/views/createView'
import { homeCamera } from '../../shared/views/homeCamera'
import type { Camera, GridPoint } from '../../shared/views/spaces'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { remember } from '../bridge/remember'
import { activeDocument, shownLevel } from './documents/documents'
import type { LevelDocument } from './documents/levelDocument'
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
}

interface Cameras {
  /** Most recent first. A view with none is at home, and follows its pane's size. */
  readonly poses: readonly Pose[]
  /** The size of each view's pane, as last laid out. */
  readonly sizes: Partial<Record<ViewId, Size>>
}

export const useCameras = create<Cameras>(() => ({ poses: [], sizes: {} }))

/** The poses once they have come to rest, so that a pan or a spin writes no settings as it goes. */
const restingPoses = createStore<Pick<Cameras, 'poses'>>(() => ({ poses: [] }))
let restTimer: ReturnType<typeof setTimeout> | undefined
restingPoses.subscribe(({ poses }) => useCameras.setState({ poses }))

remember('cameras', restingPoses, {
  poses: z.array(
    z.object({
      level: z.string(),
      view: z.enum(VIEW_IDS),
      x: z.number(),
      y: z.number(),
      zoom: z.number().positive(),
    }),
  ),
})

const UNMEASURED: Size = { width: 800, height: 600 }
const lastPanes = new Map<ViewId, { pane: Pane; view: AnyView; level: Level }>()

/** A tab keeps its cameras when it is first saved, or saved under another name. */
const nameOfTab = new Map<string, string>()

function levelName({ id, file } = activeDocument()): string {
  if (!nameOfTab.has(id)) nameOfTab.set(id, file?.path ?? id)
  return nameOfTab.get(id)!
}

function poseOf(viewId: ViewId): Pose | undefined {
  const name = levelName()
  return useCameras.getState().poses.find(({ level, view }) => view === viewId && level === name)
}

function cameraOf(view: AnyView, level: Level): Camera {
  const size = useCameras.getState().sizes[view.id] ?? UNMEASURED
  const pose = poseOf(view.id)
  return pose
    ? confineCamera(view, { x: pose.x, y: pose.y, zoom: pose.zoom, ...size })
    : homeCamera(view, level, size)
}

/** A view of the level on show. It is the same object until its geometry or camera changes. */
export function paneOf(viewId: ViewId): Pane {
  const level = shownLevel()
  const last = lastPanes.get(viewId) ?? null
  const view = keepView(viewId, level, last)
  const camera = cameraOf(view, level)
  if (
    last?.view === view &&
    (['x', 'y', 'zoom', 'width', 'height'] as const).every((key) => camera[key] === last.pane.camera[key])
  )
    return last.pane
  const pane = { view, camera }
  lastPanes.set(viewId, { pane, view, level })
  return pane
}

export function moveCamera(viewId: ViewId, move: (view: AnyView, camera: Camera) => Camera): void {
  const { view, camera } = paneOf(viewId)
  const { x, y, zoom } = move(view, camera)
  const old = poseOf(viewId)
  const others = useCameras.getState().poses.filter((pose) => pose !== old)
  setPoses([{ level: levelName(), view: viewId, x, y, zoom }, ...others.slice(0, REMEMBERED_POSES - 1)])
}

function setPoses(poses: readonly Pose[]): void {
  useCameras.setState({ poses })
  clearTimeout(restTimer)
  restTimer = setTimeout(() => restingPoses.setState({ poses: useCameras.getState().poses }), REST_MS)
}

/** The place on the grid in the middle of a pane. */
export function middleOf({ view, camera }: Pane): GridPoint {
  if (view.id !== 'tower') return view.worldToGrid(camera)
  const turns = Math.floor(camera.x / view.circumference)
  return view.worldToGrid({ x: camera.x - turns * view.circumference, y: camera.y })
}

/** Keeps a level's cameras on what they showed before it changed shape. If that was cut off, they go home. */
export function followReshaping(document: LevelDocument, before: History): void {
  const [old, level] = [presentLevel(before), presentLevel(document.history)]
  const name = levelName(document)
  const { poses } = useCameras.getState()

  function follow(pose: Pose): Pose[] {
    const oldView = createView(pose.view, old)
    const camera = confineCamera(oldView, { ...pose, ...UNMEASURED })
    const view = keepView(pose.view, level, { level: old, view: oldView })
    const middle = middleOf({ view: oldView, camera })
    const place = followPlace(middle, before, document.history)
    if (view === oldView && place.x === middle.x && place.y === middle.y) return [pose]
    const moved = centreCamera(view, camera, place)
    const { x, y } = confineCamera(view, moved)
    return Math.hypot(x - moved.x, y - moved.y) < level.tileWidth ? [{ ...pose, x, y }] : []
  }

  const followed = poses.flatMap((pose) => (pose.level === name ? follow(pose) : pose))
  if (poses.some((pose, index) => pose !== followed[index])) setPoses(followed)
}

export function isAtHome(viewId: ViewId): boolean {
  return poseOf(viewId) === undefined
}

export function resizePanes(viewIds: readonly ViewId[], size: Size): void {
  useCameras.setState(({ sizes }) => ({
    sizes: { ...sizes, ...Object.fromEntries(viewIds.map((id) => [id, size])) },
  }))
}
