import { mapSides, type Conflict, type Sides } from './conflict'
import { sameContent } from './sameContent'

export interface ListRules<T> {
  keyOf(this: void, item: T): string | number
  subjectOf(this: void, item: T): string
  /** For an item that both sides have. It has no base if both added it. */
  merge(this: void, base: T | undefined, ours: T, theirs: T): T
}

export const THEY_DELETED = 'they deleted it, and we changed it'
export const WE_DELETED = 'we deleted it, and they changed it'

/** Our order, unless only they reordered. What the other side added follows whatever it followed there. */
function mergeOrder<Key>({ base, ours, theirs }: Sides<readonly Key[]>): { keys: Key[]; clash: boolean } {
  const sets = mapSides({ base, ours, theirs }, (keys) => new Set(keys))
  const shared = mapSides({ base, ours, theirs }, (keys) =>
    keys.filter((key) => sets.base.has(key) && sets.ours.has(key) && sets.theirs.has(key)),
  )
  const weMoved = !sameContent(shared.ours, shared.base)
  const theyMoved = !sameContent(shared.theirs, shared.base)
  const [lead, other] = theyMoved && !weMoved ? [theirs, ours] : [ours, theirs]
  const [inLead, inOther] = [new Set(lead), new Set(other)]
  const followers = new Map<Key | null, Key[]>([[null, []]])
  let anchor: Key | null = null
  for (const key of other) {
    if (inLead.has(key)) followers.set((anchor = key), [])
    else followers.get(anchor)!.push(key)
  }
  const keys: Key[] = []
  const addFollowers = (): void => followers.get(anchor)!.forEach((key) => keys.push(key))
  anchor = null
  for (const key of lead) {
    if (inOther.has(key)) {
      addFollowers()
      anchor = key
    }
    keys.push(key)
  }
  addFollowers()
  return { keys, clash: weMoved && theyMoved && !sameContent(shared.ours, shared.theirs) }
}

/** Merges a list item by item. Of several items with one key, the first meets the first, and so on. */
export function mergeList<T>(
  lists: Sides<readonly T[]>,
  subject: string,
  rules: ListRules<T>,
  conflicts: Conflict[],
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
  const { keys, clash } = mergeOrder(mapSides(byKey, (items) => [...items.keys()]))
  if (clash) conflicts.push({ subject, cause: 'both sides changed their order' })
  return keys.flatMap((key) => {
    const { base, ours, theirs } = mapSides(byKey, (items) => items.get(key))
    if (ours !== undefined && theirs !== undefined) return [rules.merge(base, ours, theirs)]
    const remaining = (ours ?? theirs)!
    if (base === undefined) return [remaining]
    if (sameContent(base, remaining)) return []
    conflicts.push({
      subject: rules.subjectOf(remaining),
      cause: ours === undefined ? WE_DELETED : THEY_DELETED,
    })
    return ours === undefined ? [] : [ours]
  })
}
