import { basename } from 'pathe'
import { keysFromProject } from '../../shared/edit/project/followProject'
import type { FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { presentLevel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { bridge } from '../bridge/bridge'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { chooseDestination, type Destination } from './chooseDestination'
import { companionNotes } from './companionNotes'
import { noteRecentFile } from './noteRecentFile'
import { mayDropUndoneChanges, takeInOutsideVersion } from './outside/outsideVersion'
import { readFromDisk } from './outside/readFromDisk'
import { levelToStore, settleEditsMadeAlone } from './project/editedAlone'
import { noteTilesetSaved, settleTilesets, tilesetsToSave } from './tilesets/saveTilesets'
import { isLost } from './tilesets/tilesetLinks'
import { writeInWorker } from './worker/inWorker'
import { writeQuickly } from './worker/quickly'

async function askAboutLosses(
  document: LevelDocument,
  { path, format }: Destination,
  losses: readonly string[],
) {
  const accepted = path === document.file?.path ? document.acceptedLosses : []
  if (losses.every((loss) => accepted?.includes(loss))) return 'anyway'
  return ask({
    title: `${basename(path)} can't hold all of this level`,
    message: `A .belfry file keeps everything. ${formatById(format).title} leaves out:`,
    details: losses,
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'anyway', label: 'Save anyway' },
      { id: 'belfry', label: 'Save as .belfry…', variant: 'primary' },
    ],
  })
}

function askAboutOtherContent(path: string, isOwnFile: boolean) {
  return ask({
    title: `${basename(path)} has changed on disk`,
    message: `Something else has written to it${isOwnFile ? ', and what it holds now can’t be opened as a level' : ''}.`,
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'replace', label: 'Replace it', variant: 'danger' },
      { id: 'copy', label: 'Save as…', variant: 'primary' },
    ],
  })
}

function reportSaved(editor: Editor, id: string, path: string, level: Level, details: string[]): void {
  const lost = level.tilesets.filter((tileset) => isLost(editor, tileset) && !tileset.missing)
  const run = (): Promise<void> => {
    showDocument(editor, id)
    return editor.commands.run('tileset.relocate')
  }
  notify(`Saved ${basename(path)}`, {
    subject: path,
    kind: lost.length > 0 ? 'warning' : 'success',
    details: [
      ...details,
      ...lost.map(({ file }) => `It names ${basename(file!)}, which is gone or can’t be read`),
    ],
    action: lost.length > 0 ? { label: 'Relocate…', run } : undefined,
  })
}

export async function saveTo(editor: Editor, id: string, destination: Destination): Promise<boolean> {
  const { path, format, expected, isOneOfMany } = destination
  const inProject = editor.documents.find(id)?.levelId
  if (inProject !== undefined && !(await settleEditsMadeAlone(editor, inProject))) return false
  const document = (await settleTilesets(editor, id)) && editor.documents.find(id)
  if (!document) return false
  const isOwnFile = path === document.file?.path
  if (isOwnFile && !(await mayDropUndoneChanges(editor, document))) return false
  const { level, history, levelId } = document
  const sweeps = editor.project.document?.sweeps.length ?? 0
  const tilesets = await tilesetsToSave(editor, level, format)
  if (!tilesets) return false
  const title = `Saving ${basename(path)}`
  const fromProject = levelId === undefined ? [] : keysFromProject(level, editor.project.value!.template)
  const stored = levelId === undefined ? level : levelToStore(editor, level, format)
  const written = await runTask(title, (control) =>
    (isOneOfMany ? writeQuickly : writeInWorker)(stored, { path, format, fromProject }, control),
  )
  if (!written) return false
  const { bytes, losses } = written
  const companions = [written, ...tilesets].flatMap((each) => each.companions)
  const choice = await askAboutLosses(document, destination, losses)
  if (choice !== 'anyway') return choice === 'belfry' && saveElsewhere(editor, document, 'belfry')
  if (isOwnFile && losses.length > 0) editor.documents.update({ acceptedLosses: losses }, id)

  const files = {
    path,
    bytes,
    expected,
    makeFolder: isOneOfMany && !document.file,
    companions,
    tilesets: tilesets.map(({ file }) => file),
  }
  const result = await runTask(title, () => bridge.saveFile(files))
  if (!result) return false
  const { saved, stamp, changedTileset, tilesetStamps = [] } = result
  if (changedTileset) return saveTo(editor, id, destination)
  if (!saved) return saveAfterOutsideChange(editor, document, { ...destination, expected: stamp })

  tilesets.forEach((tileset, i) => noteTilesetSaved(editor, tileset, tilesetStamps[i]!))
  // An untitled level's export stays its own, but a copy's would replace the first level's.
  const ofTheOldFile = !isOwnFile && {
    acceptedLosses: losses,
    fileSteps: [],
    ...(document.file && { lastExport: undefined }),
  }
  const file = { path, format, stamp }
  editor.documents.update(
    { saved: presentLevel(history), savedTilesets: level.tilesets, file, ...ofTheOldFile },
    id,
  )
  if (levelId !== undefined) editor.project.noteSwept([levelId], sweeps)
  if (isOneOfMany) return true
  if (levelId === undefined) noteRecentFile(path)
  const notes = tilesets.map((tileset) => `Also wrote the tileset ${basename(tileset.file.path)}`)
  reportSaved(editor, id, path, level, [...notes, ...companionNotes(companions)])
  return true
}

/** `found` names the version that is in the way. */
async function saveAfterOutsideChange(
  editor: Editor,
  document: LevelDocument,
  found: Destination,
): Promise<boolean> {
  const { id } = document
  const isOwnFile = found.path === document.file?.path
  const theirs = isOwnFile && (await readFromDisk(found.path).catch(() => null))
  if (!theirs) {
    const answer = await askAboutOtherContent(found.path, isOwnFile)
    return answer === 'replace'
      ? saveTo(editor, id, found)
      : answer === 'copy' && saveElsewhere(editor, document, found.format)
  }
  const before = editor.documents.find(id)
  if (!before || (await takeInOutsideVersion(editor, before, theirs)) !== 'settled') return false
  const { file, isUnsaved } = editor.documents.find(id) ?? {}
  // A level that has just been reloaded may still lack what its project has renamed.
  return (
    !file ||
    (!isUnsaved && !found.isOneOfMany) ||
    saveTo(editor, id, { ...found, ...file, expected: theirs.stamp })
  )
}

export async function saveElsewhere(
  editor: Editor,
  document: LevelDocument,
  usual: FormatId,
): Promise<boolean> {
  const destination = await chooseDestination(editor, document, usual)
  return !!destination && saveTo(editor, document.id, destination)
}
