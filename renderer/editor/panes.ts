import { z } from 'zod'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { firstViewOf, secondViewsOf, VIEW_IDS, VIEWS, type ViewId } from '../../shared/views/viewId'
import { centreOn, isAtHome, paneOf, pivotOf } from './cameras'
import { defineState } from './defineState'
import type { Editor } from './Editor'
import type { Pane } from './pane'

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
  /** The tab whose level the panes last drew. Only a level that has been seen has a middle cell to keep. */
  readonly seenId?: string
  readonly grid: boolean
  readonly repeats: boolean
  readonly parallax: boolean
  readonly contours: boolean
  readonly heightNumbers: boolean
  readonly dimOthers: boolean
  readonly spin: boolean
}

const viewId = z.enum(VIEW_IDS)

export const panesState = defineState<Panes>(
  () => ({
    count: 1,
    active: 'square',
    pair: ['square', 'iso'],
    left: new Map(),
    grid: true,
    repeats: true,
    parallax: true,
    contours: false,
    heightNumbers: false,
    dimOthers: false,
    spin: false,
  }),
  {
    name: 'panes',
    fields: {
      count: z.literal([1, 2, 4]),
      active: viewId,
      pair: z.tuple([viewId, viewId]).refine(([a, b]) => a !== b),
      grid: z.boolean(),
      repeats: z.boolean(),
      contours: z.boolean(),
      heightNumbers: z.boolean(),
    },
  },
)

/** A cell this near a pane's edge is as good as out of sight. */
const EDGE_MARGIN = 12

export function markDocumentSeen(editor: Editor): void {
  const { id } = editor.document
  if (id !== editor.get(panesState).seenId) editor.set(panesState, { seenId: id })
}

export const activePane = (editor: Editor): Pane => paneOf(editor, editor.get(panesState).active)

export function shownViews(
  editor: Editor,
  { count, active, pair }: Panes = editor.get(panesState),
): readonly ViewId[] {
  if (count === 4)
    return VIEW_IDS.indexOf(active) < 4 ? VIEW_IDS.slice(0, 4) : [...VIEW_IDS.slice(0, 3), active]
  if (count === 1) return [active]
  return pair.includes(active) ? pair : [active, VIEWS[active].round ? 'square' : pair[1]]
}

/** Puts one tab's panes away and brings back another's. A new tab starts with those on show. */
export function swapLayout(editor: Editor, fromId: string, toId: string): void {
  editor.set(panesState, ({ count, active, pair, left }) => ({
    ...left.get(toId),
    left: new Map(left).set(fromId, { count, active, pair }),
  }))
}

/** Makes a view the active one. If it wasn't on show, it takes the active pane's place and its middle cell. */
export function showView(editor: Editor, id: ViewId): void {
  const { active } = editor.get(panesState)
  const shown = shownViews(editor)
  if (shown.includes(id)) return editor.set(panesState, { active: id })
  editor.gesture.cancel()
  if (editor.get(panesState).seenId === editor.document.id) centreOn(editor, id, pivotOf(editor, active))
  const [first, second] = shown.map((view) => (view === active ? id : view))
  editor.set(panesState, second ? { active: id, pair: [first!, second] } : { active: id })
}

/** Shows a level in the view that it opens in. The second pane stays only if it suits the level. */
export function showFirstViews(editor: Editor, level: Level): void {
  const [first, seconds] = [firstViewOf(level), secondViewsOf(level)]
  const { pair } = editor.get(panesState)
  showView(editor, first)
  const suits = pair[0] === first && seconds.includes(pair[1])
  editor.set(panesState, { pair: suits ? pair : [first, seconds[0]] })
}

export function setPaneCount(editor: Editor, count: PaneCount): void {
  editor.gesture.cancel()
  const before = shownViews(editor)
  const { active } = editor.get(panesState)
  editor.set(panesState, { count })
  const [first, second] = shownViews(editor)
  if (count === 2) editor.set(panesState, { pair: [first!, second!] })
  if (isAtHome(editor, active)) return
  for (const id of shownViews(editor)) if (!before.includes(id)) centreOn(editor, id, pivotOf(editor, active))
}

/** Brings a cell into sight in those of the given panes that don't show it. */
export function revealCell(
  editor: Editor,
  cell: Point,
  viewIds: readonly ViewId[] = shownViews(editor),
): void {
  const point = { x: cell.x + 0.5, y: cell.y + 0.5 }
  for (const id of viewIds) {
    const { view, camera } = paneOf(editor, id)
    const { x, y } = view.gridToScreen(point, camera)
    const inside = Math.min(x, y, camera.width - x, camera.height - y) >= EDGE_MARGIN
    if (!inside || !view.faces(view.gridToWorld(point), camera)) centreOn(editor, id, point)
  }
}

/** Puts a cell in the middle of every pane. */
export function goToCell(editor: Editor, { x, y }: Point): void {
  for (const id of shownViews(editor)) centreOn(editor, id, { x: x + 0.5, y: y + 0.5 })
}
