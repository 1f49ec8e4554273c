import type { Cell } from './cell'
import type { Point, Rect, Size } from './geometry'
import type { Annotated, Property } from './property'
import type { Role } from './role'

export interface TextStyle {
  readonly fontFamily: string
  readonly pixelSize: number
  readonly color: string
  readonly wrap: boolean
  readonly bold: boolean
  readonly italic: boolean
  readonly underline: boolean
  readonly strikeout: boolean
  readonly horizontalAlign: 'left' | 'center' | 'right' | 'justify'
  readonly verticalAlign: 'top' | 'center' | 'bottom'
}

export type ObjectShape =
  | { readonly shape: 'point' | 'rectangle' | 'ellipse' | 'capsule' }
  /** Points are relative to the object's position. */
  | { readonly shape: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  | { readonly shape: 'text'; readonly text: string; readonly style: TextStyle }
  /** The position is the corner that the tileset's `objectAlignment` names, by default the bottom left. */
  | { readonly shape: 'tile'; readonly cell: Cell }

/** Positions and sizes are Tiled's pixels, counted from cell (0, 0). */
export type LevelObject = ObjectShape &
  Rect &
  Annotated & {
    readonly id: number
    readonly name: string
    /** Degrees clockwise around the position. */
    readonly rotation: number
    readonly visible: boolean
  }

/** Objects whose `className` is this type's name take its look, role and default properties. */
export interface ObjectType {
  readonly name: string
  readonly color: string
  /** A tile to show; empty for the plain shape. */
  readonly cell: Cell
  readonly role: Role
  /** A new object's, in pixels. */
  readonly size?: Size
  /** The point of its box that an object is placed by, from (0, 0) at the top left to (1, 1). */
  readonly pivot?: Point
  /** The property whose references are a switch's or a teleport's links. `link` when absent. */
  readonly linkProperty?: string
  /** The property whose value matches a key with its doors. `match` when absent. */
  readonly matchProperty?: string
  readonly properties: readonly Property[]
}

/** Whether objects of a shape show their type's tile. */
export function wearsTypeTile(shape: LevelObject['shape']): boolean {
  return shape === 'point' || shape === 'rectangle' || shape === 'ellipse'
}
