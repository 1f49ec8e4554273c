import type { Json } from '../../../level/property'
import { isRecord } from './element'
import { pop } from './jsonParts'
import { typeOfValue } from './jsonPropertyValue'

function recordOf(value: Json | undefined): Map<string, Json> {
  return new Map(isRecord(value) ? Object.entries(value) : [])
}

/** Before Tiled 1.2, properties and tiles were objects keyed by name and id. True if it changed `fields`. */
export function upgradeJson(tag: string, fields: Map<string, Json>): boolean {
  const hasOldProperties = isRecord(fields.get('properties'))
  const hasOldTiles =
    tag === 'tileset' && ['tiles', 'tileproperties'].some((key) => isRecord(fields.get(key)))
  // Some loaders go by the version to tell which form to expect.
  const version = fields.get('version')
  if (typeof version === 'number' && version < 1.2 && (tag === 'map' || tag === 'tileset'))
    fields.set('version', 1.2)
  if (hasOldProperties) {
    const types = recordOf(pop(fields, 'propertytypes'))
    const properties = Array.from(recordOf(pop(fields, 'properties')), ([name, value]) => ({
      name,
      type: types.get(name) ?? typeOfValue(value),
      value,
    }))
    if (properties.length > 0) fields.set('properties', properties)
  }
  if (hasOldTiles) {
    const tiles = recordOf(pop(fields, 'tiles'))
    const properties = recordOf(pop(fields, 'tileproperties'))
    const types = recordOf(pop(fields, 'tilepropertytypes'))
    const listed = Array.from(new Set([...tiles.keys(), ...properties.keys()]), (id) => ({
      ...Object.fromEntries(recordOf(tiles.get(id))),
      id: Number(id),
      properties: properties.get(id) ?? {},
      propertytypes: types.get(id) ?? {},
    }))
    fields.set('tiles', listed)
  }
  return hasOldProperties || hasOldTiles
}
