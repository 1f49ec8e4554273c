import type { Level } from '../level/level'

export const VIEW_IDS = ['square', 'iso', 'hex', 'tower'] as const
export type ViewId = (typeof VIEW_IDS)[number]

export const VIEW_TITLES: Readonly<Record<ViewId, string>> = {
  square: 'Square',
  iso: 'Isometric',
  hex: 'Hex',
  tower: 'Tower',
}

/** The view that shows a level in its own layout. */
export function ownViewOf({ layout }: Pick<Level, 'layout'>): ViewId {
  return ({ orthogonal: 'square', isometric: 'iso', staggered: 'iso', hexagonal: 'hex' } as const)[
    layout.kind
  ]
}

/** The view that a level opens in. */
export function firstViewOf(level: Level): ViewId {
  return level.towerColors && level.wrap ? 'tower' : ownViewOf(level)
}
