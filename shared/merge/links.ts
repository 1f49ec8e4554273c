import { mapAllOwners } from '../edit/objects/mapAllValues'
import { factsOf } from '../formats/tiled/facts'
import type { Level } from '../level/level'
import type { PropertyValue } from '../level/property'
import { mapSame } from '../plainValues'

export interface Link {
  /** Tells it from the level's other links. */
  readonly key: string
  readonly target: number
  /** A Tiled JSON map gives a class's members no types, so a whole number there may or may not be a link. */
  readonly isSure: boolean
}

/** The id that a link should now hold. */
type Relink = (link: Link) => number

export function mapLinks(level: Level, relink: Relink): Level {
  const hasBareMembers = factsOf(level).syntax === 'json'
  function follow<V extends PropertyValue>(value: V, path: string, isMember: boolean): V {
    if (value.type === 'class' || value.type === 'list') {
      const members = mapSame<PropertyValue>(value.value, (member, i) =>
        follow(member, `${path}/${'name' in member ? String(member.name) : i}`, value.type === 'class'),
      )
      return members === value.value ? value : { ...value, value: members }
    }
    const isSure = value.type === 'object' && value.level === undefined
    const mayLink = isSure || (value.type === 'int' && isMember && hasBareMembers)
    if (!mayLink || typeof value.value !== 'number') return value
    const target = relink({ key: `${path} ${value.value}`, target: value.value, isSure })
    return target === value.value ? value : { ...value, value: target }
  }
  return mapAllOwners(level, (owner) => {
    const path = 'id' in owner ? `${'shape' in owner ? 'object' : 'layer'} ${String(owner.id)}` : ''
    const properties = mapSame(owner.properties, (property) =>
      follow(property, `${path}/${property.name}`, false),
    )
    return properties === owner.properties ? owner : { ...owner, properties }
  })
}

function linksOf(level: Level): Link[] {
  const links: Link[] = []
  mapLinks(level, (link) => {
    links.push(link)
    return link.target
  })
  return links
}

/** The links that `side` made. */
export function newLinks(base: Level, side: Level): Link[] {
  const old = new Set(linksOf(base).map(({ key }) => key))
  return linksOf(side).filter(({ key }) => !old.has(key))
}
