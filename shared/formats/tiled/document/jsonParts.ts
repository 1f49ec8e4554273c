/** The ways in which a JSON key stands for child elements. Each part converts in both directions. */
import type { Json } from '../../../level/property'
import { childOf, element, isList, isRecord, LAYER_TAGS, TEXT, type Element } from './element'
import type { Printable } from './printJson'
import type { Lose } from './style'

interface Unfolding {
  /** A part removes the keys that it uses; the rest become attributes. */
  readonly fields: Map<string, Json>
  readonly into: Element
  convert(this: void, tag: string, value: Json | undefined, key: string): Element
  fail(this: void, key: string, cause: string): never
}

export interface Folding {
  readonly source: Element
  /** The keys that are added to its attributes. */
  readonly fields: Map<string, Printable>
  /** Removes and gives the children with these tags; those that no part takes are lost. */
  take(tags: string | readonly string[]): Element[]
  convert(child: Element): Map<string, Printable>
  readonly lose: Lose
}

export interface Part {
  unfold(json: Unfolding): void
  fold(xml: Folding): void
}

export function pop(fields: Map<string, Json>, key: string): Json | undefined {
  const value = fields.get(key)
  fields.delete(key)
  return value
}

function popList({ fields, fail }: Unfolding, key: string): readonly Json[] {
  const value = pop(fields, key) ?? []
  return isList(value) ? value : fail(key, 'this should be a list')
}

/** For an element that JSON has no object for, and so no place for unknown attributes or children. */
function loseRest(flat: Element, known: readonly string[], lose: Lose): void {
  for (const name of flat.attributes.keys()) {
    if (name !== TEXT && !known.includes(name)) lose(`the XML attribute "${name}"`)
  }
  for (const { tag } of flat.children)
    if (!known.includes(tag) && tag[0] !== '#') lose(`the XML element <${tag}>`)
}

/** Tens of thousands of objects needn't all be in memory twice. */
function* oneByOne(items: readonly Element[], xml: Folding): Generator<Printable> {
  for (const item of items) yield xml.convert(item)
}

/** A list of objects, which XML may hold inside a `wrapper`. */
export function list(key: string, tag: string, wrapper?: string): Part {
  return {
    unfold(json) {
      const given = json.fields.get(key)
      if (given === undefined || (!wrapper && isList(given) && given.length === 0)) return
      const children = popList(json, key).map((item, i) => json.convert(tag, item, `${key}[${i}]`))
      json.into.children = json.into.children.concat(wrapper ? element(wrapper, {}, children) : children)
    },
    fold(xml) {
      const taken = xml.take(wrapper ?? tag)
      if (taken.length === 0) return
      const items: Element[] = wrapper ? [] : taken
      for (const each of wrapper ? taken : []) {
        loseRest(each, [tag], xml.lose)
        for (const child of each.children) if (child.tag === tag) items.push(child)
      }
      xml.fields.set(key, oneByOne(items, xml))
    },
  }
}

export function single(tag: string): Part {
  return {
    unfold({ fields, into, convert }) {
      if (isRecord(fields.get(tag))) into.children.push(convert(tag, pop(fields, tag), tag))
    },
    fold(xml) {
      for (const child of xml.take(tag)) xml.fields.set(tag, xml.convert(child))
    },
  }
}

/** A shape that is `true` in JSON, or a list of points. */
export function shape(tag: string, attribute?: 'points'): Part {
  return {
    unfold({ fields, into }) {
      if (!fields.get(tag)) return
      const value = pop(fields, tag)
      into.children.push({ ...element(tag, attribute ? { points: value } : {}), place: into.place })
    },
    fold(xml) {
      for (const child of xml.take(tag)) {
        loseRest(child, ['points'], xml.lose)
        xml.fields.set(tag, child.attributes.get('points') ?? true)
      }
    },
  }
}

const layerType = (tag: string): string => (tag === 'layer' ? 'tilelayer' : tag)

