import { z } from 'zod'
import { create } from 'zustand'
import type { Point } from '../../shared/level/geometry'
import { centreCamera } from '../../shared/views/camera'
import type { GridPoint } from '../../shared/views/spaces'
import { VIEW_IDS, type ViewId } from '../../shared/views/viewId'
import { remember } from '../bridge/remember'
import { isAtHome, middleOf, moveCamera, paneOf } from './cameras'
import { activeDocument } from './documents/documents'
import { cancelGesture } from './gesture'

export type PaneCount = 1 | 2 | 4

/** What each tab keeps for itself. */
interface Layout {
  readonly count: PaneCount
  /** The view that commands act on. It is always on show. */
  readonly active: ViewId
  /** The views when there are two panes. */
  readonly pair: readonly [ViewId, ViewId]
}

interface Panes extends Layout {
  /** By document, as it was when another tab was shown. */
  readonly left: ReadonlyMap<string, Layout>
  readonly grid: boolean
  readonly repeats: boolean
  readonly dimOthers: boolean
  readonly spin: boolean
}

export const usePanes = create<Panes>(() => ({
  count: 1,
  active: 'square',
  pair: ['square', 'iso'],
  left: new Map(),
  grid: true,
  repeats: true,
  dimOthers: false,
  spin: false,
}))

const viewId = z.enum(VIEW_IDS)
remember('panes', usePanes, {
  count: z.literal([1, 2, 4]),
  active: viewId,
  pair: z.tuple([viewId, viewId]).refine(([a, b]) => a !== b),
  grid: z.boolean(),
  repeats: z.boolean(),
})

/** A cell this near a pane's edge is as good as out of sight. */
const EDGE_MARGIN = 12

/** The tab whose level the panes last drew. Only a level that has been seen has a middle cell to keep. */
let seenDocumentId = ''

export function markDocumentSeen(): void {
  seenDocumentId = activeDocument().id
}

export function shownViews({ count, active, pair }: Panes = usePanes.getState()): readonly ViewId[] {
  if (count === 4) return VIEW_IDS
  return count === 1 ? [active] : pair.includes(active) ? pair : [active, pair[1]]
}

/** Puts one tab's panes away and brings back another's. A new tab starts with those on show. */
export function swapLayout(fromId: string, toId: string): void {
  usePanes.setState(({ count, active, pair, left }) => ({
    ...left.get(toId),
    left: new Map(left).set(fromId, { count, active, pair }),
  }))
}

export function centreOn(id: ViewId, point: GridPoint): void {
  moveCamera(id, (view, camera) => centreCamera(view, camera, point))
}

/** Makes a view the active one. If it wasn't on show, it takes the active pane's place and its middle cell. */
export function showView(id: ViewId): void {
  const { active } = usePanes.getState()
  const shown = shownViews()
  if (shown.includes(id)) return usePanes.setState({ active: id })
  cancelGesture()
  if (seenDocumentId === activeDocument().id) centreOn(id, middleOf(paneOf(active)))
  const [first, second] = shown.map((view) => (view === active ? id : view))
  usePanes.setState(second ? { active: id, pair: [first!, second] } : { active: id })
}

export function setPaneCount(count: PaneCount): void {
  cancelGesture()
  const before = shownViews()
  const { active } = usePanes.getState()
  usePanes.setState({ count })
  const [first, second] = shownViews()
  if (count === 2) usePanes.setState({ pair: [first!, second!] })
  if (isAtHome(active)) return
  for (const id of shownViews()) if (!before.includes(id)) centreOn(id, middleOf(paneOf(active)))
}

/** Brings a cell into sight in those of the given panes that don't show it. */
export function revealCell(cell: Point, viewIds: readonly ViewId[] = shownViews()): void {
  const point = { x: cell.x + 0.5, y: cell.y + 0.5 }
  for (const id of viewIds) {
    const { view, camera } = paneOf(id)
    const { x, y } = view.gridToScreen(point, camera)
    const inside = Math.min(x, y, camera.width - x, camera.height - y) >= EDGE_MARGIN
    if (!inside || !view.faces(view.gridToWorld(point), camera)) centreOn(id, point)
  }
}

/** Puts a cell in the middle of every pane. */
export function goToCell({ x, y }: Point): void {
  for (const id of shownViews()) centreOn(id, { x: x + 0.5, y: y + 0.5 })
}
