import { basename } from 'pathe'
import type { SavedVersion } from '../../../shared/bridge/results'
import { withIndicesAsIds } from '../../../shared/edit/tilesets/renumberTiles'
import type { OpenedLevel } from '../../../shared/formats/readLevel'
import { keepTilesOnArt, onStatedArt } from '../../../shared/formats/tiled/grownSheets'
import type { TilesetEdit } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import { sameContent } from '../../../shared/merge/sameContent'
import { shareUnchanged } from '../../../shared/recovery/shareUnchanged'
import { bridge } from '../../bridge/bridge'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import { fromLevelCopy } from '../../editor/documents/tilesetDocument'
import type { Editor } from '../../editor/Editor'
import { ask } from '../../widgets/ask'
import { openDialog } from '../../widgets/dialogs'
import { formatMoment } from '../../widgets/formatMoment'
import { notify } from '../../widgets/notify'
import { runTask, type TaskControl } from '../../widgets/runTask'
import { documentOfFile, showOpened } from '../openTabs'
import { catchUpTileset } from '../tilesets/catchUpTileset'
import { assetFiles } from '../worker/formatHost'
import { readInWorker } from '../worker/inWorker'
import { savedMoments, versionAt, type SavedMoment } from './savedMoments'
import { VersionsDialog, type Versions } from './VersionsDialog'

const versionsOfAsset = (path: string): Promise<SavedVersion[]> =>
  bridge.listVersions({ path }).catch(() => [])

async function chooseMoment(editor: Editor, path: string): Promise<SavedMoment | undefined> {
  const files = documentOfFile(editor, path)?.level.tilesets.flatMap(({ file }) => file ?? []) ?? []
  const tilesets = await Promise.all(files.map(async (file) => [file, await versionsOfAsset(file)] as const))
  const versions = savedMoments(await bridge.listVersions({ path }), new Map(tilesets))
  return openDialog<SavedMoment, Versions>(VersionsDialog, { name: basename(path), versions })
}

/** Reads the level with its tilesets as they were then, since its cells are numbered by those. */
async function readMoment(
  path: string,
  { savedAt, level }: SavedMoment,
  control: TaskControl,
): Promise<OpenedLevel & { keptAssets: Set<string> }> {
  const keptAssets = new Set<string>()
  async function readAsset(asset: string): Promise<Uint8Array | null> {
    const version = versionAt(await versionsOfAsset(asset), savedAt)
    const kept = version && (await bridge.readVersion({ path: asset, id: version.id }).catch(() => null))
    if (kept) keptAssets.add(asset)
    return kept ?? assetFiles.readAsset(asset)
  }
  const bytes = await bridge.readVersion({ path, id: level.id })
  const opened = await readInWorker({ path, bytes }, control, {
    ...assetFiles,
    readAsset,
    readSmallAssets: async (paths) => paths.map(() => 'alone'),
  })
  return { ...opened, level: keepTilesOnArt(opened), keptAssets }
}

function editsToRestore(editor: Editor, level: Level, keptAssets: ReadonlySet<string>): TilesetEdit[] {
  return level.tilesets.flatMap((copy) => {
    const document = editor.documents.findTileset(copy.file)
    if (!document || copy.missing || !keptAssets.has(document.path)) return []
    const [before, after] = [document.tileset, fromLevelCopy(onStatedArt(copy), level, document)]
    return sameContent(withIndicesAsIds(before), withIndicesAsIds(after))
      ? []
      : [{ path: document.path, before, after }]
  })
}

/** Other levels share a tileset, so it goes back with a level only when asked. `null` on Cancel. */
async function chosenEdits(edits: TilesetEdit[]): Promise<TilesetEdit[] | null> {
  const answer = await ask({
    title: 'Restore its tilesets too?',
    message: 'These were different then. Every level that uses them would follow.',
    details: edits.map(({ path }) => basename(path)),
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'level', label: 'Only the level' },
      { id: 'all', label: 'Restore all', variant: 'primary' },
    ],
  })
  return answer === 'all' ? edits : answer === 'level' ? [] : null
}

async function restoreInto(
  editor: Editor,
  document: LevelDocument,
  { level, format }: OpenedLevel,
  edits: TilesetEdit[],
): Promise<boolean> {
  const { id, file, fileSteps } = document
  const isOnlyTilesets = sameContent(editor.documents.current(level, document.levelId), document.level)
  const tilesetEdits = edits.length === 0 || isOnlyTilesets ? edits : await chosenEdits(edits)
  if (!tilesetEdits) return false
  const step = { label: 'Restore saved version', level: shareUnchanged(document.level, level), tilesetEdits }
  editor.documents.commitStep(step, id)
  const formats = { before: file!.format, after: format }
  editor.documents.update({ file: { ...file!, format }, fileSteps: [...fileSteps, { step, formats }] }, id)
  return true
}

/** A restored tileset whose file can't be read counts as the tab's edit, so that a save finds it a place. */
async function adoptLostTilesets(editor: Editor, id: string, paths: Iterable<string>): Promise<void> {
  for (const path of paths) {
    await catchUpTileset(editor, path)
    const document = editor.documents.findTileset(path)
    if (!document?.isLost) continue
    const edit = { path, before: document.tileset, after: document.tileset, by: id }
    editor.documents.setTileset({ ...document, edits: [...document.edits, edit] })
  }
}

/** Lets the user choose one of a file's saved versions. It becomes an undo step, or an unsaved tab if there is none. */
export async function restoreVersion(editor: Editor, path: string): Promise<void> {
  const moment = await chooseMoment(editor, path)
  const opened =
    moment && (await runTask(`Restoring ${basename(path)}`, (control) => readMoment(path, moment, control)))
  if (!opened) return
  const { level, format, warnings, keptAssets } = opened
  const stamp = (await bridge.fileStamp({ path })) ?? ''
  const document = documentOfFile(editor, path)
  if (document && !(await restoreInto(editor, document, opened, editsToRestore(editor, level, keptAssets))))
    return
  const id = document?.id ?? showOpened(editor, level, { path, format, stamp }, null)
  await adoptLostTilesets(editor, id, keptAssets)
  const kind = warnings.length > 0 ? 'warning' : 'success'
  notify(`Restored the version of ${formatMoment(moment.savedAt)}`, {
    kind,
    details: warnings,
    subject: path,
  })
}
