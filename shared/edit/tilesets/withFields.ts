import { sameJson } from '../../plainValues'

/**
 * `value` with some fields replaced and those given as `undefined` removed. It is `value` itself when
 * they all held that already, so that an edit that changes nothing makes no undo step.
 */
export function withFields<T extends object>(value: T, fields: { [K in keyof T]?: T[K] | undefined }): T {
  const changes = (Object.entries(fields) as [keyof T, T[keyof T] | undefined][]).filter(
    ([key, field]) => !sameJson(field, value[key]),
  )
  if (changes.length === 0) return value
  const changed = { ...value }
  for (const [key, field] of changes) {
    if (field === undefined) delete changed[key]
    else changed[key] = field
  }
  return changed
}
