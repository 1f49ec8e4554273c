import { applyEdits, findNodeAtLocation, modify, parseTree, type JSONPath } from 'jsonc-parser'
import { isPlainObject, sameJson } from '../../plainValues'
import { exactJson, parseExactJson } from '../json/exactJson'
import { mapNodeOf, NEW_TOWER, type KeptTower } from './keptTower'
import type { TowerFields } from './towerSettings'

/** `modify` can't print a large whole number, so it only makes the place for the value. */
function withValue(text: string, path: JSONPath, value: unknown): string {
  if (value === undefined) return applyEdits(text, modify(text, path, undefined, {}))
  const placed = applyEdits(text, modify(text, path, null, {}))
  const { offset, length } = findNodeAtLocation(parseTree(placed)!, path)!
  return applyEdits(placed, [{ offset, length, content: exactJson(value) }])
}

/** Rewrites only the values that differ, which leaves the rest of the text as its author laid it out. */
function patch(text: string, path: JSONPath, was: unknown, wanted: unknown): string {
  if (sameJson(was, wanted)) return text
  if (!isPlainObject(was) || !isPlainObject(wanted)) return withValue(text, path, wanted)
  const [before, after] = [new Map(Object.entries(was)), new Map(Object.entries(wanted))]
  return [...new Set([...before.keys(), ...after.keys()])].reduce(
    (patched, key) => patch(patched, [...path, key], before.get(key), after.get(key)),
    text,
  )
}

/** `null` if the old text can't be made to say it, as when it holds a key twice. */
function patchedText(text: string, wanted: TowerFields): string | null {
  try {
    const patched = patch(text, [], parseExactJson(text), wanted)
    return sameJson(parseExactJson(patched), wanted) ? patched : null
  } catch {
    return null
  }
}

export function* printTower(
  fields: TowerFields,
  rows: readonly string[],
  kept: KeptTower['layout'],
): Generator<string> {
  const wanted = { ...fields, map: [] }
  const patched = patchedText(kept.text, wanted)
  const text = patched ?? `${exactJson(wanted, undefined, 2)}\n`
  const { beforeRows, betweenRows, afterRows } = patched ? kept : NEW_TOWER.layout
  const map = mapNodeOf(text)
  yield `${text.slice(0, map.offset)}[${beforeRows}`
  yield rows.map((row) => JSON.stringify(row)).join(betweenRows)
  yield `${afterRows}]${text.slice(map.offset + map.length)}`
}
