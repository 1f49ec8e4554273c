import { isPlainObject } from './isPlainObject'

export type Fields = Readonly<Record<string, unknown>>

/** `undefined` unless `fields` is an object with that key of its own. */
export const fieldOf = (fields: unknown, key: string): unknown =>
  isPlainObject(fields) && Object.hasOwn(fields, key) ? fields[key] : undefined

export const keysOf = (...all: Fields[]): string[] => [
  ...new Set(all.flatMap((fields) => Object.keys(fields))),
]
