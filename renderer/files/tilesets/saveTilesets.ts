/** Saving a level saves the shared tilesets that it shows, in the same guarded write. */
import { basename } from 'pathe'
import type { FormatId } from '../../../shared/formats/format'
import { isTiledFormat } from '../../../shared/formats/formats'
import { withFirstColumns } from '../../../shared/formats/tiled/grownSheets'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { findDocument, findTilesetDocument, setTilesetDocument } from '../../editor/documents/documents'
import { showDocument } from '../../editor/documents/showDocument'
import { withTileset, type TilesetDocument } from '../../editor/documents/tilesetDocument'
import { ask } from '../../widgets/ask'
import { settleTileset } from './catchUpTileset'
import { tilesetFileCode } from './readTileset'
import { embedTileset, isLost, moveTilesetToFile, relocateTilesetFile } from './tilesetLinks'

export interface TilesetSave {
  readonly document: TilesetDocument
  readonly file: { readonly path: string; readonly bytes: Uint8Array; readonly expected: string }
}

const REMEDIES = { embed: embedTileset, write: moveTilesetToFile, relocate: relocateTilesetFile }

async function findHomeFor(tileset: Tileset): Promise<boolean> {
  const answer = await ask({
    title: `${basename(tileset.file!)} is gone, or can’t be read`,
    message: 'Your edits to this tileset need a place. Embedding keeps it inside this level.',
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'embed', label: 'Embed it' },
      { id: 'write', label: 'Save it as…' },
      { id: 'relocate', label: 'Relocate…', variant: 'primary' },
    ],
  })
  if (!answer || answer === 'cancel') return false
  await REMEDIES[answer](tileset)
  return true
}

/** Looks at each tileset's file, and asks about whatever stands in the way of saving it. False on Cancel. */
export async function settleTilesets(id: string): Promise<boolean> {
  const tilesetsNow = (): readonly Tileset[] => findDocument(id)?.level.tilesets ?? []
  for (const { file } of tilesetsNow()) if (file && !(await settleTileset(file))) return false
  const homeless = tilesetsNow().find(
    (tileset) => isLost(tileset) && findTilesetDocument(tileset.file)?.edits.some(({ by }) => by === id),
  )
  if (!homeless) return true
  showDocument(id)
  return (await findHomeFor(homeless)) && settleTilesets(id)
}

/** Those that were edited, and those whose columns a Tiled map is about to count by. */
export async function tilesetsToSave(level: Level, format: FormatId): Promise<TilesetSave[]> {
  const documents = level.tilesets
    .flatMap(({ file }) => findTilesetDocument(file) ?? [])
    .filter(({ isLost, stamp }) => !isLost && stamp !== null)
    .filter(
      ({ edits, tileset, savedColumns }) =>
        edits.length > 0 || (isTiledFormat(format) && tileset.sheet?.columns !== savedColumns),
    )
  if (documents.length === 0) return []
  const { writeTilesetFile } = await tilesetFileCode()
  return documents.map((document) => {
    const { path, tileset, savedColumns, map, stamp } = document
    const bytes = writeTilesetFile(withFirstColumns(tileset, savedColumns), path, map)
    return { document, file: { path, bytes, expected: stamp! } }
  })
}

export function noteTilesetSaved({ document: written }: TilesetSave, stamp: string): void {
  const now = findTilesetDocument(written.path)
  if (!now) return
  const [saved, tileset] = [written, now].map((version) =>
    withFirstColumns(version.tileset, written.savedColumns),
  )
  const later =
    now.tileset === written.tileset ? [] : now.edits.filter((edit) => !written.edits.includes(edit))
  setTilesetDocument(
    withTileset({ ...now, saved: saved!, savedColumns: saved!.sheet?.columns, stamp }, tileset!, later),
  )
}
