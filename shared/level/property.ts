import { mapSame } from '../plainValues'
import type { ExactNumber } from './exactNumber'

export type Json = string | ExactNumber | boolean | null | readonly Json[] | { readonly [key: string]: Json }

/** What a format read but Belfry doesn't edit, under that format's name, held to be written back. */
export type Kept = Readonly<Record<string, Json>>

export type PropertyValue = (
  | { readonly type: 'string' | 'enum'; readonly value: string }
  /** `#rrggbb` or `#aarrggbb`; empty when unset. */
  | { readonly type: 'color'; readonly value: string }
  /** An absolute path; empty when unset. */
  | { readonly type: 'file'; readonly value: string }
  | { readonly type: 'int' | 'float'; readonly value: ExactNumber }
  /** An object's id; 0 when unset. `level` is the id of its level in the project, if that is another. */
  | { readonly type: 'object'; readonly value: number; readonly level?: string }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'class'; readonly value: readonly Property[] }
  | { readonly type: 'list'; readonly value: readonly PropertyValue[] }
) & {
  /** The name of the enum or class that the value belongs to. */
  readonly typeName?: string
  readonly kept?: Kept
}

/** Properties are lists, not records, so that their order holds and any text can be a name. */
export type Property = PropertyValue & { readonly name: string }

/** The class of a value that names a cell. */
export const POINT_CLASS = 'Point'

export interface EnumType {
  readonly name: string
  readonly values: readonly string[]
}

/** Anything that a designer can put properties on. */
export interface Annotated {
  readonly properties: readonly Property[]
  /** Tiled's class. On an object it names the object's type. */
  readonly className?: string
  readonly kept?: Kept
}

export type ValueChange = <V extends PropertyValue>(value: V) => V

/** Changes every value, those inside classes and lists first. */
export function mapValues<V extends PropertyValue>(values: readonly V[], change: ValueChange): readonly V[] {
  return mapSame(values, (value) => {
    if (value.type !== 'class' && value.type !== 'list') return change(value)
    const members = mapValues<PropertyValue>(value.value, change)
    return change(members === value.value ? value : { ...value, value: members })
  })
}

const MOST_SEARCHED_AGAIN = 32
const linking = new WeakMap<readonly PropertyValue[], readonly PropertyValue[]>()

/** The values that may hold a reference. A template's instances share one long list, which is searched once. */
export function valuesThatMayLink<V extends PropertyValue>(values: readonly V[]): readonly V[] {
  const known = linking.get(values)
  if (known) return known as readonly V[]
  const found = values.filter(({ type }) => type === 'object' || type === 'class' || type === 'list')
  if (values.length > MOST_SEARCHED_AGAIN) linking.set(values, found)
  return found
}

/** With its references to its own level's objects, at any depth, leading to `newId` instead. */
export function relinked<Owner extends Pick<Annotated, 'properties'>>(
  owner: Owner,
  newId: (id: number) => number,
): Owner {
  const properties = mapValues(owner.properties, (value) =>
    value.type === 'object' && value.level === undefined ? { ...value, value: newId(value.value) } : value,
  )
  return { ...owner, properties }
}

/** The defaults in their order with overrides in their places, then the rest. */
export function withDefaults(
  properties: readonly Property[],
  defaults: readonly Property[],
): readonly Property[] {
  if (defaults.length === 0) return properties
  return [...new Map([...defaults, ...properties].map((property) => [property.name, property])).values()]
}
