/** Drops the fields that are `undefined`, so that a level is the same value after any round trip. */
export function defined<const T extends object>(fields: T): T {
  const present: Partial<T> = {}
  for (const name in fields) if (fields[name] !== undefined) present[name] = fields[name]
  return present as T
}
