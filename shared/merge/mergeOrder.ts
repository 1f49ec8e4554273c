import { mapSides, type Sides } from './conflict'
import type { Referee } from './Referee'
import { sameContent } from './sameContent'

export interface OrderRules<Key> {
  readonly subject: string
  nameOf(this: void, key: Key): string
  /** What was added between two items has no sure place once the other side has parted them. */
  readonly isStack?: boolean
}

/** `lead`, with each key that only `other` has after whatever it follows there. What ends `other` stays last. */
function interleave<Key>(lead: readonly Key[], other: readonly Key[]): Key[] {
  const [inLead, inOther] = [new Set(lead), new Set(other)]
  const followers = new Map<Key | null, Key[]>([[null, []]])
  let anchor: Key | null = null
  for (const key of other) {
    if (inLead.has(key)) followers.set((anchor = key), [])
    else followers.get(anchor)!.push(key)
  }
  const last = followers.get(anchor)!.splice(0)
  const runs: Key[][] = []
  anchor = null
  for (const key of lead) {
    if (inOther.has(key)) {
      runs.push(followers.get(anchor)!)
      anchor = key
    }
    runs.push([key])
  }
  return [...runs, followers.get(anchor)!, last].flat()
}

/** Whether `list` adds a key between two that are no longer neighbours in `reordered`. */
function addsInLostGap<Key>(
  list: readonly Key[],
  shared: readonly Key[],
  reordered: readonly Key[],
): boolean {
  let passed = 0
  return list.some((key) => {
    if (key === shared[passed]) {
      passed++
      return false
    }
    return reordered[passed === 0 ? 0 : reordered.indexOf(shared[passed - 1]!) + 1] !== shared[passed]
  })
}

/** Every key that either side has, in the order of the side that reordered them. */
export function mergeOrder<Key>(
  lists: Sides<readonly Key[]>,
  { subject, nameOf, isStack }: OrderRules<Key>,
  referee: Referee,
): Key[] {
  const sets = mapSides(lists, (keys) => new Set(keys))
  const inBoth = (key: Key): boolean => sets.ours.has(key) && sets.theirs.has(key)
  const shared = mapSides(lists, (keys) => keys.filter(inBoth))
  const { ours, theirs } = lists
  if (sameContent(shared.ours, shared.theirs)) return interleave(ours, theirs)

  const keptOrder = (keys: readonly Key[]): boolean =>
    sameContent(
      keys.filter((key) => sets.base.has(key)),
      shared.base,
    )
  const [weKept, theyKept] = [keptOrder(shared.ours), keptOrder(shared.theirs)]
  const isSure = weKept
    ? !(isStack && (theyKept || addsInLostGap(ours, shared.ours, shared.theirs)))
    : theyKept && !(isStack && addsInLostGap(theirs, shared.theirs, shared.ours))
  const words = mapSides(lists, (keys) => keys.map(nameOf).join(', '))
  const lead = isSure
    ? theyKept
      ? 'ours'
      : 'theirs'
    : referee.rule({
        subject,
        cause: 'both sides changed their order',
        ours: words.ours,
        theirs: words.theirs,
      })
  return lead === 'ours' ? interleave(ours, theirs) : interleave(theirs, ours)
}
