import type { LevelObject, ObjectType } from '../../../level/levelObject'
import type { PropertyValue } from '../../../level/property'
import { defined, fieldOf } from '../../../plainValues'
import { Catalog } from '../Catalog'
import {
  enumOf,
  fieldValues,
  firstOf,
  kindOf,
  openMotionFields,
  readDefaults,
  readField,
  tileOfField,
  type FieldReading,
  type Reference,
} from '../fields'
import { usualObjectId } from '../iids'
import { entityIid, fieldValuesIn, LdtkFile, type StoredLevel } from '../LdtkFile'
import type { EntityDef } from '../schema'
import { withSettings } from '../settings'
import { EntityArt } from './EntityArt'
import type { LayerSource } from './readLayers'

export async function readType(
  def: EntityDef,
  place: string,
  catalog: Catalog,
  art: EntityArt,
): Promise<ObjectType> {
  const properties = readDefaults(def.fieldDefs, catalog, `${place}.fieldDefs`)
  const cell = await art.cellOf(def, catalog.rectOf(def, def.tilesetId), def.identifier)
  for (const field of def.fieldDefs.filter((each) => kindOf(each) === 'Enum'))
    for (const { id } of enumOf(field, catalog).values)
      await art.cellOf(def, tileOfField(field, id, catalog), id)
  const type: ObjectType = {
    name: def.identifier,
    color: def.color.toLowerCase(),
    cell,
    role: 'none',
    size: { width: def.width, height: def.height },
    pivot: { x: def.pivotX, y: def.pivotY },
    properties,
  }
  const set = withSettings(type, catalog.settings, 'type', def.uid)
  const open = openMotionFields(def.fieldDefs, set.role).map(({ identifier }) => identifier)
  return { ...set, properties: set.properties.filter(({ name }) => !open.includes(name)) }
}

/** An object's id in another level may depend on the others there, so those levels are looked into first. */
export async function fieldReading(
  { listed, body, objectIds }: StoredLevel,
  file: LdtkFile,
  catalog: Catalog,
): Promise<FieldReading> {
  const idsByLevel = new Map([[listed.iid, objectIds]])
  for (const level of new Set(fieldValuesIn(body).map((value) => fieldOf(value, 'levelIid'))))
    if (typeof level === 'string' && !idsByLevel.has(level))
      idsByLevel.set(level, await file.objectIdsOf(level))
  const linkTo = ({ entityIid: iid, levelIid }: Reference): PropertyValue => {
    const level = objectIds.has(iid) ? listed.iid : levelIid
    const found = idsByLevel.get(level)?.get(iid)
    return defined({
      type: 'object',
      value: found ?? usualObjectId(level, iid),
      level: level === listed.iid ? undefined : level,
    })
  }
  return { catalog, linkTo }
}

export async function readEntities(
  { listed, body, objectIds }: StoredLevel,
  { instance, place }: LayerSource,
  reading: FieldReading,
  art: EntityArt,
): Promise<LevelObject[]> {
  const { catalog } = reading
  const objects: LevelObject[] = []
  for (const [i, entity] of instance.entityInstances.entries()) {
    const at = `${place}.entityInstances[${i}]`
    const def = catalog.entity(entity.defUid, `${at}.defUid`)
    const fields = fieldValues(def.fieldDefs, entity.fieldInstances, `${at}.fieldInstances`)
    const shown = fields.find((field) => tileOfField(field.def, field.value, catalog))
    const name = shown && kindOf(shown.def) === 'Enum' ? String(firstOf(shown.value)) : def.identifier
    const cell = shown ? await art.cellOf(def, tileOfField(shown.def, shown.value, catalog), name) : 0
    const [width, height] = [entity.width ?? def.width, entity.height ?? def.height]
    const isRound = def.renderMode === 'Ellipse' && !catalog.rectOf(def, def.tilesetId)
    objects.push({
      ...(cell ? { shape: 'tile', cell } : { shape: isRound ? 'ellipse' : 'rectangle' }),
      id: objectIds.get(entityIid(listed.iid, body, body.layerInstances.indexOf(instance), i))!,
      name: '',
      className: def.identifier,
      x: entity.px[0]! - def.pivotX * width,
      y: entity.px[1]! - def.pivotY * height,
      width,
      height,
      rotation: 0,
      visible: true,
      properties: fields
        .filter(({ isSet }) => isSet)
        .map((field) => readField(field.def, field.value, reading)),
    })
  }
  return objects
}
