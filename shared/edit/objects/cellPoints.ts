/** A property of the class Point names a cell, by `cx` and `cy`. With a `cellSize`, its cells aren't the level's. */
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { mapValues, POINT_CLASS, type Annotated } from '../../level/property'
import { withParts } from '../../plainValues'
import { newObject } from './newObjects'

/** With its points where `move` would put an object that stood on each. */
export function withPointsMoved<Owner extends Annotated>(
  level: Level,
  owner: Owner,
  move: (object: LevelObject) => LevelObject | null,
): Owner {
  const properties = mapValues(owner.properties, (value) => {
    if (value.type !== 'class' || value.typeName !== POINT_CLASS) return value
    const [cx, cy, cellSize] = ['cx', 'cy', 'cellSize'].map(
      (name) => value.value.find((each) => each.name === name)?.value,
    )
    if (typeof cx !== 'number' || typeof cy !== 'number') return value
    const [across, down] =
      typeof cellSize === 'number' ? [cellSize, cellSize] : [level.tileWidth, level.tileHeight]
    const moved = move(newObject(level, { shape: 'point' }, { x: (cx + 0.5) * across, y: (cy + 0.5) * down }))
    const place = new Map([
      ['cx', moved && Math.floor(moved.x / across)],
      ['cy', moved && Math.floor(moved.y / down)],
    ])
    const members = value.value.map((member) => {
      const line = place.get(member.name)
      return typeof line === 'number' ? { ...member, value: line } : member
    })
    return { ...value, value: members }
  })
  return withParts<Annotated>(owner, { properties }) as Owner
}
