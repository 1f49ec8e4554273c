/** `JSON.parse` rounds large whole numbers and `JSON.stringify` refuses them, so parts of a level use these. */
import { parseTree, type Node } from 'jsonc-parser'
import { exactNumber } from '../../level/exactNumber'

const LONG_WHOLE_NUMBER = /(?<![\w."])\d{16}/
/** Random, so that no text in a level can pass for a number. */
const DIGITS_MARK = `digits${Math.random().toString(36).slice(2)}:`
const MARKED_DIGITS = new RegExp(`"${DIGITS_MARK}(-?\\d+)"`, 'g')

function valueOf({ type, value, children = [], offset, length }: Node, text: string): unknown {
  if (type === 'number') return exactNumber(text.slice(offset, offset + length))
  if (type !== 'object' && type !== 'array' && type !== 'property') return value
  const parts = children.map((child) => valueOf(child, text))
  return type === 'object' ? Object.fromEntries(parts as [string, unknown][]) : parts
}

export function parseExactJson(text: string): unknown {
  // This also checks the syntax. Node 20 doesn't show a reviver the digits, so they take a second parser.
  const rounded: unknown = JSON.parse(text)
  return LONG_WHOLE_NUMBER.test(text) ? valueOf(parseTree(text)!, text) : rounded
}

export function exactJson(
  value: unknown,
  replace: (key: string, part: unknown) => unknown = (_, part) => part,
  indent?: number,
): string {
  const marking = (key: string, part: unknown): unknown =>
    typeof part === 'bigint' ? DIGITS_MARK + part : replace(key, part)
  return JSON.stringify(value ?? null, marking, indent).replace(MARKED_DIGITS, '$1')
}
