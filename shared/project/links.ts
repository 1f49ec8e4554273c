import { allObjects } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { valuesThatMayLink, type PropertyValue } from '../level/property'

/** Names an object anywhere in a game. */
export interface ObjectAddress {
  readonly level: string
  readonly object: number
}

/** The objects that values refer to, at any depth. `home` is the id of the level that holds the values. */
export function addressesIn(values: readonly PropertyValue[], home: string): ObjectAddress[] {
  return values.flatMap((value) => {
    if (value.type === 'class' || value.type === 'list') return addressesIn(value.value, home)
    return value.type === 'object' && value.value !== 0
      ? [{ level: value.level ?? home, object: value.value }]
      : []
  })
}

export interface Link {
  readonly from: LevelObject
  /** The name of the property that holds it. */
  readonly property: string
  readonly to: ObjectAddress
}

/** Every reference from one of a level's objects to an object of another level. */
export function linksLeaving(level: Level, id: string): Link[] {
  return allObjects(level).flatMap((from) =>
    valuesThatMayLink(from.properties).flatMap((property) =>
      addressesIn([property], id)
        .filter((to) => to.level !== id)
        .map((to) => ({ from, property: property.name, to })),
    ),
  )
}
