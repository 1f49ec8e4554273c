import type { Layer } from '../level/layer'
import type { LevelObject } from '../level/levelObject'
import { fieldOf, isPlainObject } from '../plainValues'

const LONGEST = 120

export const layerSubject = ({ name }: Layer): string => `layer “${name}”`
export const objectSubject = ({ id, name }: LevelObject): string => `object ${id}${name ? ` “${name}”` : ''}`

export const keyInWords = (key: string): string =>
  key.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

function spell(value: unknown): string {
  if (value === undefined || value === null) return 'none'
  if (typeof value === 'string') return `“${value}”`
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  if (Array.isArray(value)) return value.length > 0 ? value.map(spell).join(', ') : 'none'
  if (typeof value === 'number' || typeof value === 'bigint') return String(value)
  if (!isPlainObject(value)) return ''
  if (fieldOf(value, 'type') !== undefined && 'value' in value) return spell(value.value)
  const keys = Object.keys(value).filter((key) => key !== 'kept' && value[key] !== undefined)
  if (keys.join() === 'x,y') return `(${spell(value.x)}, ${spell(value.y)})`
  if (keys.length === 2 && /width,.*height/i.test(keys.join()))
    return keys.map((key) => spell(value[key])).join(' × ')
  return keys.map((key) => `${keyInWords(key)} ${spell(value[key])}`).join(', ')
}

/** One side of a conflict, in a line. */
export function valueInWords(value: unknown): string {
  const words = spell(value)
  return words.length > LONGEST ? `${words.slice(0, LONGEST)}…` : words
}
