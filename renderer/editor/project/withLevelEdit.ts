import { changeEntry, freeLevelName } from '../../../shared/edit/project/entries'
import type { Sharing } from '../../../shared/edit/project/followProject'
import { sweepLevel, type Sweep } from '../../../shared/edit/project/sweeps'
import type { Travel } from '../../../shared/level/history'
import { mergeIntoTemplate, touchesShared } from '../../../shared/merge/mergeIntoTemplate'
import { withParts } from '../../../shared/plainValues'
import { cellPitchOf, pixelSizeOf } from '../../../shared/project/createProject'
import { findEntry, type Project } from '../../../shared/project/project'
import type { LevelEdit, ProjectStep } from './projectDocument'

export interface TravellingEdit extends LevelEdit {
  readonly travel?: Travel
}

export function reversedEdit({ before, after, travel }: TravellingEdit): TravellingEdit {
  const back = travel && { ...travel, by: { x: -travel.by.x, y: -travel.by.y } }
  return { before: after, after: before, travel: back }
}

const isResize = ({ before, after }: LevelEdit): boolean =>
  before.width !== after.width || before.height !== after.height

export function concernsProject(edit: LevelEdit): boolean {
  return isResize(edit) || edit.before.name !== edit.after.name || touchesShared(edit.before, edit.after)
}

/** A level that grows to the left or the top moves, so that what it holds stays where it was in the world. */
function withEntryFollowing(project: Project, id: string, edit: TravellingEdit, sharing: Sharing): Project {
  const { before, after, travel } = edit
  const entry = findEntry(project, id)
  if (!entry) return project
  const by = isResize(edit) && travel && !travel.from ? travel.by : { x: 0, y: 0 }
  const pitch = cellPitchOf(after)
  const isRenamed =
    !sharing.sharesOnlyTypes && after.name.trim() !== '' && ![before.name, entry.name].includes(after.name)
  return changeEntry(project, id, {
    x: entry.x - by.x * pitch.width,
    y: entry.y - by.y * pitch.height,
    ...pixelSizeOf(after),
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
export function withLevelEdit(project: Project, id: string, edit: TravellingEdit, sharing: Sharing): Outcome {
  return withSharedEdits(withEntryFollowing(project, id, edit, sharing), [edit], sharing)
}
