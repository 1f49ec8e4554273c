/**
 * A file is edited by describing the project twice, as it was read and as it is now, and making only the
 * differences in the file's own JSON. So all that Belfry doesn't model, or would spell otherwise, stays.
 */
import { fieldOf, isPlainObject, keysOf, sameJson } from '../../../plainValues'

/** The first that a list's items have tells them apart. */
const IDENTITIES = ['layerDefUid', 'uid', 'iid', 'defUid', 'value', 'enumValueId', 'tileId', 'identifier']

const origins = new WeakMap<object, object>()

/** The file's own object or list that a patched one took the place of. */
export const originOf = (value: object): object => origins.get(value) ?? value

/** `stored` itself, if `patched` has the very same members. */
export function replacing<T extends object>(stored: T, patched: T): T {
  const [before, after] = [Object.entries(stored), Object.entries(patched)]
  if (
    before.length === after.length &&
    before.every(([key, member], i) => key === after[i]![0] && member === after[i]![1])
  )
    return stored
  origins.set(patched, originOf(stored))
  return patched
}

function identityKey([first]: readonly unknown[]): string | undefined {
  const has = (key: string): boolean => fieldOf(first, key) !== undefined
  // An enum's value has an `id`, and so has a field's wrapped value, which has no colour.
  return has('id') && has('color') ? 'id' : IDENTITIES.find(has)
}

/** Items with the same id are told apart by their order. */
function byIdentity(
  items: readonly unknown[],
  idOf: (item: unknown, i: number) => unknown,
): Map<string, unknown> {
  const counts = new Map<unknown, number>()
  return new Map(
    items.map((item, i) => {
      const id = idOf(item, i)
      counts.set(id, (counts.get(id) ?? 0) + 1)
      return [JSON.stringify([id, counts.get(id)]), item]
    }),
  )
}

function patchList(stored: readonly unknown[], was: readonly unknown[], now: readonly unknown[]): unknown[] {
  const key = identityKey([...now, ...was])
  if (!key) return [...now]
  const idOf = (item: unknown): unknown => fieldOf(item, key)
  // Old files lack iids, and there the description has the file's order.
  const storedById = byIdentity(stored, (item, i) => idOf(item) ?? idOf(was[i]))
  const wasById = byIdentity(was, idOf)
  const patched = new Map(
    [...byIdentity(now, idOf)].map(([id, item]) => [
      id,
      storedById.has(id) && wasById.has(id) ? patchJson(storedById.get(id), wasById.get(id), item) : item,
    ]),
  )
  const keptOrder = sameJson([...wasById.keys()], [...patched.keys()])
  const order = [...new Set([...(keptOrder ? storedById.keys() : []), ...patched.keys()])]
  for (const [i, id] of [...storedById.keys()].entries())
    if (!wasById.has(id) && !order.includes(id)) order.splice(i, 0, id)
  return order.map((id) => patched.get(id) ?? storedById.get(id))
}

/** `stored` with the changes that lead from `was` to `now`. What they leave alone keeps its identity. */
export function patchJson(stored: unknown, was: unknown, now: unknown): unknown {
  if (sameJson(was, now) || sameJson(stored, now)) return stored
  if (Array.isArray(stored) && Array.isArray(was) && Array.isArray(now))
    return replacing<unknown[]>(stored, patchList(stored, was, now))
  if (!isPlainObject(stored) || !isPlainObject(was) || !isPlainObject(now)) return now
  const entries = keysOf(stored, now).flatMap((key) => {
    const [own, before, after] = [stored, was, now].map((fields) => fieldOf(fields, key))
    // A derived key that the file's version doesn't have isn't brought in.
    if (own === undefined && before !== undefined && key.startsWith('__')) return []
    const value = patchJson(own, before, after)
    return value === undefined ? [] : [[key, value] as const]
  })
  return replacing(stored, Object.fromEntries(entries))
}
