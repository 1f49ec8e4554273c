import { basename, join } from 'pathe'
import { setTileSize } from '../../../shared/edit/setTileSize'
import { usualFit } from '../../../shared/edit/tilesets/cellFit'
import { updateTileset } from '../../../shared/edit/tilesets/updateTileset'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { keptWith } from '../../../shared/formats/tiled/facts'
import { InputError } from '../../../shared/InputError'
import type { Tileset } from '../../../shared/level/tileset'
import { bridge } from '../../bridge/bridge'
import { chooseFilesToOpen, choosePathToSave } from '../../bridge/chooseFiles'
import { levelFolder } from '../../files/chooseImages'
import { commitNewTileset, editTileset } from '../../panels/tiles/editTileset'
import { activeDocument, currentLevel, editLevel } from '../../state/documents'
import { notify } from '../../widgets/notify'
import { readTilesetAt, rereadTileset, tilesetFileCode } from './tilesetFiles'

const OPEN_FILTERS = [{ name: 'Tilesets', extensions: ['tsx', 'tsj', 'xml', 'json'] }]
const SAVE_FILTERS = [
  { name: 'Tiled tileset (XML)', extensions: ['tsx'] },
  { name: 'Tiled tileset (JSON)', extensions: ['tsj'] },
]

function chooseTilesetFiles(title: string, multiple = false): Promise<string[]> {
  return chooseFilesToOpen({ title, filters: OPEN_FILTERS, multiple, folder: levelFolder() })
}

function refuseSecondUse(path: string, { slot }: Tileset): void {
  const user = currentLevel().tilesets.find((other) => other.file === path && other.slot !== slot)
  if (user) throw InputError.inFile(path, `this level already uses it, as “${user.name}”`)
}

/** A shared file isn't ours to scale, so it is the cells that can give way. */
function addAtItsSize(tileset: Tileset): void {
  const level = currentLevel()
  const size = { width: tileset.tileWidth, height: tileset.tileHeight }
  const differs =
    tileset.sheet && tileset.art === 'square' && !tileset.fitToCell && size.width !== level.tileWidth
  const fit = differs && level.layout.kind === 'orthogonal' ? usualFit(level, size) : 'neither'
  commitNewTileset(tileset, fit === 'cells' ? setTileSize(level, size) : level)
  if (fit !== 'tiles') return
  const { id } = activeDocument()
  const resizeCells = (): void => {
    if (activeDocument().id === id) editLevel('Change tile size', (current) => setTileSize(current, size))
  }
  notify(
    `Its tiles are ${size.width} × ${size.height} px, and this level’s cells ${level.tileWidth} × ${level.tileHeight} px.`,
    { kind: 'warning', action: { label: 'Resize the cells', run: resizeCells } },
  )
}

export async function addTilesetFrom(path: string): Promise<void> {
  const { tileset, warnings } = await readTilesetAt(path, currentLevel())
  addAtItsSize(tileset)
  if (warnings.length > 0)
    notify(`Added ${basename(path)}, with warnings.`, { kind: 'warning', details: warnings })
}

export async function addTilesetFile(): Promise<void> {
  for (const path of await chooseTilesetFiles('Choose a tileset file', true)) await addTilesetFrom(path)
}

export async function relocateTilesetFile(tileset: Tileset): Promise<void> {
  const [path] = await chooseTilesetFiles(`Find ${basename(tileset.file ?? tileset.name)}`)
  if (!path) return
  refuseSecondUse(path, tileset)
  const found = await rereadTileset(tileset, path, currentLevel())
  editLevel('Relocate tileset', (level) => updateTileset(level, tileset.slot, () => found))
}

export async function moveTilesetToFile(tileset: Tileset): Promise<void> {
  const name = `${tileset.name.replaceAll(/[\\/:*?"<>|]/g, '-') || 'tileset'}.tsx`
  const suggested = join(levelFolder() ?? '', name)
  const path = await choosePathToSave({
    title: 'Move the tileset to a file',
    filters: SAVE_FILTERS,
    suggested,
  })
  if (!path) return
  refuseSecondUse(path, tileset)
  const bytes = (await tilesetFileCode()).writeTilesetFile(tileset, path, currentLevel())
  await bridge.saveFile({ path, bytes, expected: 'any' })
  // Reading it back records what the file holds, by which a later save tells whether it was edited.
  const { kept } = await rereadTileset(tileset, path, currentLevel())
  editTileset('Move tileset to a file', tileset, (before) => withFields(before, { file: path, kept }))
  notify(`Saved ${basename(path)}. Other levels can now add it.`, { kind: 'success' })
}

export function embedTileset(tileset: Tileset): void {
  editTileset('Embed tileset', tileset, (before) =>
    withFields(before, {
      file: undefined,
      kept: keptWith({ source: undefined, fingerprint: undefined }, before),
    }),
  )
}
