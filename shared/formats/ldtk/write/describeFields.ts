import { POINT_CLASS, type Property, type PropertyValue } from '../../../level/property'
import { fieldOf, groupBy, sameJson } from '../../../plainValues'
import { absoluteToStored } from '../../assets/storedPaths'
import type { Catalog } from '../Catalog'
import {
  colorText,
  defaultOf,
  enumOf,
  firstOf,
  kindOf,
  TILE_CLASS,
  tileOfField,
  wholeDefaultOf,
  type FieldKind,
} from '../fields'
import type { FieldDef } from '../schema'
import { isBefore } from '../version'
import { BLANK_FIELD } from './blanks'
import { counterparts, identifiersOf } from './naming'
import type { Target } from './target'

export interface EnumName {
  readonly uid: number
  readonly identifier: string
  readonly isExternal: boolean
}

export interface Field {
  readonly uid: number
  readonly name: string
  readonly json: object
}

const KINDS = {
  int: 'Int',
  float: 'Float',
  bool: 'Bool',
  string: 'String',
  color: 'Color',
  file: 'Path',
  enum: 'Enum',
  object: 'EntityRef',
} as const

function kindOfValue(value: PropertyValue): FieldKind | undefined {
  if (value.type === 'list') return undefined
  if (value.type !== 'class')
    return value.type === 'string' && value.value.includes('\n') ? 'Text' : KINDS[value.type]
  return value.typeName === POINT_CLASS ? 'Point' : value.typeName === TILE_CLASS ? 'Tile' : undefined
}

const TEXT_KINDS = new Set<FieldKind | undefined>(['String', 'Text', 'Enum'])

function suits(kind: FieldKind, value: PropertyValue): boolean {
  const own = kindOfValue(value)
  return own === kind || (own === 'Int' && kind === 'Float') || (TEXT_KINDS.has(own) && TEXT_KINDS.has(kind))
}

const itemsOf = (value: PropertyValue): readonly PropertyValue[] =>
  value.type === 'list' ? value.value : [value]

/** A value as `__value` has it. References are for the caller. */
function plainValue(kind: FieldKind, value: PropertyValue, path: string): unknown {
  switch (value.type) {
    case 'class': {
      const member = (name: string): [string, number] => [
        name,
        Number(value.value.find((each) => each.name === name)?.value ?? 0),
      ]
      const names = kind === 'Point' ? ['cx', 'cy'] : ['tilesetUid', 'x', 'y', 'w', 'h']
      return value.value.length > 0 ? Object.fromEntries(names.map(member)) : null
    }
    case 'color':
      return value.value ? `#${value.value.slice(-6).toUpperCase()}` : null
    case 'file':
      return value.value ? absoluteToStored(value.value, path) : null
    case 'enum':
    case 'string':
      return value.value || (kind === 'Enum' ? null : '')
    case 'int':
    case 'float':
      return value.value === 0 && fieldOf(value.kept?.ldtk, 'isNull') ? null : value.value
    case 'bool':
      return value.value
    case 'list':
    case 'object':
      return null
  }
}

/** A `__value` as LDtk's editor stores it. */
function wrapped(kind: FieldKind, value: unknown): object | null {
  if (value === null) return null
  const as = (id: string, param: unknown): object => ({ id: `V_${id}`, params: [param] })
  const joined = (...keys: string[]): object => as('String', keys.map((key) => fieldOf(value, key)).join())
  if (kind === 'Int' || kind === 'Float' || kind === 'Bool') return as(kind, value)
  if (kind === 'Color') return as('Int', parseInt((value as string).slice(1), 16))
  if (kind === 'Point') return joined('cx', 'cy')
  if (kind === 'Tile') return joined('x', 'y', 'w', 'h')
  return kind === 'EntityRef' ? joined('entityIid') : as('String', value)
}

