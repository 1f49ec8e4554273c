/** Saving a level saves the shared tilesets that it shows, in the same guarded write. */
import { basename } from 'pathe'
import type { Companion, FormatId } from '../../../shared/formats/format'
import { isTiledFormat } from '../../../shared/formats/formats'
import { withFirstColumns } from '../../../shared/formats/tiled/grownSheets'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { showDocument } from '../../editor/documents/showDocument'
import { withTileset, type TilesetDocument } from '../../editor/documents/tilesetDocument'
import type { Editor } from '../../editor/Editor'
import { ask } from '../../widgets/ask'
import { settleTileset } from './catchUpTileset'
import { embedTileset, isLost, moveTilesetToFile, relocateTilesetFile } from './tilesetLinks'
import { writeTileset } from './writeTileset'

export interface TilesetSave {
  readonly document: TilesetDocument
  readonly file: { readonly path: string; readonly bytes: Uint8Array; readonly expected: string }
  readonly companions: readonly Companion[]
}

const REMEDIES = { embed: embedTileset, write: moveTilesetToFile, relocate: relocateTilesetFile }

async function findHomeFor(editor: Editor, tileset: Tileset): Promise<boolean> {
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
  await REMEDIES[answer](editor, tileset)
  return true
}

/** Looks at each tileset's file, and asks about whatever stands in the way of saving it. False on Cancel. */
export async function settleTilesets(editor: Editor, id: string): Promise<boolean> {
  const tilesetsNow = (): readonly Tileset[] => editor.documents.find(id)?.level.tilesets ?? []
  for (const { file } of tilesetsNow()) if (file && !(await settleTileset(editor, file))) return false
  const homeless = tilesetsNow().find(
    (tileset) =>
      isLost(editor, tileset) &&
      editor.documents.findTileset(tileset.file)?.edits.some(({ by }) => by === id),
  )
  if (!homeless) return true
  showDocument(editor, id)
  return (await findHomeFor(editor, homeless)) && settleTilesets(editor, id)
}

/** Those that were edited, and those whose columns a Tiled map is about to count by. `null` on Cancel. */
export async function tilesetsToSave(
  editor: Editor,
  level: Level,
  format: FormatId,
): Promise<TilesetSave[] | null> {
  const documents = level.tilesets
    .flatMap(({ file }) => editor.documents.findTileset(file) ?? [])
    .filter(({ isLost, stamp }) => !isLost && stamp !== null)
    .filter(
      ({ edits, tileset, savedColumns }) =>
        edits.length > 0 || (isTiledFormat(format) && tileset.sheet?.columns !== savedColumns),
    )
  const saves: TilesetSave[] = []
  for (const document of documents) {
    const { path, tileset, saved, savedColumns, map, stamp } = document
    const written = await writeTileset(withFirstColumns(tileset, savedColumns), path, map, saved)
    if (!written) return null
    const { bytes, companions } = written
    saves.push({ document, file: { path, bytes, expected: stamp! }, companions })
  }
  return saves
}

export function noteTilesetSaved(editor: Editor, { document: written }: TilesetSave, stamp: string): void {
  const now = editor.documents.findTileset(written.path)
  if (!now) return
  const [saved, tileset] = [written, now].map((version) =>
    withFirstColumns(version.tileset, written.savedColumns),
  )
  const later =
    now.tileset === written.tileset ? [] : now.edits.filter((edit) => !written.edits.includes(edit))
  editor.documents.setTileset(
    withTileset({ ...now, saved: saved!, savedColumns: saved!.sheet?.columns, stamp }, tileset!, later),
  )
}
