import { exactNumber, isExactNumber, type ExactNumber } from '../../level/exactNumber'
import { valuesThatMayLink, type EnumType, type PropertyValue } from '../../level/property'
import { sameJson } from '../../plainValues'

export type PropertyType = PropertyValue['type']

function textOf(value: PropertyValue): string {
  if (value.type === 'list') return value.value.map(textOf).join(', ')
  return value.type === 'class' ? '' : String(value.value)
}

function numberOf(value: PropertyValue): ExactNumber {
  const number = value.type === 'bool' ? Number(value.value) : exactNumber(textOf(value))
  return isExactNumber(number) ? number : 0
}

function converted(from: PropertyValue, type: PropertyType, choices?: EnumType): PropertyValue {
  const text = textOf(from)
  switch (type) {
    case 'string':
      return { type, value: text }
    case 'int': {
      const number = numberOf(from)
      return { type, value: typeof number === 'bigint' ? number : Math.round(number) }
    }
    case 'float':
      return { type, value: numberOf(from) }
    case 'bool':
      return { type, value: text.toLowerCase() === 'true' || numberOf(from) !== 0 }
    case 'color':
      return { type, value: /^#([\da-f]{2}){3,4}$/i.test(text) ? text.toLowerCase() : '' }
    case 'file':
      return { type, value: /^([a-z]:)?\//i.test(text) ? text : '' }
    case 'object':
      return {
        type,
        value: from.type === 'int' && typeof from.value === 'number' ? Math.max(0, from.value) : 0,
      }
    case 'enum': {
      const values = choices?.values ?? []
      return { type, value: values.includes(text) ? text : (values[0] ?? ''), typeName: choices?.name }
    }
    case 'class':
      return { type, value: [] }
    case 'list':
      return { type, value: text === '' ? [] : [replaceValue({ type: 'string', value: '' }, from)] }
  }
}

const levelOf = (value: PropertyValue): string | undefined =>
  value.type === 'object' ? value.level : undefined

/** `old` with another type and value. Its name and whatever a file keeps on it stay. */
export function replaceValue<V extends PropertyValue>(old: V, fresh: PropertyValue): V {
  const { type, value, typeName } = fresh
  const { typeName: _dropped, level: _left, ...rest }: V & { level?: string } = old
  const level = levelOf(fresh)
  return { ...rest, type, value, ...(typeName && { typeName }), ...(level && { level }) } as V
}

export function emptyValue(type: PropertyType, choices?: EnumType): PropertyValue {
  return retype<PropertyValue>({ type: 'string', value: '' }, type, choices)
}

/** Keeps as much of the value as the new type can hold. `choices` is for an enum. */
export function retype<V extends PropertyValue>(value: V, type: PropertyType, choices?: EnumType): V {
  if (value.type === type && (type !== 'enum' || value.typeName === choices?.name)) return value
  return replaceValue(value, converted(value, type, choices))
}

export function sameValue(a: PropertyValue, b: PropertyValue): boolean {
  if (a.type !== b.type || a.typeName !== b.typeName || levelOf(a) !== levelOf(b)) return false
  return sameJson(a.value, b.value)
}

/** The ids of their own level's objects that values refer to, at any depth. */
export function referencesIn(values: readonly PropertyValue[]): number[] {
  return valuesThatMayLink(values).flatMap((value) => {
    if (value.type === 'class' || value.type === 'list') return referencesIn(value.value)
    return value.type === 'object' && value.value !== 0 && value.level === undefined ? [value.value] : []
  })
}