function typeName(
  kind: FieldKind,
  isArray: boolean,
  own: Omit<EnumName, 'uid'> | undefined,
  flags: readonly string[],
): string {
  const text = flags.includes('UseMultilinesType') ? 'Multilines' : 'String'
  const names: Partial<Record<FieldKind, string>> = { Text: text, Path: 'FilePath' }
  const name = own ? `${own.isExternal ? 'Extern' : 'Local'}Enum.${own.identifier}` : (names[kind] ?? kind)
  return isArray ? `Array<${name}>` : name
}

/** LDtk gives no default to a list, a point or a reference, so each owner is given the value itself. */
export const takesDefault = (kind: FieldKind, isArray: boolean): boolean =>
  !isArray && kind !== 'Point' && kind !== 'EntityRef'

interface FieldShape {
  readonly uid: number
  readonly identifier: string
  readonly kind: FieldKind
  readonly isArray?: boolean
  readonly own?: EnumName
  /** As `__value` would have it. */
  readonly usual?: unknown
  readonly tilesetUid?: unknown
  readonly doc?: string
}

export function describeFieldDef(shape: FieldShape, { version, original }: Target): object {
  const { uid, identifier, kind, isArray = false, own, usual = null, tilesetUid = null, doc = null } = shape
  const enumType =
    own && (isBefore(version, '1.0') ? { id: 'F_Enum', params: [own.uid] } : `F_Enum(${own.uid})`)
  return {
    identifier,
    doc,
    __type: typeName(kind, isArray, own, original?.flags ?? ['UseMultilinesType']),
    uid,
    type: enumType ?? `F_${kind}`,
    isArray,
    canBeNull: kind !== 'Bool' && kind !== 'Color',
    editorDisplayMode:
      kind === 'EntityRef' ? 'RefLinkBetweenCenters' : kind === 'Point' ? 'PointPath' : 'Hidden',
    ...BLANK_FIELD,
    defaultOverride: wrapped(kind, usual === '' ? null : usual),
    tilesetUid,
  }
}

/** A field for each of the `defaults`, and for each property that only some of the owners have. */
export function planFields(
  defaults: readonly Property[],
  inUse: readonly Property[],
  stored: readonly FieldDef[],
  enums: ReadonlyMap<string, EnumName>,
  target: Target,
): Field[] {
  const { uids, losses, path, version } = target
  const held = [...groupBy([...defaults, ...inUse], ({ name }) => name)].filter(([name, [first]]) => {
    const kinds = itemsOf(first!).map(kindOfValue)
    const isTooNew = isBefore(version, '1.0') && kinds.some((kind) => kind === 'EntityRef' || kind === 'Tile')
    const canHold = !kinds.includes(undefined) && !isTooNew
    if (!canHold) losses.name('the properties %, of kinds that LDtk lacks', name)
    return canHold
  })
  const identifiers = identifiersOf(
    held.map(([name]) => name),
    stored,
  )
  const defs = counterparts(identifiers, stored, ({ identifier }) => identifier)
  return held.map(([name, all], i) => {
    const [def, first, identifier] = [defs[i], all[0]!, identifiers[i]!]
    const items = all.flatMap(itemsOf)
    const [sample] = items
    const storedKind = def && kindOf(def)
    let kind = (sample && kindOfValue(sample)) ?? storedKind ?? 'String'
    if (kind === 'String' && items.some((item) => kindOfValue(item) === 'Text')) kind = 'Text'
    if ((kind === 'String' || kind === 'Text') && (storedKind === 'String' || storedKind === 'Text'))
      kind = storedKind
    if (kind === 'Int' && storedKind === 'Float' && first.type === 'list') kind = storedKind
    const storedEnum = storedKind === 'Enum' ? enumOf(def!, target.original!).uid : undefined
    const own =
      kind !== 'Enum'
        ? undefined
        : sample
          ? enums.get(sample.typeName ?? '')
          : [...enums.values()].find(({ uid }) => uid === storedEnum)
    if (kind === 'Enum' && !own) kind = 'String'
    const isArray = first.type === 'list'
    const usual =
      defaults.includes(first) && takesDefault(kind, isArray) ? plainValue(kind, first, path) : null
    const tilesetUid =
      kind === 'Tile'
        ? (def?.tilesetUid ??
          items.map((item) => fieldOf(plainValue(kind, item, path), 'tilesetUid')).find(Boolean))
        : null
    if (identifier !== name) losses.name('the spelling of %', name)
    const uid = def?.uid ?? uids.fresh()
    return {
      uid,
      name,
      json: describeFieldDef({ uid, identifier, kind, isArray, own, usual, tilesetUid }, target),
    }
  })
}

