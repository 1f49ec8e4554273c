/** A file without ids is numbered in order as it is read, so its layers and objects are known by what they hold. */
import { factsOf } from '../formats/tiled/facts'
import { forEachCell } from '../level/cellGrid'
import type { Layer } from '../level/layer'
import { allLayers, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import type { Annotated } from '../level/property'
import { fieldOf, groupBy } from '../plainValues'
import { meaningOf } from './cellMeaning'
import { renumberLayers, renumberObjects, type NewIds } from './renumber'

/** The ids that were matched by a guess, each with the others of the base that it might have been. */
export type Guesses = ReadonlyMap<number, readonly number[]>

export interface Matched {
  /** The side, under the base's ids. */
  readonly level: Level
  readonly guesses: Guesses
}

interface Member<T> {
  readonly item: T
  readonly kind: string
  /** The id of the layer that an object is in. */
  readonly home: number
}

/** What two members share if they are the same one. `null` for a member that it says nothing about. */
type Likeness<T> = (member: Member<T>) => string | null
type Identified = Annotated & { readonly id: number }

const statesId = (item: Identified): boolean =>
  !fieldOf(item.kept?.$cache, 'idIsMadeUp') &&
  !factsOf(item).spelling?.respelled?.some(({ name }) => name === 'id')

const contentKey = (value: unknown): string =>
  JSON.stringify(value, (key, field: unknown) =>
    key === 'kept' || key === 'id' ? undefined : typeof field === 'bigint' ? String(field) : field,
  )

/**
 * The first likeness is that of twins, which are paired in order. The others must single out one member, and `hints` only guess.
 * `cropped` are those of the base whose place the side has cut away, though it may have moved them first.
 */
function match<T extends Identified>(
  base: readonly Member<T>[],
  side: readonly Member<T>[],
  likenesses: readonly Likeness<T>[],
  nextId: number,
  hints: readonly Likeness<T>[] = [],
  cropped: readonly Member<T>[] = [],
): { ids: NewIds; guesses: Map<number, number[]> } {
  const [oldOnes, newOnes] = [new Set(base), new Set(side)]
  const ids = new Map<number, number>()
  const guesses = new Map<number, number[]>()
  function pair(was: Member<T>, now: Member<T>): void {
    ids.set(now.item.id, was.item.id)
    oldOnes.delete(was)
    newOnes.delete(now)
  }
  /** `judge` says whether pairs from groups of these sizes are sure, or `null` to leave them. */
  function pairBy(likeness: Likeness<T>, judge: (olds: number, news: number) => boolean | null): void {
    const keyOf: Likeness<T> = (member) => {
      const key = likeness(member)
      return key === null ? null : `${member.kind} ${key}`
    }
    const groups = groupBy(newOnes, keyOf)
    for (const [key, olds] of groupBy(oldOnes, keyOf)) {
      const news = groups.get(key) ?? []
      const isSure = judge(olds.length, news.length)
      if (isSure === null) continue
      const candidates = olds.map(({ item }) => item.id)
      for (const [i, now] of news.slice(0, olds.length).entries()) {
        const was = olds[i]!
        if (was.item.id !== now.item.id && statesId(was.item) && statesId(now.item)) continue
        pair(was, now)
        if (!isSure) guesses.set(was.item.id, candidates)
      }
    }
  }
  pairBy(
    ({ item }) => (statesId(item) ? String(item.id) : null),
    () => true,
  )
  if ([...oldOnes, ...newOnes].some(({ item }) => !statesId(item))) {
    const [twins, ...others] = likenesses
    pairBy(twins!, (olds, news) => olds === news)
    for (const likeness of others) pairBy(likeness, (olds, news) => (olds === 1 && news === 1) || null)
    for (const likeness of [...hints, ...others]) pairBy(likeness, () => false)
    for (const member of cropped) oldOnes.add(member)
    for (const likeness of [...hints, ...others]) pairBy(likeness, () => false)
    for (const member of cropped) oldOnes.delete(member)
    pairBy(
      ({ home }) => String(home),
      () => false,
    )
    pairBy(
      () => '',
      () => false,
    )
  }

  const taken = new Set(base.map(({ item }) => item.id))
  const keepsId = ({ item }: Member<T>): boolean => statesId(item) && !taken.has(item.id)
  const [keepers, movers] = [[...newOnes].filter(keepsId), [...newOnes].filter((member) => !keepsId(member))]
  for (const { item } of keepers) taken.add(item.id)
  for (const { item } of movers) {
    while (taken.has(nextId)) nextId++
    ids.set(item.id, nextId++)
  }
  return { ids, guesses }
}

/** `null` for a layer that holds nothing to know it by. */
function holdingsOf(layer: Layer): string | null {
  if (layer.type === 'image') return layer.image && contentKey(layer.image)
  if (layer.type === 'objects') return layer.objects.length > 0 ? contentKey(layer.objects) : null
  if (layer.type === 'group') return layer.layers.map(({ name }) => name).join('\n') || null
  let hash: number | null = null
  forEachCell(layer.cells, (cell, x, y) => {
    hash = Math.imul(
      Math.imul(Math.imul((hash ?? 0) ^ meaningOf(cell), 0x9e3779b1) ^ x, 0x7feb352d) ^ y,
      0x846ca68b,
    )
  })
  return hash === null ? null : String(hash)
}

export function matchLayers(base: Level, side: Level): Matched {
  const membersOf = (level: Level): Member<Layer>[] =>
    allLayers(level).map(({ layer }) => ({ item: layer, kind: layer.type, home: 0 }))
  const [olds, news] = [membersOf(base), membersOf(side)]
  const { ids, guesses } = match(
    olds,
    news,
    [
      ({ item }) => `${item.name} ${holdingsOf(item)}`,
      ({ item }) => item.name,
      ({ item }) => holdingsOf(item),
    ],
    base.nextLayerId,
  )
  // A name that went one way while the contents went another may have been handed on.
  const isGuessed = [...olds, ...news].some(({ item }) => !statesId(item))
  const holders = groupBy(isGuessed ? news : [], ({ item }) => holdingsOf(item))
  for (const { item } of isGuessed ? olds : []) {
    const found = holders.get(holdingsOf(item) ?? '') ?? []
    if (found.length > 0 && !found.some((now) => ids.get(now.item.id) === item.id)) guesses.set(item.id, [])
  }
  return { level: renumberLayers(side, ids), guesses }
}

/** The layers must be matched. `linedUp` is the base, reshaped as the side was. */
export function matchObjects(base: Level, linedUp: Level, side: Level): Matched {
  const membersOf = (level: Level): Member<LevelObject>[] =>
    layersOfType(level, 'objects').flatMap(({ layer }) =>
      layer.objects.map((item) => ({ item, kind: '', home: layer.id })),
    )
  const olds = membersOf(linedUp)
  const left = new Set(olds.map(({ item }) => item.id))
  const { ids, guesses } = match(
    olds,
    membersOf(side),
    [
      ({ item, home }) => `${home} ${contentKey(item)}`,
      ({ item }) => contentKey(item),
      ({ item }) => item.name || null,
      ({ item, home }) => `${home} ${item.shape} ${item.className} ${item.name} ${item.x} ${item.y}`,
    ],
    base.nextObjectId,
    [({ item }) => contentKey({ ...item, x: 0, y: 0 })],
    membersOf(base).filter(({ item }) => !left.has(item.id)),
  )
  return { level: renumberObjects(side, ids), guesses }
}
