import { fieldOf, keysOf, type Fields } from '../formats/json/fieldOf'
import { isPlainObject } from '../formats/json/isPlainObject'
import { sameJson } from '../formats/json/sameJson'
import { BOTH_CHANGED, mapSides, type Conflict, type Sides } from './conflict'
import { mergeList } from './mergeList'
import { sameContent } from './sameContent'

/** Lists that merge item by item, with what an item is called. Any other list is one value. */
const NAMED_LISTS = new Map([
  ['properties', 'property'],
  ['value', 'member'],
  ['objectTypes', 'object type'],
  ['enums', 'enum'],
  ['wangSets', 'terrain set'],
])

/** Where one of these differs, the other fields mean different things and can't be mixed. */
const KIND_KEYS = ['type', 'shape', 'kind', 'path']

const within = (subject: string, part: string): string => (subject ? `${subject}, ${part}` : part)
const inWords = (key: string): string => key.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

const isNamedList = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.every((item) => typeof fieldOf(item, 'name') === 'string')

function mergeField(key: string, values: Sides<unknown>, subject: string, conflicts: Conflict[]): unknown {
  const { base = [], ours, theirs } = values
  if (key === 'kept') {
    // Spellings and caches are safe when stale, but the keys that a game or a fork added are someone's work.
    const forkKeys = mapSides(values, (kept) => fieldOf(fieldOf(kept, 'tower'), 'fields'))
    const withoutSettings = mapSides(
      forkKeys,
      (fields) => isPlainObject(fields) && { ...fields, name: 0, color: 0 },
    )
    mergeValue(withoutSettings, 'the tower file', conflicts)
    mergeValue(
      mapSides(values, (kept) => fieldOf(kept, 'level') ?? {}),
      within(subject, 'added keys'),
      conflicts,
    )
    return mergeValue(values, subject, [])
  }
  const noun = NAMED_LISTS.get(key)
  if (!noun || !isNamedList(base) || !isNamedList(ours) || !isNamedList(theirs)) {
    return mergeValue(values, within(subject, inWords(key)), conflicts)
  }
  const subjectOf = ({ name }: Fields): string => within(subject, `${noun} “${name as string}”`)
  return mergeList(
    { base, ours, theirs },
    within(subject, inWords(key)),
    {
      keyOf: ({ name }) => name as string,
      subjectOf,
      merge: (was, our, their) =>
        mergeValue({ base: was, ours: our, theirs: their }, subjectOf(our), conflicts)!,
    },
    conflicts,
  )
}

/** Merges any plain part of a level, field by field. The base is undefined where both sides added it. */
export function mergeValue<T>({ base, ours, theirs }: Sides<T>, subject: string, conflicts: Conflict[]): T {
  if (sameJson(ours, theirs) || sameJson(base, theirs)) return ours
  if (sameJson(base, ours)) return theirs
  if (
    isPlainObject(ours) &&
    isPlainObject(theirs) &&
    KIND_KEYS.every((key) => fieldOf(ours, key) === fieldOf(theirs, key))
  ) {
    const fields = keysOf(ours, theirs).map((key) => {
      const values = mapSides<unknown, unknown>({ base, ours, theirs }, (side) => fieldOf(side, key))
      return [key, mergeField(key, values, subject, conflicts)] as const
    })
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T
  }
  if (sameContent(base, ours)) return theirs
  if (!sameContent(base, theirs)) conflicts.push({ subject, cause: BOTH_CHANGED })
  return ours
}
