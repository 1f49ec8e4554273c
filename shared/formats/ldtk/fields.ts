/** LDtk's fields as properties. In between, a value is what LDtk writes as `__value`. */
import * as z from 'zod/mini'
import { POINT_CLASS, type Property, type PropertyValue } from '../../level/property'
import type { Role } from '../../level/role'
import { MOTION_RANGES, usualMotion } from '../../level/thingMotion'
import { fieldOf, sameJson } from '../../plainValues'
import { storedToAbsolute } from '../assets/storedPaths'
import { KeyError } from '../json/KeyError'
import type { Catalog } from './Catalog'
import { maybeRect, type EnumDef, type FieldDef, type FieldInstance, type TileRect } from './schema'

export const TILE_CLASS = 'Tile'

const SHAPES = {
  Int: [z.number(), 'a number'],
  Float: [z.number(), 'a number'],
  Bool: [z.boolean(), 'true or false'],
  String: [z.string(), 'text in quotes'],
  Text: [z.string(), 'text in quotes'],
  Path: [z.string(), 'a path in quotes'],
  Enum: [z.string(), "one of its enum's values"],
  Color: [z.string().check(z.regex(/^#[\da-f]{6}$/i)), 'a colour'],
  Point: [z.object({ cx: z.int(), cy: z.int() }), 'a point, with cx and cy'],
  Tile: [maybeRect, 'a part of a tileset'],
  EntityRef: [z.object({ entityIid: z.string(), levelIid: z.string() }), 'a reference to an entity'],
} as const

export type FieldKind = keyof typeof SHAPES

const typeText = ({ type }: Pick<FieldDef, 'type'>): string =>
  typeof type === 'string' ? type : `${type.id}(${type.params.join()})`

export function kindOf(def: Pick<FieldDef, 'type'>): FieldKind | undefined {
  const kind = /^F_(\w+)/.exec(typeText(def))?.[1] ?? ''
  return Object.hasOwn(SHAPES, kind) ? (kind as FieldKind) : undefined
}

export function enumOf(def: FieldDef, catalog: Catalog, place?: string): EnumDef {
  return catalog.enum(Number(/\d+/.exec(typeText(def))?.[0] ?? -1), place)
}

export const colorText = (color: number): string =>
  `#${(color & 0xffffff).toString(16).padStart(6, '0').toUpperCase()}`

/** What one value of a field is where none was set. */
export function defaultOf(def: FieldDef): unknown {
  const [stated] = def.defaultOverride?.params ?? []
  const kind = kindOf(def)
  if (kind === 'Color') return colorText(typeof stated === 'number' ? stated : 0)
  if (kind === 'Bool') return stated === true
  if (kind === 'Int' || kind === 'Float') {
    if (typeof stated !== 'number' && def.canBeNull) return null
    return Math.max(
      def.min ?? -Infinity,
      Math.min(def.max ?? Infinity, typeof stated === 'number' ? stated : 0),
    )
  }
  if (typeof stated !== 'string') return (kind === 'String' || kind === 'Text') && !def.canBeNull ? '' : null
  if (kind === 'Point' || kind === 'EntityRef') return null
  if (kind !== 'Tile') return stated
  const [x, y, w, h] = stated.split(',').map(Number)
  return z.safeParse(maybeRect, { tilesetUid: def.tilesetUid, x, y, w, h }).data ?? null
}

export const wholeDefaultOf = (def: FieldDef): unknown => (def.isArray ? [] : defaultOf(def))

/**
 * The speeds and times that a lift, a ledge or a monster has no default for. Its type is given no property for them,
 * since an empty number reads as 0, and that would stop it.
 */
export function openMotionFields(defs: readonly FieldDef[], role: Role): FieldDef[] {
  const names = Object.keys(usualMotion(role) ?? {}).filter((name) => name in MOTION_RANGES)
  const isNumber = (def: FieldDef): boolean => kindOf(def) === 'Int' || kindOf(def) === 'Float'
  return defs.filter((def) => names.includes(def.identifier) && isNumber(def) && wholeDefaultOf(def) === null)
}

/** A field's `__value`, checked. */
function valueOf(def: FieldDef, { __value: value }: FieldInstance, place: string): unknown {
  if (value === undefined) return wholeDefaultOf(def)
  const [shape, name] = SHAPES[kindOf(def)!]
  const fault = (cause: string): KeyError =>
    new KeyError('', `the field "${def.identifier}" ${cause}`, `${place}.__value`)
  if (def.isArray && !Array.isArray(value)) throw fault('should hold a list')
  for (const item of def.isArray ? (value as unknown[]) : [value])
    if (item !== null && !z.safeParse(shape, item).success) throw fault(`should hold ${name}`)
  return value
}

export const firstOf = (value: unknown): unknown => (Array.isArray(value) ? (value[0] ?? null) : value)

/** The picture that a field gives its entity or level. */
export function tileOfField(
  def: FieldDef,
  value: unknown,
  catalog: Catalog,
  mode = 'EntityTile',
): TileRect | null {
  const first = firstOf(value)
  if (first === null || def.editorDisplayMode !== mode) return null
  if (kindOf(def) === 'Tile')
    return catalog.rectOf({ tileRect: z.parse(maybeRect, first), tileId: null }, null)
  if (kindOf(def) !== 'Enum') return null
  const { values, iconTilesetUid } = enumOf(def, catalog)
  const chosen = values.find(({ id }) => id === first)
  return chosen && iconTilesetUid !== null ? catalog.rectOf(chosen, iconTilesetUid) : null
}

export interface Reference {
  readonly entityIid: string
  readonly levelIid: string
}

export interface FieldReading {
  readonly catalog: Catalog
  /** That of the layer whose cells its points name, if those aren't the level's. */
  readonly cellSize?: number
  readonly linkTo: (reference: Reference) => PropertyValue
}

function members(value: unknown, names: readonly string[]): Property[] {
  return value === null
    ? []
    : names.map((name) => ({ name, type: 'int', value: Number(fieldOf(value, name) ?? 0) }))
}

function readValue(
  def: FieldDef,
  value: unknown,
  { catalog, linkTo, cellSize }: FieldReading,
): PropertyValue {
  const text = typeof value === 'string' ? value : ''
  const kind = kindOf(def)!
  switch (kind) {
    case 'Int':
    case 'Float':
      return {
        type: kind === 'Int' ? 'int' : 'float',
        value: typeof value === 'number' ? value : 0,
        ...(value === null && def.isArray && { kept: { ldtk: { isNull: true } } }),
      }
    case 'Bool':
      return { type: 'bool', value: value === true }
    case 'String':
    case 'Text':
      return { type: 'string', value: text }
    case 'Color':
      return { type: 'color', value: text.toLowerCase() }
    case 'Path':
      return { type: 'file', value: storedToAbsolute(text, catalog.path) }
    case 'Enum':
      return { type: 'enum', typeName: enumOf(def, catalog).identifier, value: text }
    case 'Point':
      return {
        type: 'class',
        typeName: POINT_CLASS,
        value: cellSize
          ? members(value && { ...value, cellSize }, ['cx', 'cy', 'cellSize'])
          : members(value, ['cx', 'cy']),
      }
    case 'Tile':
      return {
        type: 'class',
        typeName: TILE_CLASS,
        value: members(value, ['tilesetUid', 'x', 'y', 'w', 'h']),
      }
    case 'EntityRef':
      return value === null ? { type: 'object', value: 0 } : linkTo(value as Reference)
  }
}

export function readField(def: FieldDef, value: unknown, reading: FieldReading): Property {
  const name = def.identifier
  if (!def.isArray) return { name, ...readValue(def, value, reading) }
  return { name, type: 'list', value: (value as unknown[]).map((item) => readValue(def, item, reading)) }
}

/** The defaults of some fields. This is also where their definitions are checked. */
export function readDefaults(defs: readonly FieldDef[], catalog: Catalog, place: string): Property[] {
  return defs.map((def, i) => {
    const at = `${place}[${i}].type`
    if (!kindOf(def))
      throw new KeyError(
        catalog.path,
        `Belfry doesn't know the kind of field "${typeText(def).slice(0, 40)}"`,
        at,
      )
    if (kindOf(def) === 'Enum') enumOf(def, catalog, at)
    return readField(def, wholeDefaultOf(def), { catalog, linkTo: () => ({ type: 'object', value: 0 }) })
  })
}

export interface FieldValue {
  readonly def: FieldDef
  readonly value: unknown
  /** It doesn't just follow the default. */
  readonly isSet: boolean
}

/** Each of `defs`, with the value that an entity or level gives it. */
export function fieldValues(
  defs: readonly FieldDef[],
  instances: readonly FieldInstance[],
  place: string,
): FieldValue[] {
  const stray = instances.findIndex(({ defUid }) => !defs.some(({ uid }) => uid === defUid))
  if (stray >= 0)
    throw new KeyError(
      '',
      `no field of its owner has the uid ${instances[stray]!.defUid}`,
      `${place}[${stray}].defUid`,
    )
  return defs.map((def) => {
    const at = instances.findIndex(({ defUid }) => defUid === def.uid)
    const usual = wholeDefaultOf(def)
    const value = at < 0 ? usual : valueOf(def, instances[at]!, `${place}[${at}]`)
    const wasChosen = at >= 0 && instances[at]!.realEditorValues.some((item) => item !== null)
    return { def, value, isSet: wasChosen || !sameJson(value, usual) }
  })
}
