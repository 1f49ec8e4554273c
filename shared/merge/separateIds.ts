import { objectsById } from '../edit/objects/findObjects'
import { allLayers, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { mapSides, otherSide, type Side, type Sides } from './conflict'
import { objectSubject } from './inWords'
import { newLinks } from './links'
import type { Referee } from './Referee'
import { renumberLayers, renumberObjects, type NewIds } from './renumber'
import { sameContent } from './sameContent'

/** New ids for what `mover` added under an id that the other side also gave to something new and different. */
function freshIds<T extends { id: number }>(items: Sides<readonly T[]>, mover: Side, nextId: number): NewIds {
  const inBase = new Set(items.base.map(({ id }) => id))
  const others = new Map(items[otherSide(mover)].map((item) => [item.id, item]))
  const clashing = items[mover].filter(
    (item) => !inBase.has(item.id) && others.has(item.id) && !sameContent(others.get(item.id), item),
  )
  return new Map(clashing.map(({ id }, i) => [id, nextId + i]))
}

function separateObjects(levels: Sides<Level>, mover: Side, referee: Referee): Level {
  const objects = mapSides(levels, (level) =>
    layersOfType(level, 'objects').flatMap(({ layer }) =>
      layer.objects.map((object) => ({ ...object, home: layer.id })),
    ),
  )
  const level = levels[mover]
  const ids = freshIds(objects, mover, Math.max(levels.ours.nextObjectId, levels.theirs.nextObjectId))
  if (ids.size === 0) return level
  const doubtful = newLinks(levels.base, level).filter(({ isSure, target }) => !isSure && ids.has(target))
  const followed = [...new Set(doubtful.map(({ target }) => target))].filter((id) => {
    const moved = { ...objectsById(level).get(id)!.object, id: ids.get(id)! }
    const winner = referee.within({ objectId: moved.id }).rule({
      subject: objectSubject(moved),
      cause: `it was object ${id}, and a class member that holds ${id} may be a link to it`,
      ours: `the member stays ${id}`,
      theirs: `the member becomes ${moved.id}`,
    })
    return winner === 'theirs'
  })
  const keys = new Set(doubtful.filter(({ target }) => followed.includes(target)).map(({ key }) => key))
  return renumberObjects(level, ids, ({ isSure, key }) => isSure || keys.has(key))
}

/** Renumbers what `mover` added, so that an id which both sides have names the same layer or object. */
export function separateIds(levels: Sides<Level>, mover: Side, referee: Referee): Sides<Level> {
  const layers = mapSides(levels, (level) => allLayers(level).map(({ layer }) => layer))
  const layerIds = freshIds(layers, mover, Math.max(levels.ours.nextLayerId, levels.theirs.nextLayerId))
  const layered = { ...levels, [mover]: renumberLayers(levels[mover], layerIds) }
  return { ...layered, [mover]: separateObjects(layered, mover, referee) }
}
