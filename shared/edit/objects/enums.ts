import { produce, type Draft } from 'immer'
import type { Level } from '../../level/level'
import type { EnumType } from '../../level/property'
import { mapAllValues } from './mapAllValues'
import { checkName } from './propertyList'

function updateEnum(level: Level, name: string, recipe: (draft: Draft<EnumType>) => void): Level {
  return produce(level, ({ enums }) => enums.filter((each) => each.name === name).forEach(recipe))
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
  return produce(level, ({ enums }) => void enums.push({ name, values: [] }))
}

export function renameEnum(level: Level, from: string, to: string): Level {
  if (from === to) return level
  checkName(level.enums, to, 'an enum')
  return mapAllValues(
    updateEnum(level, from, (draft) => (draft.name = to)),
    (value) => (value.type !== 'class' && value.typeName === from ? { ...value, typeName: to } : value),
  )
}

/** Properties keep their values, as text. */
export function removeEnum(level: Level, name: string): Level {
  return { ...level, enums: level.enums.filter((each) => each.name !== name) }
}

export function addEnumValue(level: Level, name: string, value: string): Level {
  return updateEnum(level, name, (draft) => {
    checkValue(draft, value)
    draft.values.push(value)
  })
}

export function renameEnumValue(level: Level, name: string, from: string, to: string): Level {
  if (from === to) return level
  const renamed = updateEnum(level, name, (draft) => {
    checkValue(draft, to)
    draft.values = draft.values.map((value) => (value === from ? to : value))
  })
  return mapAllValues(renamed, (held) =>
    held.type === 'enum' && held.typeName === name && held.value === from ? { ...held, value: to } : held,
  )
}

/** Properties that hold the value keep it until they are changed. */
export function removeEnumValue(level: Level, name: string, value: string): Level {
  return updateEnum(level, name, (draft) => (draft.values = draft.values.filter((v) => v !== value)))
}
