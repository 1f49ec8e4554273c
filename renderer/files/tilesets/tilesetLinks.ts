/** Ties the active level's tileset to another file, or to none. */
import { basename, join } from 'pathe'
import { refreshTileset } from '../../../shared/edit/tilesets/refreshTileset'
import { updateTileset } from '../../../shared/edit/tilesets/updateTileset'
import { onStatedArt } from '../../../shared/formats/tiled/grownSheets'
import { embedded, inPlaceOf } from '../../../shared/formats/tiled/sharedTileset'
import { InputError } from '../../../shared/InputError'
import type { Tileset } from '../../../shared/level/tileset'
import { mergeTileset } from '../../../shared/merge/mergeTileset'
import { bridge } from '../../bridge/bridge'
import { chooseFilesToOpen, choosePathToSave } from '../../bridge/chooseFiles'
import { toLevelCopy } from '../../editor/documents/tilesetDocument'
import type { Editor } from '../../editor/Editor'
import { notify } from '../../widgets/notify'
import { levelFolder } from '../chooseImages'
import { companionNotes } from '../companionNotes'
import { catchUpTileset } from './catchUpTileset'
import { fetchTileset } from './readTileset'
import { writeTileset } from './writeTileset'

const OPEN_FILTERS = [{ name: 'Tilesets', extensions: ['tsx', 'tsj', 'xml', 'json'] }]
const SAVE_FILTERS = [
  { name: 'Tiled tileset (XML)', extensions: ['tsx'] },
  { name: 'Tiled tileset (JSON)', extensions: ['tsj'] },
]

export function chooseTilesetFiles(editor: Editor, title: string, multiple = false): Promise<string[]> {
  return chooseFilesToOpen({ title, filters: OPEN_FILTERS, multiple, folder: levelFolder(editor) })
}

/** Its file can't be read, though the level may still hold what was in it. */
export function isLost(editor: Editor, { file, missing }: Tileset): boolean {
  return !!(missing || editor.documents.findTileset(file)?.isLost)
}

function replace(
  editor: Editor,
  label: string,
  { slot }: Tileset,
  change: (tileset: Tileset) => Tileset,
): void {
  editor.edit(label, (level) => updateTileset(level, slot, change))
}

async function linkTo(editor: Editor, label: string, tileset: Tileset, path: string): Promise<void> {
  const { tileset: read } = await (await fetchTileset(path)).read(editor.level)
  if (path !== tileset.file)
    replace(editor, label, tileset, (old) => inPlaceOf(old, refreshTileset(old, onStatedArt(read))))
  await catchUpTileset(editor, path)
}

/** What was edited and not saved under the old path comes along. */
function carryEdits(editor: Editor, lost: Tileset): void {
  const document = editor.documents.findTileset(lost.file)
  if (!document?.edits.length) return
  replace(editor, 'Keep unsaved tileset edits', lost, (found) => {
    const base = toLevelCopy(document.saved, document, lost, editor.level)
    return { ...mergeTileset({ base, ours: lost, theirs: found }).tileset, file: found.file }
  })
}

export async function relocateTilesetFile(editor: Editor, tileset: Tileset): Promise<void> {
  const [path] = await chooseTilesetFiles(editor, `Find ${basename(tileset.file ?? tileset.name)}`)
  if (!path) return
  const user = editor.level.tilesets.find(({ file, slot }) => file === path && slot !== tileset.slot)
  if (user) throw InputError.inFile(path, `this level already uses it, as “${user.name}”`)
  await linkTo(editor, 'Relocate tileset', tileset, path)
  if (path !== tileset.file) carryEdits(editor, tileset)
}

export async function moveTilesetToFile(editor: Editor, tileset: Tileset): Promise<void> {
  const name = `${tileset.name.replaceAll(/[\\/:*?"<>|]/g, '-') || 'tileset'}.tsx`
  const suggested = tileset.file ?? join(levelFolder(editor) ?? '', name)
  const { path } = await choosePathToSave({
    title: 'Move the tileset to a file',
    filters: SAVE_FILTERS,
    suggested,
  })
  if (!path) return
  const isInUse = editor.documents.all.some(
    ({ file, level }) => file?.path === path || level.tilesets.some((other) => other.file === path),
  )
  if (isInUse && path !== tileset.file)
    throw InputError.inFile(path, 'an open level uses this file, so choose another name')
  const expected = await bridge.fileStamp({ path })
  const written = await writeTileset(tileset, path, editor.level)
  if (!written) return
  const { bytes, companions } = written
  const { saved } = await bridge.saveFile({ path, bytes, expected, companions })
  if (!saved) throw InputError.inFile(path, 'something else has just written to it, so it was left alone')
  await linkTo(editor, 'Move tileset to a file', tileset, path)
  notify(`Saved ${basename(path)}. Other levels can now add it.`, {
    kind: 'success',
    details: companionNotes(companions),
    subject: path,
  })
}

export function embedTileset(editor: Editor, tileset: Tileset): void {
  replace(editor, 'Embed tileset', tileset, embedded)
}
