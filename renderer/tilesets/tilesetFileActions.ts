import { basename } from 'pathe'
import { loadImage } from '../../shared/draw/loadImages'
import { boardForArt, showsSquares } from '../../shared/edit/levels/boardForArt'
import { setBoard } from '../../shared/edit/levels/setBoard'
import { setTileSize } from '../../shared/edit/levels/setTileSize'
import { usualFit } from '../../shared/edit/tilesets/cellFit'
import type { Tileset } from '../../shared/level/tileset'
import type { Editor } from '../editor/Editor'
import { fetchTileset } from '../files/tilesets/readTileset'
import { chooseTilesetFiles } from '../files/tilesets/tilesetLinks'
import { formatHost } from '../files/worker/formatHost'
import { notify } from '../widgets/notify'
import { describeBoard } from './describeBoard'
import { commitNewTileset } from './editTileset'

/** A shared file isn't ours to scale, so it is the cells that can give way. */
function addAtItsSize(editor: Editor, tileset: Tileset): void {
  const level = editor.level
  const size = { width: tileset.tileWidth, height: tileset.tileHeight }
  const differs =
    tileset.sheet && tileset.art === 'square' && !tileset.fitToCell && size.width !== level.tileWidth
  const fit = differs && level.layout.kind === 'orthogonal' ? usualFit(level, size) : 'neither'
  commitNewTileset(editor, tileset, fit === 'cells' ? setTileSize(level, size) : level)
  if (fit !== 'tiles') return
  const { id } = editor.document
  const resizeCells = (): void => {
    if (editor.document.id === id) editor.edit('Change tile size', (current) => setTileSize(current, size))
  }
  notify(
    `Its tiles are ${size.width} × ${size.height} px, and this level’s cells ${level.tileWidth} × ${level.tileHeight} px.`,
    { kind: 'warning', action: { label: 'Resize the cells', run: resizeCells } },
  )
}

/** The file's art says what cells it was drawn for, which its tile size doesn't. */
async function offerItsBoard(editor: Editor, tileset: Tileset): Promise<void> {
  const { id } = editor.document
  const path = tileset.sheet?.image.path
  const bitmap = path && (await loadImage(path, formatHost))
  if (!bitmap) return
  const images = new Map([[path, bitmap]])
  if (showsSquares(tileset, images)) {
    const message =
      'Its tiles look square. To project them onto these cells, set Drawn as to Square on its Shape tab.'
    return void notify(message, { kind: 'warning' })
  }
  const board = boardForArt(editor.level, tileset, images)
  if (!board) return
  const fitCells = (): void => {
    if (editor.document.id === id)
      editor.edit('Fit the cells to the art', (current) => setBoard(current, board))
  }
  notify(`Its art shows ${describeBoard(board)}. This level has ${describeBoard(editor.level)}.`, {
    kind: 'warning',
    action: { label: 'Fit the cells', run: fitCells },
  })
}

export async function addTilesetFrom(editor: Editor, path: string): Promise<void> {
  const { tileset, warnings } = await (await fetchTileset(path)).read(editor.level)
  const isFirstOfItsShape = editor.level.tilesets.every(({ art }) => art !== tileset.art)
  addAtItsSize(editor, tileset)
  if (isFirstOfItsShape && tileset.art !== 'square') await offerItsBoard(editor, tileset)
  if (warnings.length > 0)
    notify(`Added ${basename(path)}, with warnings.`, { kind: 'warning', details: warnings })
}

export async function addTilesetFile(editor: Editor): Promise<void> {
  for (const path of await chooseTilesetFiles(editor, 'Choose a tileset file', true))
    await addTilesetFrom(editor, path)
}
