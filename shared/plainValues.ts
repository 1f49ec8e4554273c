export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value)
}

export type Fields = Readonly<Record<string, unknown>>

/** `undefined` unless `fields` is an object with that key of its own. */
export const fieldOf = (fields: unknown, key: string): unknown =>
  isPlainObject(fields) && Object.hasOwn(fields, key) ? fields[key] : undefined

export const keysOf = (...all: Fields[]): string[] => [
  ...new Set(all.flatMap((fields) => Object.keys(fields))),
]

/** Drops the fields that are `undefined`, so that a level is the same value after any round trip. */
export function defined<const T extends object>(fields: T): T {
  const present: Partial<T> = {}
  for (const name in fields) {
    const value = fields[name]
    if (value !== undefined) present[name] = value
  }
  return present as T
}

/** Deep equality of plain values, whatever the order of their keys. An undefined field counts as absent, as does any named `ignored`. */
export function sameJson(a: unknown, b: unknown, ignored?: string): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, i) => sameJson(item, b[i], ignored))
    )
  }
  const fieldsOf = (value: object): Map<string, unknown> =>
    new Map(Object.entries(value).filter(([key, field]) => field !== undefined && key !== ignored))
  const [left, right] = [fieldsOf(a), fieldsOf(b)]
  return (
    left.size === right.size && [...left].every(([key, field]) => sameJson(field, right.get(key), ignored))
  )
}

/** Whether two lists hold the very same items, in one order. */
export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

/** Like `map`, but gives the list itself if no item changed. */
export function mapSame<T>(items: readonly T[], change: (item: T, index: number) => T): readonly T[] {
  const changed = items.map((item, i) => change(item, i))
  return changed.every((item, i) => item === items[i]) ? items : changed
}

/** `value` itself if it holds those very fields already. */
export function withParts<T extends object>(value: T, parts: Partial<NoInfer<T>>): T {
  const same = (Object.keys(parts) as (keyof T)[]).every((key) => parts[key] === value[key])
  return same ? value : { ...value, ...parts }
}

/** Items whose key is `null` are left out. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key | null): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key === null) continue
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(item)
  }
  return groups
}
