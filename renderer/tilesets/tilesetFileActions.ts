import { basename } from 'pathe'
import { setTileSize } from '../../shared/edit/levels/setTileSize'
import { usualFit } from '../../shared/edit/tilesets/cellFit'
import type { Tileset } from '../../shared/level/tileset'
import { activeDocument, currentLevel, editLevel } from '../editor/documents/documents'
import { fetchTileset } from '../files/tilesets/readTileset'
import { chooseTilesetFiles } from '../files/tilesets/tilesetLinks'
import { notify } from '../widgets/notify'
import { commitNewTileset } from './editTileset'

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
  const { tileset, warnings } = await (await fetchTileset(path)).read(currentLevel())
  addAtItsSize(tileset)
  if (warnings.length > 0)
    notify(`Added ${basename(path)}, with warnings.`, { kind: 'warning', details: warnings })
}

export async function addTilesetFile(): Promise<void> {
  for (const path of await chooseTilesetFiles('Choose a tileset file', true)) await addTilesetFrom(path)
}
