import { decimalRows } from '../../bytes/decimalRows'
import { Pieces, type Piece } from '../../bytes/Pieces'
import { COMMENT, inFull, isList, TEXT, type Block, type Element } from './element'
import { XML_DECLARATION } from './parseXml'
import { newlineOf, type Lose, type Style } from './style'
import { xmlValue } from './values'

const XML_NAME = /^[\p{L}_:][\p{L}\p{N}_:.-]*$/u
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu
const ESCAPES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' }

function* tileElements({ height, rowAt }: Block, lineStart: string): Generator<string> {
  for (let y = 0; y < height; y++) {
    yield Array.from(rowAt(y), (gid) => `${lineStart}<tile${gid ? ` gid="${gid}"` : ''}/>`).join('')
  }
}

/** Lays the tree out as Tiled does. */
export function printXml(root: Element, style: Style, lose: Lose): Piece[] {
  const newline = newlineOf(style)
  const step = style.indent ?? ' '
  const lines = (text: string): string => text.replaceAll('\n', newline)
  const pieces = new Pieces()
  pieces.push(lines(style.before ?? XML_DECLARATION))

  const escape = (text: string, special: RegExp): string =>
    text
      .replace(NOT_XML, () => (lose('control characters in text'), ''))
      .replace(special, (found) => ESCAPES[found] ?? `&#${found.charCodeAt(0)};`)
  const textContent = (text: string): string => lines(escape(text, /[<>&"\r]/g))

  /** Prints all but the tag's end, and gives the element's text. */
  const startTag = ({ tag, attributes }: Element): string => {
    let start = `<${tag}`
    let text = ''
    for (const [name, value] of attributes) {
      const spelled = xmlValue(name, value)
      if (name === TEXT || (name === 'value' && spelled?.includes('\n'))) text = spelled ?? ''
      else if (spelled !== undefined && XML_NAME.test(name))
        start += ` ${name}="${escape(spelled, /[<>&"\t\n\r]/g)}"`
      else if (!name.startsWith('#') && !(isList(value) && value.length === 0)) lose(`the JSON key "${name}"`)
    }
    pieces.push(start)
    return text
  }

  const printBlock = (block: Block, lineStart: string): void => {
    if (block.encoding === 'xml') pieces.wrap('', tileElements(block, lineStart + step), lineStart)
    else if (block.encoding === 'base64') pieces.wrap(`${newline}   `, block.base64(), `${newline}  `)
    else pieces.wrap(newline, decimalRows(block.height, block.rowAt, `,${newline}`), newline)
  }

  const print = (printed: Element, lineStart: string): void => {
    const { tag, attributes, children, block } = printed
    if (tag === TEXT) return pieces.push(textContent(attributes.get(TEXT) as string))
    if (tag === COMMENT) return pieces.push(lines(`<!--${attributes.get(TEXT) as string}-->`))
    const text = startTag(printed)
    if (!block && children.length === 0) {
      return pieces.push(text ? `>${textContent(text)}</${tag}>` : '/>')
    }
    pieces.push('>')
    const isMixed = lineStart === '' || children.some((child) => child.tag === TEXT)
    for (const child of children) {
      const childStart = isMixed ? '' : lineStart + step
      pieces.push(childStart)
      print(inFull(child), childStart)
    }
    if (block) printBlock(block, lineStart)
    else if (!isMixed) pieces.push(lineStart)
    pieces.push(`</${tag}>`)
  }

  print(root, newline)
  pieces.push(lines(style.after ?? '\n'))
  return pieces.finish()
}
