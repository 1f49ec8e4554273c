import type { Property } from '../../level/property'
import { variantOf } from './metadata'
import type { Fields } from './SceneFile'
import { string } from './variants'

/** Godot's numbers for its types. */
const ANY = 0
const TYPES = {
  bool: 1,
  int: 2,
  float: 3,
  string: 4,
  enum: 4,
  file: 4,
  color: 20,
  class: 27,
  list: 28,
  object: ANY,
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
        type: TYPES[property.type],
      }
      if (layer.type !== TYPES[property.type]) layer.type = ANY
      this.#layers.set(property.name, layer)
      fields[`custom_data_${layer.index}`] = variantOf(property, { path: this.path })
    }
    return fields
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
