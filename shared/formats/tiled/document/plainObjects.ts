/**
 * A map may have a hundred thousand objects, nearly all spelled just as Tiled spells them. Those go round the XML
 * parser, and stay as text until their turn comes. Whatever these patterns match is well-formed and has nothing to
 * unescape, so anything doubtful is still the parser's to judge.
 */
import type { Json } from '../../../level/property'
import { element, NO_CHILDREN, type Element } from './element'
import { SmallMap } from './SmallMap'

const VALUE = String.raw`[^"<&\0-\x1f\x7f-\x9f\u2028\ufffe\uffff]*`
const SPACE = String.raw`(?:\r?\n)?[ \t]*`
/** More would strain the pattern's stack. */
const MOST_PROPERTIES = 50_000

/** Each tag's attributes, in Tiled's order. */
const NAMES = {
  object: [
    'id',
    'template',
    'name',
    'type',
    'class',
    'gid',
    'x',
    'y',
    'width',
    'height',
    'rotation',
    'visible',
  ],
  properties: [],
  property: ['name', 'type', 'propertytype', 'value'],
  point: [],
  ellipse: [],
  polygon: ['points'],
  polyline: ['points'],
  tileset: ['firstgid', 'source'],
} as const
type Tag = keyof typeof NAMES
const SHAPES = ['point', 'ellipse', 'polygon', 'polyline'] as const

const startOf = (tag: Tag, value = VALUE): string =>
  `<${tag}${NAMES[tag].map((name) => `(?: ${name}="${value}")?`).join('')}`

const PROPERTIES = `<properties>(?:${SPACE}${startOf('property')}/>){1,${MOST_PROPERTIES}}${SPACE}</properties>`
const SHAPE = `(?:${SHAPES.map((tag) => startOf(tag)).join('|')})/>`
const CONTENT = `(?:${PROPERTIES}(?:${SPACE}${SHAPE})?|${SHAPE})`
const OBJECT = new RegExp(`${SPACE}${startOf('object')}(?:/>|>${SPACE}${CONTENT}${SPACE}</object>)`, 'y')
const IDENTITY = /<object(?: id="([^"]*)")?(?: template="([^"]*)")?/y

const TEMPLATE = new RegExp(
  String.raw`^<\?xml version="1\.0" encoding="UTF-8"\?>${SPACE}<template>(?:${SPACE}${startOf('tileset')}/>)?${OBJECT.source}${SPACE}</template>${SPACE}$`,
)

/** How many levels of elements a plain object may take up. */
export const PLAIN_OBJECT_DEPTH = 3

/** Some of a file's text. */
export interface Passage {
  readonly text: string
  placeOf(offset: number, linesOn?: number): string
}

/** Where the plain object ends that follows `start` after white space, or -1 if something else follows. */
export function endOfPlainObject(text: string, start: number): number {
  OBJECT.lastIndex = start
  return OBJECT.test(text) ? OBJECT.lastIndex : -1
}

/** Gives the element if its tag starts at `start`, without its children. */
function tagReader(tag: Tag): (passage: Passage, start: number) => Element | undefined {
  const pattern = new RegExp(`${startOf(tag, '([^"]*)')}/?>`, 'y')
  const names = NAMES[tag]
  return (passage, start) => {
    pattern.lastIndex = start
    const values = pattern.exec(passage.text)
    if (!values) return undefined
    const attributes = new SmallMap<Json>()
    for (let i = 0; i < names.length; i++)
      if (values[i + 1] !== undefined) attributes.add(names[i]!, values[i + 1]!)
    const place = (linesOn?: number): string => passage.placeOf(start, linesOn)
    return { tag, attributes, children: [], place, owner: undefined }
  }
}

const readObjectTag = tagReader('object')
const INNER_READERS = (['property', 'properties', ...SHAPES] as const).map(tagReader)

/** An object that is still text. It shows its id and its template, which are wanted before any object is read. */
export class PlainObject implements Element {
  readonly tag = 'object'
  readonly children = NO_CHILDREN
  owner: Element['owner']

  constructor(
    readonly passage: Passage,
    readonly start: number,
    readonly end: number,
  ) {}

  get attributes(): Map<string, Json> {
    IDENTITY.lastIndex = this.start
    const found = IDENTITY.exec(this.passage.text)!
    return new SmallMap<Json>(['id', 'template'], [found[1] ?? '', found[2] ?? ''])
  }

  place(linesOn?: number): string {
    return this.passage.placeOf(this.start, linesOn)
  }

  inFull(): Element {
    const { passage, start, end } = this
    const object = readObjectTag(passage, start)!
    const { text } = passage
    for (let at = text.indexOf('<', start + 1); at >= 0 && at < end; at = text.indexOf('<', at + 1)) {
      if (text[at + 1] === '/') continue
      let child: Element | undefined
      for (let i = 0; !child; i++) child = INNER_READERS[i]!(passage, at)
      ;(child.tag === 'property' ? object.children[0]! : object).children.push(child)
    }
    return object
  }
}

const readTilesetTag = tagReader('tileset')

export function linesWithin(text: string, start: number, end: number): number {
  let count = 0
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** The root of a template's file that holds just a plain object. A map may use thousands. */
export function plainTemplate(text: string): Element | undefined {
  if (!TEMPLATE.test(text)) return undefined
  const passage: Passage = {
    text,
    placeOf: (offset, linesOn = 0) => `line ${1 + linesWithin(text, 0, offset) + linesOn}`,
  }
  const start = text.indexOf('<template>')
  const tileset = readTilesetTag(passage, text.indexOf('<', start + 1))
  const object = new PlainObject(passage, text.indexOf('<object'), text.lastIndexOf('<')).inFull()
  const root = element('template', undefined, [tileset, object])
  root.place = (linesOn) => passage.placeOf(start, linesOn)
  return root
}
