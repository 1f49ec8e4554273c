import { z } from 'zod'
import { create, createStore } from 'zustand'
import { keepView } from '../../shared/draw/scene/SceneKeeper'
import type { Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { confineCamera } from '../../shared/views/camera'
import type { AnyView } from '../../shared/views/createView'
import { homeCamera } from '../../shared/views/homeCamera'
import type { Camera } from '../../shared/views/spaces'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { remember } from '../bridge/remember'
import { activeDocument, shownLevel } from './documents'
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

function levelName(): string {
  const { id, file } = activeDocument()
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
  useCameras.setState({
    poses: [{ level: levelName(), view: viewId, x, y, zoom }, ...others.slice(0, REMEMBERED_POSES - 1)],
  })
  clearTimeout(restTimer)
  restTimer = setTimeout(() => restingPoses.setState({ poses: useCameras.getState().poses }), REST_MS)
}

export function isAtHome(viewId: ViewId): boolean {
  return poseOf(viewId) === undefined
}

export function resizePanes(viewIds: readonly ViewId[], size: Size): void {
  useCameras.setState(({ sizes }) => ({
    sizes: { ...sizes, ...Object.fromEntries(viewIds.map((id) => [id, size])) },
  }))
}
