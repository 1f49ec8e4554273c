import { isSideView, type Level } from '../level/level'
import type { ArtShape } from '../level/tileset'

export interface ViewTraits {
  readonly title: string
  /** It joins the level's sides and turns without end, and there is nothing to pick beside it. */
  readonly round: boolean
  /** It looks down on the ground at an angle. The others face it, and their cells are rectangles. */
  readonly slanted: boolean
  /** The shape of art that was drawn for it. */
  readonly art: ArtShape
  /** About how many rows it shows during play. */
  readonly rowsInPlay: number
}

/** What each view can do. Code outside this folder asks that, and never compares a view's name. */
export const VIEWS = {
  square: { title: 'Square', round: false, slanted: false, art: 'square', rowsInPlay: 18 },
  iso: { title: 'Isometric', round: false, slanted: true, art: 'isometric', rowsInPlay: 28 },
  hex: { title: 'Hex', round: false, slanted: true, art: 'hex', rowsInPlay: 20 },
  tower: { title: 'Tower', round: true, slanted: false, art: 'square', rowsInPlay: 22 },
} as const satisfies Record<string, ViewTraits>

export type ViewId = keyof typeof VIEWS
export const VIEW_IDS = Object.keys(VIEWS) as [ViewId, ...ViewId[]]

/** The tower turns freely, and the slanted views in steps. */
export function canTurn(id: ViewId): boolean {
  return VIEWS[id].round || VIEWS[id].slanted
}

/** The view that shows a level in its own layout. */
export function ownViewOf({ layout }: Pick<Level, 'layout'>): ViewId {
  return ({ orthogonal: 'square', isometric: 'iso', staggered: 'iso', hexagonal: 'hex' } as const)[
    layout.kind
  ]
}

/** The views that are worth a second pane beside a level's first, the best first. */
export function secondViewsOf(level: Level): readonly [ViewId, ...ViewId[]] {
  const first = firstViewOf(level)
  if (first === 'tower') return ['square']
  if (first !== 'square') return ['square', first === 'iso' ? 'hex' : 'iso']
  // Seen at an angle, a level that is meant to be seen from the side lies on its back.
  if (isSideView(level)) return ['tower']
  return level.neighbours === 6 ? ['hex', 'iso'] : ['iso', 'hex']
}

/** The view that a level opens in. */
export function firstViewOf(level: Level): ViewId {
  return (level.towerColors || level.towerLook) && level.wrap ? 'tower' : ownViewOf(level)
}

/** The view that a level is played in outside the editor, unless another is asked for. */
export function playViewOf(level: Level): ViewId {
  return level.mode === 'platform' && level.wrap ? 'tower' : ownViewOf(level)
}
