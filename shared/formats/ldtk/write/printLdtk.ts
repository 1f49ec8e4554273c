import { parseTree, type Node } from 'jsonc-parser'
import { fieldOf, isPlainObject } from '../../../plainValues'
import { decodeText } from '../../bytes/decodeText'
import { exactJson } from '../../json/exactJson'
import type { StoredJson } from '../LdtkFile'
import { originOf } from './patchJson'

const NUMBERS_PER_LINE = 35
const LONGEST_LINE = 100

interface Style {
  /** Empty if the file is minified. */
  readonly newline: string
  readonly indent: string
}

const LDTK_STYLE: Style = { newline: '\n', indent: '\t' }

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null
const fieldsOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined)

function oneLine(value: unknown): string {
  if (Array.isArray(value))
    return value.every(isScalar) ? exactJson(value) : `[ ${value.map(oneLine).join(', ')} ]`
  if (!isPlainObject(value)) return exactJson(value)
  const fields = fieldsOf(value).map(([key, field]) => `${JSON.stringify(key)}: ${oneLine(field)}`)
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}'
}

/** As LDtk lays it out: small things on one line, and numbers in runs. `margin` is the line's own indent. */
function printNew(value: unknown, margin: string, style: Style): string {
  if (!style.newline || isScalar(value)) return exactJson(value)
  const inner = margin + style.indent
  const block = (open: string, lines: readonly string[], close: string): string =>
    `${open}${lines.map((line) => style.newline + inner + line).join(',')}${style.newline}${margin}${close}`
  if (Array.isArray(value) && value.every((item) => typeof item === 'number')) {
    if (value.length <= NUMBERS_PER_LINE * 3) return exactJson(value)
    const lines = Array.from({ length: Math.ceil(value.length / NUMBERS_PER_LINE) }, (_, i) =>
      value.slice(i * NUMBERS_PER_LINE, (i + 1) * NUMBERS_PER_LINE).join(),
    )
    return block('[', lines, ']')
  }
  const parts = Object.values(value as object)
  const line = parts.length <= 8 && parts.flat().length <= 16 && oneLine(value)
  if (line && line.length <= LONGEST_LINE) return line
  const print = (part: unknown): string => printNew(part, inner, style)
  return Array.isArray(value)
    ? block('[', value.map(print), ']')
    : block(
        '{',
        fieldsOf(value as object).map(([key, field]) => `${JSON.stringify(key)}: ${print(field)}`),
        '}',
      )
}

/** Prints a patched value with the text of all that it shares with the stored one. */
class Reprinter {
  private readonly style: Style

  constructor(private readonly text: string) {
    const [, newline = '', indent = ''] = /^\s*\{[ \t]*(\r?\n)([ \t]*)/.exec(text) ?? []
    this.style = { newline, indent }
  }

  print(node: Node, stored: unknown, value: unknown): string {
    if (value === stored) return this.text.slice(node.offset, node.offset + node.length)
    if (!node.children?.length || isScalar(value) || Array.isArray(stored) !== Array.isArray(value))
      return this.printAt(node, value)
    if (!Array.isArray(value)) return this.printObject(node, stored, value as object)
    const items = stored as readonly unknown[]
    if (value.length === items.length && value.every(isScalar))
      return this.enclose(
        node,
        node.children.map((child, i) => this.print(child, items[i], value[i])),
      )
    return value.some(isScalar) || value.length === 0
      ? this.printAt(node, value)
      : this.printList(node, items, value)
  }

  private printAt({ offset }: Node, value: unknown): string {
    if (!this.style.newline || isScalar(value)) return exactJson(value)
    const line = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset)
    return printNew(value, /^[ \t]*/.exec(line)![0], this.style)
  }

  private printObject(node: Node, stored: unknown, value: object): string {
    const byKey = new Map(node.children!.map((field) => [field.children![0]!.value as string, field]))
    const fields = fieldsOf(value).map(([key, field]) => {
      const known = byKey.get(key)
      const space = this.style.newline ? ' ' : ''
      if (!known) return `${JSON.stringify(key)}:${space}${this.printAt(node.children![0]!, field)}`
      const part = known.children![1]!
      return this.text.slice(known.offset, part.offset) + this.print(part, fieldOf(stored, key), field)
    })
    return this.enclose(node, fields)
  }

  private printList(node: Node, stored: readonly unknown[], value: readonly object[]): string {
    const byIdentity = new Map(stored.map((item, i) => [item, node.children![i]!]))
    let byContent: Map<string, unknown> | undefined
    const items = value.map((item) => {
      const origin = originOf(item)
      if (byIdentity.has(origin)) return this.print(byIdentity.get(origin)!, origin, item)
      byContent ??= new Map(stored.map((each) => [exactJson(each), each]))
      const same = byContent.get(exactJson(item))
      return same ? this.print(byIdentity.get(same)!, same, same) : this.printAt(node.children![0]!, item)
    })
    return this.enclose(node, items)
  }

  /** With the brackets, commas and spaces that the stored members had. */
  private enclose({ offset, length, children = [] }: Node, members: readonly string[]): string {
    const endOf = (child: Node): number => child.offset + child.length
    const opening = this.text.slice(offset, children[0]!.offset)
    const gapBefore = (i: number): string => {
      const at = Math.min(i, children.length - 1)
      return at > 0 ? this.text.slice(endOf(children[at - 1]!), children[at]!.offset) : `,${opening.slice(1)}`
    }
    const body = members.map((member, i) => (i > 0 ? gapBefore(i) : '') + member).join('')
    return opening + body + this.text.slice(endOf(children.at(-1)!), offset + length)
  }
}

/** The bytes of a file that holds `value`, which is new or was patched from `stored`. */
export function printLdtk(value: unknown, stored?: StoredJson, minify = false): Uint8Array {
  const encoder = new TextEncoder()
  if (!stored) return encoder.encode(minify ? exactJson(value) : printNew(value, '', LDTK_STYLE))
  const { source, json } = stored
  if (value === json) return source.bytes
  const text = decodeText(source)
  const root = parseTree(text)!
  const mark = source.bytes[0] === 0xef ? '\uFEFF' : ''
  const printed = new Reprinter(text).print(root, json, value)
  return encoder.encode(mark + text.slice(0, root.offset) + printed + text.slice(root.offset + root.length))
}