export interface FieldWriting {
  readonly catalog: Catalog
  readonly target: Target
  /** `null` if the object is gone. */
  readonly referenceTo: (link: PropertyValue & { type: 'object' }) => unknown
}

/** What `property` makes of a field's `__value`; `undefined` if the field follows its default. */
export function valueFor(
  def: FieldDef,
  property: Property | undefined,
  { target, referenceTo }: FieldWriting,
): unknown {
  if (!property) return undefined
  const kind = kindOf(def)!
  if ((property.type === 'list') !== def.isArray || !itemsOf(property).every((item) => suits(kind, item))) {
    target.losses.name('values of % that are of another kind than its first', property.name)
    return undefined
  }
  const values = itemsOf(property).flatMap((item) => {
    if (item.type === 'color' && item.value.length > 7)
      target.losses.name('the transparency of the colours %', property.name)
    if (item.value === '' && defaultOf(def) === null) return [null]
    if (item.type !== 'object') return [plainValue(kind, item, target.path)]
    const reference = item.value === 0 ? null : referenceTo(item)
    if (reference || item.value === 0) return [reference]
    target.losses.count('link to an object that is gone', 'links to objects that are gone')
    return []
  })
  return def.isArray ? values : (values[0] ?? null)
}

export interface FieldInstanceJson {
  readonly __identifier: string
  readonly __value: unknown
  readonly defUid: number
}

export function describeField(def: FieldDef, set: unknown, catalog: Catalog): FieldInstanceJson {
  const kind = kindOf(def)!
  const orDefault = (value: unknown): unknown => value ?? defaultOf(def)
  const value =
    set === undefined ? wholeDefaultOf(def) : Array.isArray(set) ? set.map(orDefault) : orDefault(set)
  const ofEnum = kind === 'Enum' ? enumOf(def, catalog) : undefined
  const own = ofEnum && {
    identifier: ofEnum.identifier,
    isExternal: catalog.defs.externalEnums.includes(ofEnum),
  }
  const described = {
    __identifier: def.identifier,
    __type: typeName(kind, def.isArray, own, catalog.flags),
    __value: value,
    __tile: catalog.isBefore('1.0') ? undefined : tileOfField(def, value, catalog),
    defUid: def.uid,
    realEditorValues: (Array.isArray(set) ? set : set === undefined || set === null ? [] : [set]).map(
      (item) => wrapped(kind, item),
    ),
  }
  return described
}

/** A level has every property itself, so one that equals the default is taken to follow it. */
export const unlessDefault = (def: FieldDef, value: unknown): unknown =>
  sameJson(value, wholeDefaultOf(def)) ? undefined : value

/** The colour that the first field which asks for it gives its entity or level. */
export function smartColor(
  defs: readonly FieldDef[],
  fields: readonly FieldInstanceJson[],
  catalog: Catalog,
): string | undefined {
  for (const [i, def] of defs.entries()) {
    const first = firstOf(fields[i]!.__value)
    const kind = kindOf(def)
    if (first === null || !(def.useForSmartColor ?? kind === 'Color')) continue
    if (kind === 'Color') return first as string
    const chosen = kind === 'Enum' ? enumOf(def, catalog).values.find(({ id }) => id === first) : undefined
    if (chosen) return colorText(chosen.color)
  }
  return undefined
}
