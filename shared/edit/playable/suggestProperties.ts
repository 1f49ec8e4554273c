import type { ObjectType } from '../../level/levelObject'
import type { Property } from '../../level/property'
import type { Role } from '../../level/role'
import { USUAL_LINK_PROPERTY, USUAL_MATCH_PROPERTY } from '../../level/things'
import { canLink, canMatch, takesLinks, takesMatch } from '../objects/links'
import { anyOf, wordsOf } from './roleWords'

/** A type, or a class that may become one, with the objects that have it. */
interface Holders {
  readonly type: ObjectType | undefined
  readonly objects: readonly { readonly properties: readonly Property[] }[]
}

export type TypeProperties = Pick<ObjectType, 'linkProperty' | 'matchProperty'>

const LOCK_WORDS = anyOf('key, lock, locked, color, colour, require, need, opens')

export function propertiesOf({ type, objects }: Holders): Property[] {
  return [...(type?.properties ?? []), ...objects.flatMap(({ properties }) => properties)]
}

/** The properties by which keys open doors: one of the door's that names a lock, and one of the key's with a value of it. */
export function keyedWith(key: Holders, door: Holders): { key: string; door: string } | undefined {
  const locks = propertiesOf(door).filter(
    (lock) => canMatch(lock) && lock.type !== 'bool' && lock.value && LOCK_WORDS.test(wordsOf(lock.name)),
  )
  for (const held of locks.length > 0 ? propertiesOf(key) : []) {
    // Any two small numbers may be equal by chance.
    const isTelling = typeof held.value === 'string' || LOCK_WORDS.test(wordsOf(held.name))
    const lock = isTelling && locks.find(({ type, value }) => type === held.type && value === held.value)
    if (lock) return { key: held.name, door: lock.name }
  }
  return undefined
}

/** Which property is a type's link or match, where it is not the usual one. `partners` are a key's doors or a door's keys. */
export function suggestProperties(
  holders: Holders,
  role: Role,
  partners: readonly Holders[],
): TypeProperties {
  const properties = propertiesOf(holders)
  const has = (name: string): boolean => properties.some((property) => property.name === name)
  if (takesLinks(role) && !has(USUAL_LINK_PROPERTY)) {
    const links = properties.filter(canLink)
    const isSet = ({ value }: Property): boolean => (Array.isArray(value) ? value.length > 0 : value !== 0)
    return { linkProperty: (links.find(isSet) ?? links[0])?.name }
  }
  if (!takesMatch(role) || has(USUAL_MATCH_PROPERTY)) return {}
  const paired = partners.map((other) =>
    role === 'key' ? keyedWith(holders, other)?.key : keyedWith(other, holders)?.door,
  )
  const named = properties.find((property) => canMatch(property) && LOCK_WORDS.test(wordsOf(property.name)))
  return { matchProperty: paired.find(Boolean) ?? named?.name }
}
