import { mapSides, otherSide, type Conflict, type Side, type Sides } from './conflict'
import { mergeOrder } from './mergeOrder'
import type { Referee } from './Referee'
import { sameContent } from './sameContent'

export interface ItemRules<T> {
  subjectOf(this: void, item: T): string
  /** For an item that both sides have. It has no base if both added it. */
  merge(this: void, base: T | undefined, ours: T, theirs: T, referee: Referee): T
  /** The referee for conflicts in an item. */
  refereeOf(this: void, item: T): Referee
}

/** `deed` is what the side that kept the item did, such as "changed it". */
export function deletionConflict(subject: string, keeper: Side, deed = 'changed it'): Conflict {
  const [kept, deleted] = keeper === 'ours' ? ['we', 'they'] : ['they', 'we']
  return {
    subject,
    cause: `${deleted} deleted it, and ${kept} ${deed}`,
    [keeper]: `kept it, and ${deed}`,
    [otherSide(keeper)]: 'deleted it',
  }
}

/** `undefined` if the item goes. */
export function mergeItem<T>(
  { base, ours, theirs }: Sides<T | undefined>,
  rules: ItemRules<T>,
): T | undefined {
  if (ours !== undefined && theirs !== undefined)
    return rules.merge(base, ours, theirs, rules.refereeOf(ours))
  const remaining = ours ?? theirs
  if (base === undefined || remaining === undefined) return remaining
  if (sameContent(base, remaining)) return undefined
  const conflict = deletionConflict(rules.subjectOf(remaining), ours === undefined ? 'theirs' : 'ours')
  return { ours, theirs }[rules.refereeOf(remaining).rule(conflict)]
}

/** Merges a list item by item. Of several items with one key, the first meets the first, and so on. */
export function mergeList<T extends { readonly name: string }>(
  lists: Sides<readonly T[]>,
  subject: string,
  rules: ItemRules<T> & { keyOf(this: void, item: T): string | number },
  referee: Referee,
): T[] {
  const byKey = mapSides(lists, (list) => {
    const seen = new Map<string | number, number>()
    return new Map(
      list.map((item) => {
        const key = rules.keyOf(item)
        seen.set(key, (seen.get(key) ?? 0) + 1)
        return [`${seen.get(key)} ${key}`, item]
      }),
    )
  })
  const nameOf = (key: string): string => (byKey.ours.get(key) ?? byKey.theirs.get(key))?.name ?? ''
  const keys = mergeOrder(
    mapSides(byKey, (items) => [...items.keys()]),
    { subject, nameOf },
    referee,
  )
  return keys.flatMap(
    (key) =>
      mergeItem(
        mapSides(byKey, (items) => items.get(key)),
        rules,
      ) ?? [],
  )
}
