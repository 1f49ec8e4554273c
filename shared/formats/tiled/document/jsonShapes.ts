/** How each of XML's elements looks in JSON. */
import type { Json } from '../../../level/property'
import { TEXT, type Element } from './element'
import { CHUNK_CELLS, IMAGE, LAYER_DATA, LAYERS, list, pop, shape, single, type Part } from './jsonParts'
import { PROPERTY_VALUE } from './jsonPropertyValue'

const PROPERTIES = list('properties', 'property', 'properties')

const TEXT_CONTENT: Part = {
  unfold({ fields }) {
    if (fields.has('text')) fields.set(TEXT, pop(fields, 'text')!)
  },
  fold() {},
}

/** In the order in which Tiled writes the children in XML. */
const PARTS = new Map<string, readonly Part[]>(
  Object.entries({
    map: [single('editorsettings'), PROPERTIES, list('tilesets', 'tileset'), LAYERS],
    editorsettings: [single('chunksize'), single('export')],
    template: [single('tileset'), single('object')],
    tileset: [
      ...['editorsettings', 'tileoffset', 'grid'].map(single),
      PROPERTIES,
      IMAGE,
      single('transformations'),
      list('terrains', 'terrain', 'terraintypes'),
      list('tiles', 'tile'),
      list('wangsets', 'wangset', 'wangsets'),
    ],
    tile: [PROPERTIES, IMAGE, single('objectgroup'), list('animation', 'frame', 'animation')],
    terrain: [PROPERTIES],
    objecttype: [PROPERTIES],
    wangset: [
      list('colors', 'wangcolor'),
      list('edgecolors', 'wangedgecolor'),
      list('cornercolors', 'wangcornercolor'),
      list('wangtiles', 'wangtile'),
      PROPERTIES,
    ],
    wangcolor: [PROPERTIES],
    layer: [PROPERTIES, LAYER_DATA],
    chunk: [CHUNK_CELLS],
    objectgroup: [PROPERTIES, list('objects', 'object')],
    imagelayer: [IMAGE, PROPERTIES],
    group: [PROPERTIES, LAYERS],
    object: [
      PROPERTIES,
      ...['ellipse', 'point', 'capsule'].map((tag) => shape(tag)),
      shape('polygon', 'points'),
      shape('polyline', 'points'),
      single('text'),
    ],
    text: [TEXT_CONTENT],
    property: [PROPERTY_VALUE],
    item: [PROPERTY_VALUE],
  }),
)

export function partsOf(tag: string): readonly Part[] {
  return PARTS.get(tag) ?? []
}

/** Whether JSON has keys for an element's children even when it has none. */
export function needsFolding({ tag, attributes }: Element): boolean {
  if (tag !== 'property' && tag !== 'item') return tag === 'map' || tag === 'group' || tag === 'text'
  const type = attributes.get('type')
  return type === 'class' || type === 'list'
}

type Usual = Readonly<Record<string, Json>>

const NONE: Usual = {}
const LAYER: Usual = { name: '', opacity: 1, visible: true, x: 0, y: 0 }
const OBJECT: Usual = { name: '', rotation: 0, visible: true, width: 0, height: 0 }
const TYPED_OBJECT: Usual = { ...OBJECT, type: '' }

const USUAL = new Map<string, Usual>(
  Object.entries<Usual>({
    map: { type: 'map', compressionlevel: -1, tilesets: [] },
    layer: { ...LAYER, type: 'tilelayer' },
    objectgroup: { ...LAYER, type: 'objectgroup', draworder: 'topdown', objects: [] },
    imagelayer: { ...LAYER, type: 'imagelayer', image: '' },
    group: { ...LAYER, type: 'group' },
    wangset: { colors: [], wangtiles: [] },
    text: { text: '' },
    property: { type: 'string' },
    item: { type: 'string' },
  }),
)

/** The keys that Tiled writes in JSON even when they have their usual value, but leaves out of XML. */
export function usualFields(tag: string, fields: ReadonlyMap<string, unknown>): Usual {
  if (tag === 'object') return fields.has('template') ? NONE : fields.has('class') ? OBJECT : TYPED_OBJECT
  if (tag === 'tileset') {
    if (fields.has('source')) return {}
    return { margin: 0, spacing: 0, ...(!fields.has('firstgid') && { type: 'tileset' }) }
  }
  const usual = USUAL.get(tag) ?? NONE
  return tag === 'layer' && fields.get('encoding') === 'base64' ? { ...usual, compression: '' } : usual
}
