import { withNeighbours } from '../../shared/edit/seams/withNeighbours'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import { entriesNear } from '../../shared/project/entriesNear'
import type { LevelEntry } from '../../shared/project/project'

/** The joins and shadows of these levels go on from their neighbours'. */
export function withSeams(
  { project, levels: given }: GameLevels,
  entries: readonly LevelEntry[],
): GameLevels {
  const levels = new Map(given)
  for (const entry of entries) {
    const neighbours = entriesNear(project, entry).map(({ id, x, y }) => ({
      level: given.get(id)!,
      offset: { x: x - entry.x, y: y - entry.y },
    }))
    levels.set(entry.id, withNeighbours(given.get(entry.id)!, neighbours))
  }
  return { project, levels }
}
