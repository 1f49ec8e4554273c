/**
 * Games and tools add keys of their own to level JSON. Each goes into `kept.level` of the nearest part that
 * keeps things, as JSON text under a JSON Pointer from that part, and is put back when level JSON is written.
 */
import { isPlainObject } from '../../plainValues'
import type { JsonObject } from '../document/document'
import { exactJson, parseExactJson } from '../json/exactJson'
import { mapOwners, OWNER_LISTS } from './owners'

const escapeStep = (step: string): string => `/${step.replaceAll('~', '~0').replaceAll('/', '~1')}`
const unescapeStep = (step: string): string => step.replaceAll('~1', '/').replaceAll('~0', '~')

/** An item goes by its name if it has one, so that its keys follow it when the list changes. */
function stepTo(item: unknown, index: number): string {
  if (!isPlainObject(item)) return `${index}`
  return item.type === 'built-in' ? item.type : typeof item.name === 'string' ? item.name : `${index}`
}

/** A list of numbers under a key such as `walls` was read as a grid. */
const withPlainLists = (_: string, value: unknown): unknown =>
  value instanceof Uint32Array ? [...value] : value

/** Moves the key at the end of `path` into what its owner keeps. */
export function setKeyAside(document: JsonObject, path: readonly PropertyKey[]): void {
  let [owner, holder, pointer] = [document, document, '']
  for (const [i, key] of path.slice(0, -1).entries()) {
    holder = holder[key as string] as JsonObject
    pointer += escapeStep(typeof key === 'number' ? stepTo(holder, key) : String(key))
    const list = String(path[i - 1])
    if (OWNER_LISTS.includes(list) && list !== 'objectTypes' && holder.type !== 'built-in') {
      ;[owner, pointer] = [holder, '']
    }
  }
  const key = String(path.at(-1))
  const kept = isPlainObject(owner.kept) ? owner.kept : {}
  const text = exactJson(holder[key], withPlainLists)
  owner.kept = { ...kept, level: { ...(kept.level as object), [pointer + escapeStep(key)]: text } }
  delete holder[key]
}

/** A key whose holder is gone goes with it, and none replaces a key of Belfry's. */
function withKey(holder: unknown, [step = '', ...rest]: readonly string[], value: unknown): unknown {
  if (Array.isArray(holder)) {
    const index = rest.length > 0 ? holder.findIndex((item, i) => stepTo(item, i) === step) : -1
    return index < 0 ? holder : holder.with(index, withKey(holder[index], rest, value))
  }
  if (!isPlainObject(holder)) return holder
  const isThere = Object.hasOwn(holder, step) && holder[step] !== undefined
  if (rest.length === 0) return isThere ? holder : { ...holder, [step]: value }
  return isThere ? { ...holder, [step]: withKey(holder[step], rest, value) } : holder
}

/** The top-level keys that are `displaced` stay out. */
export function withForeignKeys(document: JsonObject, displaced: readonly string[]): JsonObject {
  return mapOwners(document, (owner, path) => {
    if (!isPlainObject(owner.kept) || !owner.kept.level) return owner
    const { level: keys, ...others } = owner.kept
    const wanted = Object.entries(keys as Record<string, string>).filter(
      ([pointer]) => path.length > 0 || !displaced.includes(pointer.slice(1)),
    )
    return wanted.reduce<JsonObject>(
      (holder, [pointer, text]) =>
        withKey(holder, pointer.split('/').slice(1).map(unescapeStep), parseExactJson(text)) as JsonObject,
      { ...owner, kept: Object.keys(others).length > 0 ? others : undefined },
    )
  })
}
