import { allObjects } from '../level/layerTree'
import type { Level } from '../level/level'
import { mapSides, otherSide, type Side, type Sides } from './conflict'
import { sameContent } from './sameContent'

/** Names what `mover` added under an id that the other side took too. A merge gives those new ids. */
export function renumberedObjects(sides: Sides<Level>, mover: Side): string[] {
  const objects = mapSides(sides, (level) => new Map(allObjects(level).map((each) => [each.id, each])))
  const others = objects[otherSide(mover)]
  return [...objects[mover].values()]
    .filter(
      (each) => !objects.base.has(each.id) && others.has(each.id) && !sameContent(others.get(each.id), each),
    )
    .map(({ id, name, className }) => `${name || className || 'object'} #${id}`)
}
