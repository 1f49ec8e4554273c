import type { Level } from '../../level/level'
import { entriesNear } from '../../project/entriesNear'
import { findEntry, type LevelSource } from '../../project/project'
import type { Adjoining } from './adjoining'
import { withNeighbours } from './withNeighbours'

/** The levels that touch one. A missing or broken one is left out, and is named when it is asked for itself. */
export async function readNeighbours(
  { project, readLevel }: LevelSource,
  id: string,
): Promise<(Adjoining & { readonly id: string })[]> {
  const entry = findEntry(project, id)
  if (!entry) return []
  const read = entriesNear(project, entry).map(async (other) => ({
    id: other.id,
    level: await readLevel(other.id),
    offset: { x: other.x - entry.x, y: other.y - entry.y },
  }))
  return (await Promise.allSettled(read)).flatMap((result) =>
    result.status === 'fulfilled' ? [result.value] : [],
  )
}

/** A project's level as an export holds it: its joins and shadows go on from its neighbours'. */
export async function levelInProject(source: LevelSource, id: string): Promise<Level> {
  return withNeighbours(await source.readLevel(id), await readNeighbours(source, id))
}
