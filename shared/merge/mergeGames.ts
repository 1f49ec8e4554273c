import { followProject } from '../edit/project/followProject'
import type { Level } from '../level/level'
import { laidOut } from '../project/laidOut'
import { findEntry, type LevelEntry, type LevelSource } from '../project/project'
import { mapSides, type Conflict, type Sides } from './conflict'
import { mergeLevels } from './mergeLevels'
import { deletionConflict } from './mergeList'
import { mergeProjects } from './mergeProjects'
import { sameContent } from './sameContent'

export interface MergedGame extends LevelSource {
  /** The ids of the levels that aren't as ours had them. */
  readonly changed: ReadonlySet<string>
  readonly conflicts: readonly Conflict[]
}

/** What a project shares is merged once, in its template. */
const ownPartOf = ({ layers, properties, width, height, backgroundColor }: Level): object => ({
  layers,
  properties,
  width,
  height,
  backgroundColor,
})

/** Merges two versions of a project and, for a format that holds its levels, those too. */
export async function mergeGames(
  sides: Sides<LevelSource>,
  { withLevels }: { withLevels: boolean },
): Promise<MergedGame> {
  const merged = mergeProjects(mapSides(sides, ({ project }) => project))
  const { conflicts } = merged
  const entries = [...merged.project.levels]
  const levels = new Map<string, Level>()
  const all = new Map(
    [...sides.theirs.project.levels, ...sides.ours.project.levels].map((entry) => [entry.id, entry]),
  )

  async function mergeLevel(entry: LevelEntry): Promise<void> {
    const { id } = entry
    const [base, ours, theirs] = await Promise.all(
      [sides.base, sides.ours, sides.theirs].map(
        async (side) => findEntry(side.project, id) && side.readLevel(id),
      ),
    )
    const subject = `level “${entry.name}”`
    if (ours && theirs) {
      if (sameContent(base, theirs) || sameContent(ours, theirs)) return
      const result = sameContent(base, ours)
        ? { level: theirs, conflicts: [] }
        : mergeLevels(base ?? ours, ours, theirs)
      levels.set(id, result.level)
      const own = result.conflicts.filter(
        ({ list, tilesetSlot }) => list === undefined && tilesetSlot === undefined,
      )
      conflicts.push(...own.map((conflict) => ({ ...conflict, subject: `${subject}, ${conflict.subject}` })))
    } else if (!base) {
      if (theirs) levels.set(id, theirs)
    } else if (
      !sameContent(ownPartOf(base), ownPartOf((ours ?? theirs)!)) &&
      !findEntry(merged.project, id)
    ) {
      conflicts.push(deletionConflict(subject, ours ? 'ours' : 'theirs'))
      if (ours) entries.splice(sides.ours.project.levels.indexOf(entry), 0, entry)
    }
  }

  if (withLevels) for (const entry of all.values()) await mergeLevel(entry)
  const project = laidOut({ ...merged.project, levels: entries })
  const readLevel = async (id: string): Promise<Level> =>
    followProject(
      levels.get(id) ?? (await sides.ours.readLevel(id)),
      project.template,
      findEntry(project, id)!.name,
    )
  return { project, readLevel, changed: new Set(levels.keys()), conflicts }
}
