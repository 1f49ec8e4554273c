import { builtInCell, MATERIALS, type MaterialName } from './builtInTiles'
import type { Point } from './geometry'
import { layerDefaults, type ObjectLayer } from './layer'
import type { Level } from './level'
import type { LevelObject, ObjectType } from './levelObject'
import type { Property } from './property'
import { ROLE_BIT } from './role'
import { OPEN_PROPERTY, USUAL_LINK_PROPERTY } from './things'

export interface LinkedThing extends Point {
  readonly material: MaterialName
  readonly name?: string
  /** Places in the same list. */
  readonly links?: readonly number[]
  /** For a gate. */
  readonly startsOpen?: boolean
}

function propertiesOf(material: MaterialName, ids: readonly number[], startsOpen = false): Property[] {
  const name = USUAL_LINK_PROPERTY
  const bit = ROLE_BIT[MATERIALS[material].role]
  if (MATERIALS[material].role === 'teleport' || (material === 'tunnel' && ids.length > 0))
    return [{ name, type: 'object', value: ids[0] ?? 0 }]
  if (material === 'gate') return [{ name: OPEN_PROPERTY, type: 'bool', value: startsOpen }]
  if (bit !== ROLE_BIT.switch) return []
  return [{ name, type: 'list', value: ids.map((value) => ({ type: 'object', value })) }]
}

/** The type whose objects are a built-in material that can link, or be linked to. */
export function typeOfMaterial(material: MaterialName): ObjectType {
  const { name, role } = MATERIALS[material]
  return { name, role, color: '#c79bff', cell: builtInCell(material), properties: propertiesOf(material, []) }
}

/** Adds a layer of objects whose ids run on from the level's, and the types that their materials need. */
export function withLayerOfThings(
  level: Level,
  layerName: string,
  objects: readonly LevelObject[],
  things: readonly Pick<LinkedThing, 'material'>[],
): Level {
  const layer: ObjectLayer = {
    ...layerDefaults(level.nextLayerId, layerName),
    type: 'objects',
    objects,
    drawOrder: 'topdown',
  }
  const types = [...new Set(things.map(({ material }) => material))]
    .map(typeOfMaterial)
    .filter(({ name }) => !level.objectTypes.some((type) => type.name === name))
  return {
    ...level,
    layers: [...level.layers, layer],
    objectTypes: [...level.objectTypes, ...types],
    nextLayerId: level.nextLayerId + 1,
    nextObjectId: level.nextObjectId + objects.length,
  }
}

/** Adds a layer of built-in things as objects of one cell each, with their types, to a level of squares. */
export function withLinkedThings(level: Level, things: readonly LinkedThing[]): Level {
  if (things.length === 0) return level
  const { tileWidth: width, tileHeight: height, nextObjectId } = level
  const objects = things.map(({ material, name = '', links = [], startsOpen, x, y }, i): LevelObject => {
    const ids = links.map((link) => nextObjectId + link)
    return {
      id: nextObjectId + i,
      name,
      className: MATERIALS[material].name,
      shape: 'rectangle',
      x: x * width,
      y: y * height,
      width,
      height,
      rotation: 0,
      visible: true,
      properties: propertiesOf(material, ids, startsOpen),
    }
  })
  return withLayerOfThings(level, 'Objects', objects, things)
}
