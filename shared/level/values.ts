/** A value layer's cells are tiles of an artless tileset, in which a value's number is its tile's id. */
import type { TileLayer } from './layer'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import type { Kept } from './property'
import type { Role } from './role'
import type { Tileset } from './tileset'

/** What makes a tile a value. */
export interface ValueLook {
  readonly name: string
  /** `#rrggbb`. */
  readonly color: string
  /** A group's id; 0 for none. */
  readonly group: number
}

export interface Value extends ValueLook {
  /** From 1. */
  readonly id: number
  readonly role: Role
}

export interface ValueGroup {
  /** From 1. */
  readonly id: number
  readonly name: string
  readonly color?: string
  readonly kept?: Kept
}

export type ValueLayer = TileLayer & { readonly values: number }

export function holdsValues({ valueGroups }: Tileset): boolean {
  return valueGroups !== undefined
}

export function valuesOf({ tiles }: Tileset): Value[] {
  return Object.entries(tiles).flatMap(([id, { value, role = 'floor' }]) =>
    value ? [{ ...value, id: Number(id), role }] : [],
  )
}

/** Bottom first. */
export function valueLayersOf(level: Pick<Level, 'layers'>): ValueLayer[] {
  return layersOfType(level, 'tiles')
    .map(({ layer }) => layer)
    .filter((layer): layer is ValueLayer => layer.values !== undefined)
}

export function valueTilesetOf(level: Pick<Level, 'tilesets'>, layer: TileLayer): Tileset | undefined {
  return level.tilesets.find(({ slot }) => slot === layer.values)
}
