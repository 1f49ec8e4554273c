import { produce } from 'immer'
import { fieldOf, isPlainObject, keysOf, sameJson, type Fields } from '../plainValues'
import { mapSides, type Sides } from './conflict'
import { keyInWords, valueInWords } from './inWords'
import { mergeList } from './mergeList'
import { Referee } from './Referee'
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

/** Fields that are one value between them: half of each side's is what neither meant. */
const PAIRS = [
  { name: 'place', keys: ['x', 'y'] },
  { name: 'size', keys: ['width', 'height'] },
  { name: 'tile size', keys: ['tileWidth', 'tileHeight'] },
]

const within = (subject: string, part: string): string => (subject ? `${subject}, ${part}` : part)

const isNamedList = (value: unknown): value is (Fields & { name: string })[] =>
  Array.isArray(value) && value.every((item) => typeof fieldOf(item, 'name') === 'string')

interface KeptKeys {
  level?: unknown
  tower?: { fields?: Record<string, unknown> }
}

function mergeField(key: string, values: Sides<unknown>, subject: string, referee: Referee): unknown {
  const { base = [], ours, theirs } = values
  if (key === 'kept') {
    // Spellings and caches are safe when stale, but the keys that a game or a fork added are someone's work.
    const forkKeys = mapSides(values, (kept) => fieldOf(fieldOf(kept, 'tower'), 'fields'))
    const withoutSettings = mapSides(
      forkKeys,
      (fields) => isPlainObject(fields) && { ...fields, name: 0, color: 0 },
    )
    const towerKeys = mergeValue(withoutSettings, 'the tower file', referee)
    const added = mapSides(values, (kept) => fieldOf(kept, 'level') ?? {})
    const addedKeys = mergeValue(added, within(subject, 'added keys'), referee)
    return produce(mergeValue(values, subject, new Referee()) as KeptKeys | undefined, (kept) => {
      if (kept?.level) kept.level = addedKeys
      if (kept?.tower?.fields && towerKeys) {
        for (const [name, value] of Object.entries(towerKeys))
          if (name !== 'name' && name !== 'color' && name !== '__proto__') kept.tower.fields[name] = value
      }
    })
  }
  const noun = NAMED_LISTS.get(key)
  if (!noun || !isNamedList(base) || !isNamedList(ours) || !isNamedList(theirs)) {
    return mergeValue(values, within(subject, keyInWords(key)), referee)
  }
  const subjectOf = ({ name }: { name: string }): string => within(subject, `${noun} “${name}”`)
  return mergeList(
    { base, ours, theirs },
    within(subject, keyInWords(key)),
    {
      keyOf: ({ name }) => name,
      subjectOf,
      refereeOf: () => (subject ? referee : referee.within({ list: key })),
      merge: (was, our, their) =>
        mergeValue({ base: was, ours: our, theirs: their }, subjectOf(our), referee)!,
    },
    referee,
  )
}

function mergeWhole<T>({ base, ours, theirs }: Sides<T>, subject: string, referee: Referee): T {
  if (sameContent(base, theirs) || sameContent(ours, theirs)) return ours
  if (sameContent(base, ours)) return theirs
  const sides = { ours: valueInWords(ours), theirs: valueInWords(theirs) }
  return { ours, theirs }[referee.rule({ subject, cause: 'both sides changed it', ...sides })]
}

function mergeFields(sides: Sides<unknown>, keys: string[], subject: string, referee: Referee): Fields {
  const paired = new Map<string, unknown>()
  for (const pair of PAIRS) {
    if (!pair.keys.every((key) => keys.includes(key))) continue
    const values = mapSides(sides, (side) =>
      Object.fromEntries(pair.keys.map((key) => [key, fieldOf(side, key)])),
    )
    const merged = mergeWhole(values, within(subject, pair.name), referee)
    for (const key of pair.keys) paired.set(key, merged[key])
  }
  const fields = keys.map((key) => {
    const values = mapSides(sides, (side) => fieldOf(side, key))
    return [key, paired.has(key) ? paired.get(key) : mergeField(key, values, subject, referee)] as const
  })
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

/** Merges any plain part of a level, field by field. The base is undefined where both sides added it. */
export function mergeValue<T>(sides: Sides<T>, subject: string, referee: Referee): T {
  const { base, ours, theirs } = sides
  if (sameJson(ours, theirs) || sameJson(base, theirs)) return ours
  if (sameJson(base, ours)) return theirs
  const isOneKind =
    isPlainObject(ours) &&
    isPlainObject(theirs) &&
    KIND_KEYS.every((key) => fieldOf(ours, key) === fieldOf(theirs, key))
  return isOneKind
    ? (mergeFields(sides, keysOf(ours, theirs), subject, referee) as T)
    : mergeWhole(sides, subject, referee)
}
