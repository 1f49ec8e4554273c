/** Deep equality of plain values, whatever the order of their keys. An undefined field counts as absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, i) => sameJson(item, b[i]))
    )
  }
  const fieldsOf = (value: object): Map<string, unknown> =>
    new Map(Object.entries(value).filter(([, field]) => field !== undefined))
  const [left, right] = [fieldsOf(a), fieldsOf(b)]
  return left.size === right.size && [...left].every(([key, field]) => sameJson(field, right.get(key)))
}
