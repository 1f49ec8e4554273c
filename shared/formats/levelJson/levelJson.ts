/**
 * Level JSON as Belfry writes it. This file imports nothing: copy it into a game.
 * Grids are flat, at index y × width + x, with x from 0 at the left and y from 0 at the top.
 */
export interface LevelJson extends Annotated {
  format: 'belfry-level'
  version: 1
  name: string
  width: number
  height: number
  tileWidth: number
  tileHeight: number
  /** The pixels that the level lacks of its last column and row. */
  trim?: { width: number; height: number }
  /** The last column touches the first. */
  wrap: boolean
  neighbours: 4 | 6
  mode: 'walk' | 'platform'
  layout: Layout
  /** Where cell (0, 0) lay in the infinite Tiled map that the level came from. */
  origin: Point
  renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up'
  physics: Physics
  /** The designer's own hero, facing right. A pose without a tile borrows another's. */
  heroTiles?: { stand?: Cell; run?: Cell; jump?: Cell; climb?: Cell }
  /** Without it, ground lies below the last row. */
  bottomEdge?: 'pit'
  /** The sixtieths of a second, early and late together, that every jump should allow. */
  slack?: number
  /** How far a walker may climb or drop between neighbours. A ramp also joins the neighbour that it rises to. */
  steps: { up: number; down: number }
  /** The corner that the light comes from. */
  light: 'south-west' | 'north-west' | 'north-east' | 'south-east'
  /** `length` is in cells, and `strength` is the darkest part's opacity. */
  shadowStyle: { enabled: boolean; length: number; strength: number }
  backgroundColor?: string
  towerColors?: { wall: string; platform: string; stroke: string }
  /** How the Tower view dresses the level. `columnWidth` and `rowHeight` are in pixels. */
  towerLook?: {
    top: 'flat' | 'roof' | 'battlements'
    base: 'ground' | 'sea'
    sky: 'day' | 'dusk' | 'night'
    skyImage?: string
    windows: boolean
    doors: boolean
    scenery: boolean
    columnWidth: number
    rowHeight: number
  }
  /** From 0 to 255, where 2 is a wall's height. A flat level has none. */
  heights?: number[]
  /** Each ramp that leads up: by `rise`, to the cell `step` away. There are none without `heights`. */
  ramps?: { x: number; y: number; step: Point; rise: number }[]
  /** Laid on the cliffs under tiles that have no `side` of their own. */
  cliffTile?: Cell
  /** 1 for a wall. */
  walls: number[]
  /** 1 where a player can stand in walk mode. */
  walkable: number[]
  /** Each wall's or cliff's shadow case, 0 to 6. */
  shadows: number[]
  /** In cells. */
  things: Thing[]
  tilesets: Tileset[]
  /** Bottom first. */
  layers: Layer[]
  objectTypes: ObjectType[]
  enums: { name: string; values: string[] }[]
  nextLayerId: number
  nextObjectId: number
  /** Where Belfry's own tileset goes back into `tilesets` when the level uses none of its tiles. */
  unusedBuiltInAt?: number
}

/** 0 when empty, else a tileset's `firstId` plus the tile's index, with Tiled's four flip bits on top. */
export type Cell = number

export interface Thing extends Point {
  /** `wall` only for a wall object that a switch links to. */
  role: ThingRole | 'wall'
  /** The object's id, if it is a key, door, lock, switch, teleport or ability, or covers several cells. */
  object?: number
  /** A key opens the doors with the same value. */
  match?: string
  /** What a switch works, or where a teleport leads. `level` is another level's id. */
  links?: { object: number; level?: string }[]
  /** It is open until a toggle shuts it. */
  open?: true
  /** The other mouth of a tunnel that has no link. */
  to?: Point
  motion?: ThingMotion
  /** All that it covers, if that is more than one. */
  cells?: Point[]
}

