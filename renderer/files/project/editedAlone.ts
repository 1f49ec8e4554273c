/** What was done to shared definitions while a level was open without its project. */
import { withFingerprints } from '../../../shared/edit/project/fingerprints'
import type { FormatId } from '../../../shared/formats/format'
import type { Level } from '../../../shared/level/level'
import { outsideEditsOf, type OutsideEdits } from '../../../shared/merge/outsideEdits'
import { findEntry } from '../../../shared/project/project'
import { defineState } from '../../editor/defineState'
import { documentsState } from '../../editor/documents/Documents'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { formatOfProject, projectState } from '../../editor/project/projectDocument'
import { ask } from '../../widgets/ask'
import { notify } from '../../widgets/notify'

const NAMED_EDITS = 12

export const editedAloneState = defineState(() => ({
  /** The versions of levels that leave nothing to ask. */
  settled: new WeakSet<Level>(),
  /** By level id, the way to take down its notice. */
  notices: new Map<string, () => void>(),
  /** How often the project has been given a level's edits. */
  givenCount: 0,
}))

/** One of the project's levels, as its own file is to have it. */
export function levelToStore(editor: Editor, level: Level, format: FormatId): Level {
  const { document } = editor.project
  return document ? withFingerprints(level, format, formatOfProject(document)) : level
}

/** In one version of a level, unless the user has chosen already. */
export function editsMadeAlone(editor: Editor, id: string, stored: Level): OutsideEdits | null {
  const { settled } = editor.get(editedAloneState)
  const { document, follower } = editor.project
  if (!document || settled.has(stored) || !findEntry(document.project, id)) return null
  const edits = outsideEditsOf(
    stored,
    document.project.template,
    formatOfProject(document),
    follower.sweepsDue(document, stored),
  )
  if (!edits) settled.add(stored)
  return edits
}

/** An edit under the project leaves no fingerprints, so a step that has them came from a file, or from before. */
function versionsOf({ history, saved }: LevelDocument): Level[] {
  const step = history.steps.findLast(
    ({ level }, i) => i <= history.index && level.sharedFingerprints !== undefined,
  )
  return [step?.level, saved].filter((level) => !!level)
}

function firstEdits(editor: Editor, id: string, versions: readonly Level[]): OutsideEdits | undefined {
  return versions.map((level) => editsMadeAlone(editor, id, level)).find((edits) => !!edits)
}

function inWords({ names }: OutsideEdits): string[] {
  const more = names.length > NAMED_EDITS ? [`and ${names.length - NAMED_EDITS} more`] : []
  return [...names.slice(0, NAMED_EDITS).map((name) => name.replace('t', 'T')), ...more]
}

const titleFor = (editor: Editor, id: string): string =>
  `“${findEntry(editor.project.value!, id)!.name}” was edited without its project`

function dismissNotice(editor: Editor, id: string): void {
  const { notices } = editor.get(editedAloneState)
  notices.get(id)?.()
  notices.delete(id)
}

/** Asks whose definitions hold, if there is anything to ask. The level's file may be written only if this is true. */
export async function settleEditsMadeAlone(editor: Editor, id: string): Promise<boolean> {
  const { project, documents } = editor
  const held = documents.ofLevel(id)
  const versions = held ? versionsOf(held) : []
  const asked = firstEdits(editor, id, versions)
  if (!held || !asked) return true
  const answer = await ask({
    title: titleFor(editor, id),
    message: 'Its file has changes to what all levels share. The level can’t be saved until you choose.',
    details: inWords(asked),
    buttons: [
      { id: 'later', label: 'Later' },
      { id: 'drop', label: 'Use the project’s' },
      { id: 'give', label: 'Give them to the project', variant: 'primary' },
    ],
  })
  if (!answer || answer === 'later' || !documents.find(held.id)) return false
  const edits = answer === 'give' && firstEdits(editor, id, versions)
  if (edits)
    await project.commit('Take a level’s definitions', { ...project.value!, template: edits.template })
  const { settled, givenCount } = editor.get(editedAloneState)
  if (edits) editor.set(editedAloneState, { givenCount: givenCount + 1 })
  for (const level of versions) settled.add(level)
  dismissNotice(editor, id)
  const { saved, savedTilesets } = documents.find(held.id)!
  if (!saved || saved !== held.saved) return settleEditsMadeAlone(editor, id)
  // A copy is no step, so the level is unsaved until its file records the choice.
  const copy = { ...saved }
  settled.add(copy)
  project.follower.markAsRead(project.document!, id, copy)
  documents.update({ saved: copy, savedTilesets }, held.id)
  return true
}

/** Tells of each such level as soon as it is read, and interrupts nothing. */
export function followEditsMadeAlone(editor: Editor): void {
  const { notices } = editor.get(editedAloneState)
  const told = new WeakSet<Level>()

  function tell(id: string, versions: readonly Level[]): void {
    if (versions.every((level) => told.has(level))) return
    for (const level of versions) told.add(level)
    const edits = firstEdits(editor, id, versions)
    dismissNotice(editor, id)
    if (!edits) return
    async function run(): Promise<void> {
      await editor.project.hold(id)
      if (!(await settleEditsMadeAlone(editor, id))) notices.set(id, show())
    }
    const [title, action] = [titleFor(editor, id), { label: 'Choose…', run }]
    const show = (): (() => void) => notify(title, { kind: 'warning', details: inWords(edits), action })
    notices.set(id, show())
  }

  editor.project.onLevelRead((id, level) => tell(id, [level]))
  editor.watch(documentsState, () => {
    for (const each of editor.documents.all)
      if (each.levelId !== undefined) tell(each.levelId, versionsOf(each))
  })
  editor.watch(projectState, ({ document }, before) => {
    if (document?.id !== before.document?.id) for (const id of notices.keys()) dismissNotice(editor, id)
  })
}
