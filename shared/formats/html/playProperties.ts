import { tileIdOf } from '../../level/cell'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { inheritedProperties } from '../../level/objectClass'
import { withDefaults, type Property } from '../../level/property'
import { IDENTITY_BITS, leadsAway, ROLE_BIT } from '../../level/role'
import { PATH_PROPERTY, usualMotion } from '../../level/thingMotion'
import {
  objectIdOf,
  OPEN_PROPERTY,
  thingsOf,
  USUAL_LINK_PROPERTY,
  USUAL_MATCH_PROPERTY,
  type Thing,
} from '../../level/things'
import { tilesetOf } from '../../level/tileRoles'
import { motionProperties } from '../../level/withMovers'

function propertiesOf({ role, match, isPlain, links, startsOpen }: Thing): Property[] {
  const isLinker = leadsAway(role) || ROLE_BIT[role] === ROLE_BIT.switch
  const references = links.map(({ id, level }) => ({ type: 'object', value: objectIdOf(id), level }) as const)
  if (isLinker) return [{ name: USUAL_LINK_PROPERTY, type: 'list', value: references }]
  const open: Property = { name: OPEN_PROPERTY, type: 'bool', value: startsOpen ?? false }
  const isMatched = role === 'key' || (role === 'door' && !isPlain)
  return isMatched ? [{ name: USUAL_MATCH_PROPERTY, type: 'string', value: match }, open] : [open]
}

function motionOf(level: Level, { motion }: Thing, object: LevelObject | undefined): Property[] {
  const { box: _, route, pathId, ...settings } = motion ?? {}
  const own =
    object && (route ?? pathId) ? withDefaults(object.properties, inheritedProperties(level, object)) : []
  return [...motionProperties(settings), ...own.filter(({ name }) => name === PATH_PROPERTY)]
}

/** For each object or tile that is a thing, the properties that play reads, under their usual names. */
export function playProperties(level: Level): Map<unknown, Property[]> {
  const objects = new Map(allObjects(level).map((object) => [object.id, object]))
  const ownerOf = ({ objectId, look }: Thing): unknown =>
    objectId === undefined ? tilesetOf(level, look)?.tiles[tileIdOf(look)] : objects.get(objectId)
  const played = thingsOf(level).filter(
    ({ role }) => ROLE_BIT[role] & (IDENTITY_BITS | ROLE_BIT.wall) || usualMotion(role),
  )
  return new Map(
    played.map((thing) => [
      ownerOf(thing),
      usualMotion(thing.role)
        ? motionOf(level, thing, objects.get(thing.objectId ?? 0))
        : propertiesOf(thing),
    ]),
  )
}
