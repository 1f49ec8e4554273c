import type { Level } from '../../level/level'
import type { EnumType } from '../../level/property'
import { mapAllValues } from './mapAllValues'
import { checkName } from './propertyList'

function withEnum(level: Level, name: string, change: (before: EnumType) => EnumType): Level {
  return { ...level, enums: level.enums.map((each) => (each.name === name ? change(each) : each)) }
}

function checkValue({ values }: EnumType, value: string): void {
  checkName(
    values.map((name) => ({ name })),
    value,
    'a value',
  )
}

export function addEnum(level: Level, name: string): Level {
  checkName(level.enums, name, 'an enum')
  return { ...level, enums: [...level.enums, { name, values: [] }] }
}

export function renameEnum(level: Level, from: string, to: string): Level {
  if (from === to) return level
  checkName(level.enums, to, 'an enum')
  return mapAllValues(
    withEnum(level, from, (before) => ({ ...before, name: to })),
    (value) => (value.type !== 'class' && value.typeName === from ? { ...value, typeName: to } : value),
  )
}

/** Properties keep their values, as text. */
export function removeEnum(level: Level, name: string): Level {
  return { ...level, enums: level.enums.filter((each) => each.name !== name) }
}

export function addEnumValue(level: Level, name: string, value: string): Level {
  return withEnum(level, name, (before) => {
    checkValue(before, value)
    return { ...before, values: [...before.values, value] }
  })
}

export function renameEnumValue(level: Level, name: string, from: string, to: string): Level {
  if (from === to) return level
  const renamed = withEnum(level, name, (before) => {
    checkValue(before, to)
    return { ...before, values: before.values.map((value) => (value === from ? to : value)) }
  })
  return mapAllValues(renamed, (held) =>
    held.type === 'enum' && held.typeName === name && held.value === from ? { ...held, value: to } : held,
  )
}

/** Properties that hold the value keep it until they are changed. */
export function removeEnumValue(level: Level, name: string, value: string): Level {
  return withEnum(level, name, (before) => ({ ...before, values: before.values.filter((v) => v !== value) }))
}
