import { growRect, intersectRects } from '../level/geometry'
import type { LevelEntry, Project } from './project'

/** The other levels of its world and floor that come within `reach` pixels of a level. A corner is enough. */
export function entriesNear({ levels }: Pick<Project, 'levels'>, entry: LevelEntry, reach = 1): LevelEntry[] {
  const around = growRect(entry, reach)
  return levels.filter(
    (other) =>
      other.id !== entry.id &&
      other.world === entry.world &&
      other.depth === entry.depth &&
      intersectRects(other, around) !== null,
  )
}
