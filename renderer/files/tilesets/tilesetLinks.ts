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
import { currentLevel, editLevel, findTilesetDocument, useDocuments } from '../../editor/documents/documents'
import { toLevelCopy } from '../../editor/documents/tilesetDocument'
import { notify } from '../../widgets/notify'
import { levelFolder } from '../chooseImages'
import { catchUpTileset } from './catchUpTileset'
import { fetchTileset, tilesetFileCode } from './readTileset'

const OPEN_FILTERS = [{ name: 'Tilesets', extensions: ['tsx', 'tsj', 'xml', 'json'] }]
const SAVE_FILTERS = [
  { name: 'Tiled tileset (XML)', extensions: ['tsx'] },
  { name: 'Tiled tileset (JSON)', extensions: ['tsj'] },
]

export function chooseTilesetFiles(title: string, multiple = false): Promise<string[]> {
  return chooseFilesToOpen({ title, filters: OPEN_FILTERS, multiple, folder: levelFolder() })
}

/** Its file can't be read, though the level may still hold what was in it. */
export function isLost({ file, missing }: Tileset): boolean {
  return !!(missing || findTilesetDocument(file)?.isLost)
}

function replace(label: string, { slot }: Tileset, change: (tileset: Tileset) => Tileset): void {
  editLevel(label, (level) => updateTileset(level, slot, change))
}

async function linkTo(label: string, tileset: Tileset, path: string): Promise<void> {
  const { tileset: read } = await (await fetchTileset(path)).read(currentLevel())
  if (path !== tileset.file)
    replace(label, tileset, (old) => inPlaceOf(old, refreshTileset(old, onStatedArt(read))))
  await catchUpTileset(path)
}

/** What was edited and not saved under the old path comes along. */
function carryEdits(lost: Tileset): void {
  const document = findTilesetDocument(lost.file)
  if (!document?.edits.length) return
  replace('Keep unsaved tileset edits', lost, (found) => {
    const base = toLevelCopy(document.saved, document, lost, currentLevel())
    return { ...mergeTileset({ base, ours: lost, theirs: found }).tileset, file: found.file }
  })
}

export async function relocateTilesetFile(tileset: Tileset): Promise<void> {
  const [path] = await chooseTilesetFiles(`Find ${basename(tileset.file ?? tileset.name)}`)
  if (!path) return
  const user = currentLevel().tilesets.find(({ file, slot }) => file === path && slot !== tileset.slot)
  if (user) throw InputError.inFile(path, `this level already uses it, as “${user.name}”`)
  await linkTo('Relocate tileset', tileset, path)
  if (path !== tileset.file) carryEdits(tileset)
}

export async function moveTilesetToFile(tileset: Tileset): Promise<void> {
  const name = `${tileset.name.replaceAll(/[\\/:*?"<>|]/g, '-') || 'tileset'}.tsx`
  const suggested = tileset.file ?? join(levelFolder() ?? '', name)
  const { path } = await choosePathToSave({
    title: 'Move the tileset to a file',
    filters: SAVE_FILTERS,
    suggested,
  })
  if (!path) return
  const isInUse = useDocuments
    .getState()
    .documents.some(
      ({ file, level }) => file?.path === path || level.tilesets.some((other) => other.file === path),
    )
  if (isInUse && path !== tileset.file)
    throw InputError.inFile(path, 'an open level uses this file, so choose another name')
  const expected = await bridge.fileStamp({ path })
  const bytes = (await tilesetFileCode()).writeTilesetFile(tileset, path, currentLevel())
  const { saved } = await bridge.saveFile({ path, bytes, expected })
  if (!saved) throw InputError.inFile(path, 'something else has just written to it, so it was left alone')
  await linkTo('Move tileset to a file', tileset, path)
  notify(`Saved ${basename(path)}. Other levels can now add it.`, { kind: 'success', subject: path })
}

export function embedTileset(tileset: Tileset): void {
  replace('Embed tileset', tileset, embedded)
}
