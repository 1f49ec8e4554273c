import { tileIdOf } from '../../level/cell'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Property } from '../../level/property'
import { IDENTITY_BITS, ROLE_BIT } from '../../level/role'
import {
  objectIdOf,
  OPEN_PROPERTY,
  thingsOf,
  USUAL_LINK_PROPERTY,
  USUAL_MATCH_PROPERTY,
  type Thing,
} from '../../level/things'
import { tilesetOf } from '../../level/tileRoles'

function propertiesOf({ role, match, isPlain, links, startsOpen }: Thing): Property[] {
  const isLinker = role === 'teleport' || ROLE_BIT[role] === ROLE_BIT.switch
  const references = links.map(({ id, level }) => ({ type: 'object', value: objectIdOf(id), level }) as const)
  if (isLinker) return [{ name: USUAL_LINK_PROPERTY, type: 'list', value: references }]
  const open: Property = { name: OPEN_PROPERTY, type: 'bool', value: startsOpen ?? false }
  const isMatched = role === 'key' || (role === 'door' && !isPlain)
  return isMatched ? [{ name: USUAL_MATCH_PROPERTY, type: 'string', value: match }, open] : [open]
}

/** For each object or tile that is a thing, the properties that play reads, under their usual names. */
export function playProperties(level: Level): Map<unknown, Property[]> {
  const objects = new Map(allObjects(level).map((object) => [object.id, object]))
  const ownerOf = ({ objectId, look }: Thing): unknown =>
    objectId === undefined ? tilesetOf(level, look)?.tiles[tileIdOf(look)] : objects.get(objectId)
  const played = thingsOf(level).filter(({ role }) => ROLE_BIT[role] & (IDENTITY_BITS | ROLE_BIT.wall))
  return new Map(played.map((thing) => [ownerOf(thing), propertiesOf(thing)]))
}
