import { fieldOf, isPlainObject, keysOf } from '../plainValues'

/** A run of the old list that stays, or one item made from an old one (from nothing, at -1). */
type ListPart = readonly [from: number, count: number] | readonly [from: number, patch: Patch]

/** How one JSON value became another. A field whose new value is absent has been removed. */
export type Patch =
  | { readonly value?: unknown }
  | { readonly fields: readonly (readonly [key: string, patch: Patch])[] }
  | { readonly list: readonly ListPart[] }

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | null {
  let indexOfId: Map<unknown, number> | undefined
  function sourceOf(item: unknown, expected: number): number {
    const id = fieldOf(item, 'id')
    if (item === before[expected] || id === fieldOf(before[expected], 'id')) return expected
    indexOfId ??= new Map(before.map((old, i) => [fieldOf(old, 'id'), i]))
    return indexOfId.get(id) ?? -1
  }

  const list: [number, number | Patch][] = []
  let expected = 0
  for (const item of after) {
    const from = sourceOf(item, expected)
    const patch = diff(before[from], item)
    const last = list.at(-1)
    if (!patch && typeof last?.[1] === 'number' && last[0] + last[1] === from) last[1]++
    else list.push([from, patch ?? 1])
    if (from >= 0) expected = from + 1
  }
  const isSame =
    before.length === after.length && list.every(([from, count]) => from === 0 && count === after.length)
  return isSame ? null : { list: list as ListPart[] }
}

/** `null` if nothing differs. Shared parts aren't looked into, and items with an `id` are followed as they move. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after)
  if (!isPlainObject(before) || !isPlainObject(after)) return { value: after }
  const fields = keysOf(before, after).flatMap((key) => {
    const patch = diff(fieldOf(before, key), fieldOf(after, key))
    return patch ? [[key, patch] as const] : []
  })
  return fields.length > 0 ? { fields } : null
}

export function applyPatch(before: unknown, patch: Patch | null): unknown {
  if (!patch) return before
  if ('list' in patch) {
    const items = before as readonly unknown[]
    return patch.list.flatMap(([from, part]) =>
      typeof part === 'number' ? items.slice(from, from + part) : [applyPatch(items[from], part)],
    )
  }
  if (!('fields' in patch)) return patch.value
  const fields = new Map(Object.entries(before as object))
  for (const [key, part] of patch.fields) fields.set(key, applyPatch(fields.get(key), part))
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined))
}