/** How a lift, a ledge or a monster moves. Times are in seconds, and lengths in cells. */
export interface ThingMotion {
  /** Cells a second. */
  speed?: number
  /** At each end of its path. */
  pause?: number
  pauseAtCorners?: boolean
  /** How far behind the level's clock it runs. */
  delay?: number
  /** For how long a ledge bears weight, and is then gone. */
  onTime?: number
  offTime?: number
  /** A lift that can't be jumped through. */
  solid?: boolean
  /** Where a lift is placed. */
  box?: Point & { width: number; height: number }
  /** Counted from where it is placed, which is `path[start]`. */
  path?: Point[]
  start?: number
  /** It goes round, and never turns back. */
  loops?: boolean
}

export type ThingRole =
  | 'ladder'
  | 'coin'
  | 'start'
  | 'exit'
  | 'block'
  | 'fly'
  | 'slime'
  | 'snail'
  | 'key'
  | 'door'
  | 'smallKey'
  | 'lock'
  | 'switch'
  | 'toggle'
  | 'teleport'
  | 'tunnel'
  | 'hazard'
  | 'checkpoint'
  | 'oneWay'
  | 'slopeUp'
  | 'slopeDown'
  | 'spring'
  | 'doubleJump'
  | 'wallJump'
  | 'dash'
  | 'lift'
  | 'crumble'
  | 'blink'
  | 'slippery'
  | 'conveyLeft'
  | 'conveyRight'
export type Role = 'floor' | 'wall' | 'water' | 'ramp' | 'prop' | ThingRole | 'none'

export interface Point {
  x: number
  y: number
}

export interface Layout {
  kind: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal'
  staggerAxis?: 'x' | 'y'
  staggerIndex?: 'odd' | 'even'
  sideLength?: number
}

/** Platform mode's settings, in metres and seconds. */
export interface Physics {
  gravity: number
  maxFallSpeed: number
  runSpeed: number
  jumpSpeed: number
  climbSpeed: number
  bodyWidth: number
  bodyHeight: number
  cellWidth: number
  cellHeight: number
  /** For how long a jump is still allowed after running off an edge; 0.2 when absent. */
  graceTime?: number
  /** Letting go of the key cuts a jump short. */
  variableJump?: boolean
  /** A jump may be faster than `maxFallSpeed`, which otherwise holds upward too. */
  uncappedJump?: boolean
  /** What the hero can do from the start. */
  doubleJump?: boolean
  wallJump?: boolean
  dash?: boolean
}

export type PropertyValue = string | number | boolean | PropertyValue[] | { [name: string]: PropertyValue }

/** What Belfry needs to edit a property whose value doesn't tell all. A game can ignore it. */
export interface PropertyType {
  name?: string
  type: 'string' | 'int' | 'float' | 'bool' | 'color' | 'file' | 'enum' | 'object' | 'class' | 'list'
  typeName?: string
  /** For an `object` of another level: that level's id in the project's world file. */
  level?: string
  members?: PropertyType[]
  kept?: unknown
}

export interface Annotated {
  properties: Record<string, PropertyValue>
  propertyTypes?: PropertyType[]
  /** On an object, the name of its type in `objectTypes`. */
  className?: string
  /** What another format held, for Belfry to write back. */
  kept?: unknown
}

export interface WithImage {
  /** Relative to the level's file. */
  image?: string
  imageWidth?: number
  imageHeight?: number
  /** Pixels of exactly this colour are transparent. */
  colorKey?: string
  imageKept?: unknown
}

export interface Tileset extends Partial<Annotated>, WithImage {
  name: string
  firstId: number
  /** A collection has no `image`: each of its `tiles` has one. */
  type: 'built-in' | 'sheet' | 'collection'
  tileWidth: number
  tileHeight: number
  columns?: number
  rows?: number
  margin?: number
  spacing?: number
  file?: string
  missing?: true
  art?: 'square' | 'isometric' | 'hex'
  offset?: Point
  footprint?: { width: number; height: number }
  objectAlignment?: string
  fitToCell?: 'stretch' | 'contain'
  nextTileId?: number
  tiles?: Tile[]
  wangSets?: WangSet[]
}

