import { changeEntry, freeLevelName } from '../../../shared/edit/project/entries'
import type { Sharing } from '../../../shared/edit/project/followProject'
import { sweepLevel, type Sweep } from '../../../shared/edit/project/sweeps'
import type { Point } from '../../../shared/level/geometry'
import { mergeIntoTemplate, touchesShared } from '../../../shared/merge/mergeIntoTemplate'
import { withParts } from '../../../shared/plainValues'
import { cellPitchOf, measuresOf, withMeasures } from '../../../shared/project/createProject'
import { findEntry, type Project } from '../../../shared/project/project'
import type { LevelEdit, ProjectStep } from './projectDocument'

export function reversedEdit({ before, after, travel }: LevelEdit): LevelEdit {
  const back = travel && { ...travel, by: { x: -travel.by.x, y: -travel.by.y } }
  return { before: after, after: before, travel: back }
}

export const isResize = ({ before, after }: LevelEdit): boolean =>
  before.width !== after.width || before.height !== after.height

export function concernsProject(edit: LevelEdit): boolean {
  return isResize(edit) || edit.before.name !== edit.after.name || touchesShared(edit.before, edit.after)
}

/** How far a resize moved all that the level holds, in cells. */
export function growthOf(edit: LevelEdit): Point {
  const { travel } = edit
  return isResize(edit) && travel && !travel.from ? travel.by : { x: 0, y: 0 }
}

/** For a resize that came with the level's new place, so that it can be undone out of turn. */
export function withTravel(edit: LevelEdit, id: string, before: Project, after: Project): LevelEdit {
  const [from, to] = [findEntry(before, id), findEntry(after, id)]
  if (!from || !to || !isResize(edit)) return edit
  const { width, height } = cellPitchOf(edit.after)
  const by = { x: Math.round((from.x - to.x) / width), y: Math.round((from.y - to.y) / height) }
  return { ...edit, travel: { by } }
}

/** A level that grows to the left or the top moves, so that what it holds stays where it was in the world. */
function withEntryFollowing(project: Project, id: string, edit: LevelEdit, sharing: Sharing): Project {
  const { before, after } = edit
  const entry = findEntry(project, id)
  if (!entry) return project
  const measured = withMeasures(entry, measuresOf(after))
  const by = entry.corner ? { x: 0, y: 0 } : growthOf(edit)
  const pitch = cellPitchOf(after)
  const isRenamed =
    !sharing.sharesOnlyTypes && after.name.trim() !== '' && ![before.name, entry.name].includes(after.name)
  return changeEntry(project, id, {
    ...measured,
    x: measured.x - by.x * pitch.width,
    y: measured.y - by.y * pitch.height,
    name: isRenamed ? freeLevelName(project, after.name) : entry.name,
  })
}

type Outcome = Required<Pick<ProjectStep, 'project' | 'sweeps'>>

/** The project, with what these edits of its levels did to all that is shared. */
export function withSharedEdits(project: Project, edits: readonly LevelEdit[], sharing: Sharing): Outcome {
  let { template } = project
  const sweeps: Sweep[] = []
  for (const edit of edits.filter(({ before, after }) => touchesShared(before, after))) {
    const merged = mergeIntoTemplate(
      template,
      { before: sweepLevel(edit.before, sweeps), after: edit.after },
      sharing,
    )
    template = merged.template
    sweeps.push(...merged.sweeps)
  }
  return { project: withParts(project, { template }), sweeps }
}

/** What an edit of one level does to its project. */
export function withLevelEdit(project: Project, id: string, edit: LevelEdit, sharing: Sharing): Outcome {
  return withSharedEdits(withEntryFollowing(project, id, edit, sharing), [edit], sharing)
}
