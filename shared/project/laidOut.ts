import { mapSame, withParts } from '../plainValues'
import { isLinear, worldOf, type Project } from './project'

/** With the levels of each linear world edge to edge, so that an entry's place is true in every layout. */
export function laidOut(project: Project): Project {
  const ends = new Map<string, number>()
  const levels = mapSame(project.levels, (entry) => {
    const world = worldOf(project, entry)
    if (!isLinear(world)) return entry
    const { id, layout } = world
    const start = ends.get(id) ?? 0
    ends.set(id, start + (layout === 'horizontal' ? entry.width : entry.height))
    return withParts(entry, layout === 'horizontal' ? { x: start, y: 0 } : { x: 0, y: start })
  })
  return withParts(project, { levels })
}