export interface Tile extends Annotated, WithImage {
  /** The tile's index in its tileset. */
  id: number
  role?: Role
  /** How many steps it rises as a wall, unless its layer says; 2 when absent. */
  wallHeight?: number
  /** Its column and row in a block of tiles that stands up as one picture, and that block's size. */
  piece?: Point & { width: number; height: number }
  crop?: Point & { width: number; height: number }
  fit?: PictureFit
  label?: string
  /** The index of the tile that is laid on the cliffs under it. */
  side?: number
  probability?: number
  animation?: { tileId: number; milliseconds: number }[]
  collision?: LevelObject[]
}

/** How a picture fills an object's box, or the level. `anchor` is the point that they share, from 0 to 1. */
export interface PictureFit {
  mode: 'stretch' | 'contain' | 'cover' | 'crop' | 'overflow' | 'repeat' | 'slices'
  anchor: Point
  /** For `slices`: top, right, bottom and left. */
  borders?: number[]
  opacity?: number
}

export interface WangSet extends Annotated {
  name: string
  type: 'edge' | 'corner' | 'mixed' | 'pointyEdge' | 'pointyCorner' | 'flatEdge' | 'flatCorner'
  tileId: number
  colors: (Annotated & { name: string; color: string; tileId: number; probability: number })[]
  /** A tile's colours, numbered from 1, clockwise from the top. */
  wangIds: { id: number; colors: number[] }[]
}

export type Layer = Annotated & {
  id: number
  name: string
  visible: boolean
  locked: boolean
  opacity: number
  offset: Point
  tint?: string
  parallax?: Point
  role?: Role
} & (
    | {
        type: 'tiles'
        cells: Cell[]
        /** Where the layer has cells of its own size: its corner and their sides in pixels, and its size in cells. */
        grid?: Point & { width: number; height: number; tileWidth: number; tileHeight: number }
        auto?: 'floor' | 'walls' | 'things'
        wallHeight?: number
      }
    | { type: 'objects'; objects: LevelObject[]; drawOrder: 'topdown' | 'index'; color?: string }
    | ({ type: 'image'; fit?: PictureFit; repeatX: boolean; repeatY: boolean } & WithImage)
    | { type: 'group'; layers: Layer[] }
  )

/** In pixels. `rotation` is in degrees, clockwise around (x, y). */
export type LevelObject = Annotated &
  Point & { id: number; name: string; width: number; height: number; rotation: number; visible: boolean } & (
    | { shape: 'point' | 'rectangle' | 'ellipse' | 'capsule' }
    | { shape: 'polygon' | 'polyline'; points: Point[] }
    | { shape: 'text'; text: string; style: TextStyle }
    | { shape: 'tile'; cell: Cell }
  )

export interface TextStyle {
  fontFamily: string
  pixelSize: number
  color: string
  wrap: boolean
  bold: boolean
  italic: boolean
  underline: boolean
  strikeout: boolean
  horizontalAlign: 'left' | 'center' | 'right' | 'justify'
  verticalAlign: 'top' | 'center' | 'bottom'
}

/** An object of this type has these properties unless it sets its own. */
export interface ObjectType extends Pick<Annotated, 'properties' | 'propertyTypes'> {
  name: string
  color: string
  cell: Cell
  role: Role
  /** Of a new object of this type, in pixels. */
  size?: { width: number; height: number }
  /** The point of a new object that goes where it is placed, as fractions of its size. */
  pivot?: { x: number; y: number }
  /** The property that holds a switch's or a teleport's links. By default `link`. */
  linkProperty?: string
  /** The property that matches a key with its doors. By default `match`. */
  matchProperty?: string
}
