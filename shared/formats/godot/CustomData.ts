import type { Property } from '../../level/property'
import { variantOf } from './metadata'
import type { Fields } from './SceneFile'
import { float, string } from './variants'

/** Godot's numbers for its types. It has an "Any" too, but empties such a layer as it loads it. */
const TYPES = {
  bool: 1,
  int: 2,
  float: 3,
  string: 4,
  enum: 4,
  file: 4,
  color: 20,
  object: 22,
  class: 27,
  list: 28,
}

const typeOf = (property: Property): number =>
  property.type === 'object' && property.level !== undefined ? TYPES.class : TYPES[property.type]

const isNumber = (type: number): boolean => type === TYPES.int || type === TYPES.float

/** A layer has one type, so tiles that disagree get floats, or else text. */
function commonType(a: number, b: number): number {
  if (a === b) return a
  return isNumber(a) && isNumber(b) ? TYPES.float : TYPES.string
}

/** A tileset's custom data layers: one for each name that a tile's property has. */
export class CustomData {
  readonly #layers = new Map<string, { index: number; type: number }>()

  constructor(private readonly path: string) {}

  /** The fields of a tile that has these. */
  of(properties: readonly Property[]): Fields {
    const fields: Fields = {}
    for (const property of properties) {
      const layer = this.#layers.get(property.name) ?? {
        index: this.#layers.size,
        type: typeOf(property),
      }
      layer.type = commonType(layer.type, typeOf(property))
      this.#layers.set(property.name, layer)
      fields[`custom_data_${layer.index}`] = this.#valueOf(property, layer)
    }
    return fields
  }

  /** Spelled only when it is printed, since a later tile may change the layer's type. */
  *#valueOf(property: Property, layer: { readonly type: number }): Generator<string> {
    const own = variantOf(property, { path: this.path })
    if (layer.type === typeOf(property)) yield own
    else yield property.type === 'int' && layer.type === TYPES.float ? float(property.value) : string(own)
  }

  get fields(): Fields {
    return Object.fromEntries(
      [...this.#layers].flatMap(([name, { index, type }]): [string, string | number][] => [
        [`custom_data_layer_${index}/name`, string(name)],
        [`custom_data_layer_${index}/type`, type],
      ]),
    )
  }
}