export const LAYERS: Part = {
  unfold(json) {
    popList(json, 'layers').forEach((layer, i) => {
      const tag = LAYER_TAGS.find((each) => isRecord(layer) && layer.type === layerType(each))
      if (!tag)
        json.fail(`layers[${i}]`, `a layer's type should be one of ${LAYER_TAGS.map(layerType).join(', ')}`)
      json.into.children.push(json.convert(tag!, layer, `layers[${i}]`))
    })
  },
  fold(xml) {
    xml.fields.set(
      'layers',
      xml.take(LAYER_TAGS).map((layer) => xml.convert(layer)),
    )
  },
}

export const IMAGE: Part = {
  unfold({ fields, into }) {
    if (!fields.get('image')) return
    const key = pop(fields, 'transparentcolor')
    const image = element('image', {
      source: pop(fields, 'image'),
      trans: typeof key === 'string' ? key.replace('#', '') : key,
      width: pop(fields, 'imagewidth'),
      height: pop(fields, 'imageheight'),
    })
    into.children.push({ ...image, place: into.place })
  },
  fold(xml) {
    const { fields, lose } = xml
    for (const image of xml.take('image')) {
      loseRest(image, ['source', 'trans', 'width', 'height', 'format', 'data'], lose)
      const [source, trans, width, height] = ['source', 'trans', 'width', 'height'].map((name) =>
        image.attributes.get(name),
      )
      fields.set('image', embeddedImageUrl(image) ?? source ?? '')
      if (typeof trans === 'string') fields.set('transparentcolor', trans.replace(/^#?/, '#'))
      if (width !== undefined) fields.set('imagewidth', width)
      if (height !== undefined) fields.set('imageheight', height)
    }
  },
}

/** The `data:` URL of an image that XML holds inside its element. */
export function embeddedImageUrl(image: Element): string | undefined {
  const text = childOf(image, 'data')?.attributes.get(TEXT)
  const format = image.attributes.get('format')
  if (typeof text !== 'string') return undefined
  return `data:image/${typeof format === 'string' ? format : 'png'};base64,${text.replaceAll(/\s/g, '')}`
}

function unfoldCells({ fields, fail }: Unfolding, into: Element): void {
  const data: unknown = pop(fields, 'data')
  if (typeof data === 'string') into.cells = new TextEncoder().encode(data)
  else if (data instanceof Uint32Array) into.cells = data
  else if (isList(data)) {
    const wrong = data.findIndex((gid) => typeof gid !== 'number' || gid !== gid >>> 0)
    if (wrong >= 0) fail(`data[${wrong}]`, 'this should be a tile number, from 0 to 4294967295')
    into.cells = Uint32Array.from(data as number[])
  } else if (data !== undefined) fail('data', 'this should be a list of tile numbers, or base64 text')
}

export const CHUNK_CELLS: Part = {
  unfold: (json) => unfoldCells(json, json.into),
  fold() {},
}

/** JSON has the attributes and the content of XML's `data` on the layer itself. */
export const LAYER_DATA: Part = {
  unfold(json) {
    const { fields, into, convert } = json
    const encoding = fields.get('encoding') === 'csv' ? 'csv' : (pop(fields, 'encoding') ?? 'csv')
    const compression = fields.get('compression') ? pop(fields, 'compression') : undefined
    const chunks = popList(json, 'chunks').map((chunk, i) => convert('chunk', chunk, `chunks[${i}]`))
    const data = { ...element('data', { encoding, compression }, chunks), place: into.place }
    unfoldCells(json, data)
    into.children.push(data)
  },
  fold(xml) {
    const { fields, lose } = xml
    for (const data of xml.take('data')) {
      const { attributes, block, children } = data
      loseRest(data, ['encoding', 'compression', 'chunk'], lose)
      if (attributes.get('encoding') === 'base64') fields.set('encoding', 'base64')
      if (attributes.get('compression')) fields.set('compression', attributes.get('compression')!)
      if (block) fields.set('data', () => block)
      else
        fields.set(
          'chunks',
          children.filter(({ tag }) => tag === 'chunk').map((chunk) => xml.convert(chunk)),
        )
    }
  },
}
