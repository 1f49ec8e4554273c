import type { Source } from '../format'
import { exactJson } from '../json/exactJson'

/** JSON with the indentation and line ends of the file that it replaces, or else Tiled's. */
export function printLike(json: unknown, original?: Source): Uint8Array {
  const old = original ? new TextDecoder().decode(original.bytes) : ''
  const indent = /^\s*\{\r?\n([ \t]+)/.exec(old)?.[1] ?? '    '
  const text = `${exactJson(json, undefined, 1).replaceAll(/^ +/gm, (spaces) => indent.repeat(spaces.length))}\n`
  return new TextEncoder().encode(old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}
