import type { Point } from '../../level/geometry'
import { childOf, childrenOf, layerElementsOf, TEXT, type Element } from '../tiled/document/element'
import { colorKeyOf, colorOf, flagOf, numberOf, propertiesOf, rounded, textOf } from './luaValues'
import type { Lua, LuaRecord } from './printLua'

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text']
const TEXT_FLAGS = ['wrap', 'bold', 'italic', 'underline', 'strikeout', 'kerning']

function shapeFields(shape: Element): LuaRecord {
  const points = shape.attributes.get('points') as readonly Point[] | undefined
  if (points) return { [shape.tag]: points.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) })) }
  if (shape.tag !== 'text') return {}
  return {
    text: textOf(shape, TEXT) ?? '',
    fontfamily: textOf(shape, 'fontfamily'),
    pixelsize: numberOf(shape, 'pixelsize'),
    color: colorOf(shape, 'color'),
    ...Object.fromEntries(TEXT_FLAGS.map((name) => [name, flagOf(shape, name)])),
    halign: textOf(shape, 'halign'),
    valign: textOf(shape, 'valign'),
  }
}

const orZero = (at: Element, ...names: string[]): LuaRecord =>
  Object.fromEntries(names.map((name) => [name, numberOf(at, name) ?? 0]))

function luaObject(object: Element): LuaRecord {
  const shape = object.children.find(({ tag }) => SHAPES.includes(tag))
  return {
    id: numberOf(object, 'id') ?? 0,
    name: textOf(object, 'name') ?? '',
    type: textOf(object, 'type') ?? textOf(object, 'class') ?? '',
    shape: shape?.tag ?? 'rectangle',
    ...orZero(object, 'x', 'y', 'width', 'height', 'rotation'),
    opacity: numberOf(object, 'opacity'),
    gid: numberOf(object, 'gid'),
    visible: flagOf(object, 'visible') ?? true,
    ...(shape && shapeFields(shape)),
    properties: propertiesOf(object),
  }
}

function commonFields(layer: Element): LuaRecord {
  return {
    id: numberOf(layer, 'id'),
    name: textOf(layer, 'name') ?? '',
    class: textOf(layer, 'class'),
    visible: flagOf(layer, 'visible') ?? true,
    opacity: numberOf(layer, 'opacity') ?? 1,
    ...orZero(layer, 'offsetx', 'offsety'),
    parallaxx: numberOf(layer, 'parallaxx') ?? 1,
    parallaxy: numberOf(layer, 'parallaxy') ?? 1,
    tintcolor: colorOf(layer, 'tintcolor'),
    mode: textOf(layer, 'mode'),
    properties: propertiesOf(layer),
  }
}

function cellFields(data: Element): LuaRecord {
  const cellsOf =
    ({ block }: Element): Lua =>
    () =>
      block!
  return {
    encoding: textOf(data, 'encoding') === 'base64' ? 'base64' : 'lua',
    compression: textOf(data, 'compression'),
    ...(data.block
      ? { data: cellsOf(data) }
      : {
          chunks: childrenOf(data, 'chunk').map((chunk) => ({
            ...orZero(chunk, 'x', 'y', 'width', 'height'),
            data: cellsOf(chunk),
          })),
        }),
  }
}

export function luaLayer(layer: Element): LuaRecord {
  const common = commonFields(layer)
  switch (layer.tag) {
    case 'layer':
      return {
        type: 'tilelayer',
        ...orZero(layer, 'x', 'y', 'width', 'height'),
        ...common,
        ...cellFields(childOf(layer, 'data')!),
      }
    case 'objectgroup':
      return {
        type: 'objectgroup',
        draworder: textOf(layer, 'draworder') ?? 'topdown',
        ...common,
        objects: childrenOf(layer, 'object').map(luaObject),
      }
    case 'imagelayer':
      return {
        type: 'imagelayer',
        image: textOf(childOf(layer, 'image'), 'source') ?? '',
        transparentcolor: colorKeyOf(childOf(layer, 'image')),
        ...common,
        repeatx: flagOf(layer, 'repeatx') ?? false,
        repeaty: flagOf(layer, 'repeaty') ?? false,
      }
    default:
      return { type: 'group', ...common, layers: layerElementsOf(layer).map(luaLayer) }
  }
}
