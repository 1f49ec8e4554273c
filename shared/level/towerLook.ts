import { clamp } from './geometry'

export const TOWER_TOPS = ['flat', 'roof', 'battlements'] as const
export const TOWER_BASES = ['ground', 'sea'] as const
export const TOWER_SKIES = ['day', 'dusk', 'night'] as const

/** What a column's width and a row's height may be, in pixels. */
export const TOWER_CELL_SIDE = { min: 8, max: 256 } as const

/** How the Tower view dresses a level. None of it bears on play. */
export interface TowerLook {
  readonly top: (typeof TOWER_TOPS)[number]
  readonly base: (typeof TOWER_BASES)[number]
  readonly sky: (typeof TOWER_SKIES)[number]
  /** The path of the designer's own sky. The chosen one shows where this is clear. */
  readonly skyImage?: string
  readonly windows: boolean
  readonly doors: boolean
  /** Clouds, trees, and the sun or moon. */
  readonly scenery: boolean
  /** In pixels, at the platforms' rim. The radius follows, so added columns widen the tower and squash nothing. */
  readonly columnWidth: number
  readonly rowHeight: number
}

/** What a file means by leaving any of it out, so it can never change. */
export const PLAIN_TOWER_LOOK: TowerLook = {
  top: 'flat',
  base: 'ground',
  sky: 'dusk',
  windows: false,
  doors: false,
  scenery: false,
  columnWidth: 2 * Math.PI * 10.8,
  rowHeight: 27,
}

export const NEW_TOWER_LOOK: TowerLook = {
  ...PLAIN_TOWER_LOOK,
  top: 'roof',
  windows: true,
  doors: true,
  scenery: true,
}

/** The sky's image as a list, of one or none. */
export function skyImagesOf({ towerLook }: { readonly towerLook?: TowerLook }): string[] {
  return towerLook?.skyImage ? [towerLook.skyImage] : []
}

/** The same level unless its sky's path changes. */
export function mapSkyImage<L extends { readonly towerLook?: TowerLook }>(
  level: L,
  change: (path: string) => string | undefined,
): L {
  const { towerLook } = level
  if (!towerLook?.skyImage) return level
  const skyImage = change(towerLook.skyImage)
  return skyImage === towerLook.skyImage ? level : { ...level, towerLook: { ...towerLook, skyImage } }
}

export function towerLookOf({ towerLook }: { readonly towerLook?: TowerLook }): TowerLook {
  return towerLook ?? PLAIN_TOWER_LOOK
}

/** Twice the built-in art's size: room for a window, and whole pixels for art of 16, 32 or 64. */
const UNSTRETCHED_SIDE = 64

/** A size for cells whose art is `aspect` times as high as it is wide. */
export function unstretchedCell(aspect: number): Pick<TowerLook, 'columnWidth' | 'rowHeight'> {
  const side = (share: number): number =>
    clamp(UNSTRETCHED_SIDE * share, TOWER_CELL_SIDE.min, UNSTRETCHED_SIDE)
  return { columnWidth: side(1 / aspect), rowHeight: side(aspect) }
}
