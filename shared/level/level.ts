import type { Cell } from './cell'
import type { CellGrid } from './cellGrid'
import type { Point, Size } from './geometry'
import type { HeroTiles } from './heroTiles'
import type { Layer, LayerGrid } from './layer'
import type { ObjectType } from './levelObject'
import type { Physics } from './physics'
import type { Annotated, EnumType } from './property'
import type { Rim } from './rim'
import type { RuleSet } from './rules'
import type { Stack } from './stacks'
import type { Tileset } from './tileset'
import type { TowerLook } from './towerLook'

export interface Stagger {
  readonly staggerAxis: 'x' | 'y'
  /** Which columns or rows are shifted, counting from cell (0, 0) whatever the level's origin. */
  readonly staggerIndex: 'odd' | 'even'
}

/** How the level's own cells lie, in Tiled's terms. A level made in Belfry is orthogonal. */
export type Layout =
  | { readonly kind: 'orthogonal' | 'isometric' }
  | ({ readonly kind: 'staggered' } & Stagger)
  | ({ readonly kind: 'hexagonal'; readonly sideLength: number } & Stagger)

export const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const

export interface ShadowSettings {
  readonly enabled: boolean
  /** In cells, above 0 and at most 1. */
  readonly length: number
  /** The darkest part's opacity, 0 to 1. */
  readonly strength: number
}

/** Each is `#rrggbb`. */
export interface TowerColors {
  readonly wall: string
  readonly platform: string
  readonly stroke: string
}

/** The corner that the light comes from. */
export const LIGHTS = ['south-west', 'north-west', 'north-east', 'south-east'] as const
export type Light = (typeof LIGHTS)[number]

/** How far a walker may climb or drop between neighbours. */
export interface Steps {
  readonly up: number
  readonly down: number
}

export type PlayMode = 'walk' | 'platform'

/** A platform level is seen from the side, so what lies behind its walls is sky. */
export const isSideView = ({ mode }: Pick<Level, 'mode'>): boolean => mode === 'platform'

/** An immutable value: an edit makes a new level that shares whatever it didn't touch. */
export interface Level extends Size, Annotated {
  readonly name: string
  readonly tileWidth: number
  readonly tileHeight: number
  /** A level that is measured in pixels lacks this many of its last column and row, and its picture ends there. */
  readonly trim?: Size
  /** Where cell (0, 0) lies in the file's own coordinates, which may run negative in an infinite map. */
  readonly origin: Point
  readonly layout: Layout
  readonly renderOrder: (typeof RENDER_ORDERS)[number]
  /** The last column touches the first. */
  readonly wrap: boolean
  readonly neighbours: 4 | 6
  readonly mode: PlayMode
  readonly physics: Physics
  readonly heroTiles?: HeroTiles
  /** What lies below the last row in platform mode, where that isn't ground. */
  readonly bottomEdge?: 'pit'
  /** The slack that its players are owed, in sixtieths of a second. A goal that leaves them less is a problem. */
  readonly slack?: number
  readonly steps: Steps
  readonly light: Light
  readonly shadows: ShadowSettings
  /** `#rrggbb` or `#aarrggbb`. */
  readonly backgroundColor?: string
  /** A level that has them shows the tower's bricks behind its cells in every view. */
  readonly towerColors?: TowerColors
  readonly towerLook?: TowerLook
  readonly tilesets: readonly Tileset[]
  /** Bottom first. */
  readonly layers: readonly Layer[]
  /** From 0 to 255 for each cell. Two are a plain wall's height. See `heights.ts`. */
  readonly heights: CellGrid
  /** Laid on the cliffs under tiles that have no side of their own. See `sideTiles.ts`. */
  readonly cliffTile?: Cell
  /** What the cells with several tiles hold. Edits only add to it. See `stacks.ts`. */
  readonly stacks?: readonly Stack[]
  readonly ruleSets?: readonly RuleSet[]
  readonly objectTypes: readonly ObjectType[]
  readonly enums: readonly EnumType[]
  /** Of its definitions, as it was last saved under a project. A level that follows one has none. See `fingerprints.ts`. */
  readonly sharedFingerprints?: string
  readonly nextLayerId: number
  readonly nextObjectId: number
  /** Only while a project's level is drawn or exported. No file or undo step holds it. */
  readonly rim?: Rim
  /** Only while it is seen on a layer's grid. See `ownGrid.ts`. */
  readonly aside?: { readonly level: Level; readonly grid: LayerGrid }
}
