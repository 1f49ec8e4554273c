import { withIdsOf } from '../../../shared/edit/tilesets/refreshTileset'
import { withIndicesAsIds } from '../../../shared/edit/tilesets/renumberTiles'
import { factsOf } from '../../../shared/formats/tiled/facts'
import { onStatedArt, withFirstColumns } from '../../../shared/formats/tiled/grownSheets'
import { inPlaceOf } from '../../../shared/formats/tiled/sharedTileset'
import { withArtFor, type MapShape } from '../../../shared/formats/tiled/tilesetArt'
import type { TilesetEdit } from '../../../shared/level/history'
import type { Tileset } from '../../../shared/level/tileset'
import { mergeTileset } from '../../../shared/merge/mergeTileset'
import { sameContent } from '../../../shared/merge/sameContent'

/** One tileset file, however many open levels use it. Their own copies follow it. */
export interface TilesetDocument {
  readonly path: string
  /** The shape of the level that first used it, which its art is read and written for. */
  readonly map: MapShape
  readonly tileset: Tileset
  /** As last read or written. */
  readonly saved: Tileset
  /** Names that version on disk. `null` until the file has been looked at. */
  readonly stamp: string | null
  /** The columns that the file states, which Tiled's maps must agree with. */
  readonly savedColumns: number | undefined
  /** Since then, each with the id of the tab that made it. */
  readonly edits: readonly (TilesetEdit & { readonly by: string })[]
  /** The file is gone or can't be read, so this is the only copy. */
  readonly isLost?: boolean
}

/** The fields for a version of the file that was just read. */
export function asRead(read: Tileset): Pick<TilesetDocument, 'saved' | 'savedColumns'> {
  return { saved: onStatedArt(read), savedColumns: (factsOf(read).statedSize ?? read.sheet)?.columns }
}

export function openTilesetDocument(
  path: string,
  copy: Tileset,
  { layout, tileWidth, tileHeight }: NonNullable<MapShape>,
): TilesetDocument {
  const read = asRead(copy)
  return {
    path,
    map: { layout, tileWidth, tileHeight },
    ...read,
    tileset: read.saved,
    stamp: null,
    edits: [],
  }
}

/** Edits that have cancelled each other out leave nothing to save. */
export function withTileset(
  document: TilesetDocument,
  tileset: Tileset,
  edits = document.edits,
): TilesetDocument {
  const isAsSaved =
    edits.length === 0 || sameContent(withIndicesAsIds(tileset), withIndicesAsIds(document.saved))
  return { ...document, tileset, edits: isAsSaved ? [] : edits }
}

/** A version of the document as a level holds it: in its slot, under the ids that its cells use. */
export function toLevelCopy(
  version: Tileset,
  { map, savedColumns }: TilesetDocument,
  copy: Tileset,
  level: MapShape,
): Tileset {
  const numbered = copy.sheet ? withIdsOf(copy, version) : withIndicesAsIds(version)
  return inPlaceOf(copy, withArtFor(level, map, withFirstColumns(numbered, savedColumns)))
}

export function fromLevelCopy(copy: Tileset, level: MapShape, { tileset, map }: TilesetDocument): Tileset {
  return inPlaceOf(tileset, withArtFor(map, level, withIdsOf(tileset, copy)))
}

export const reversed = ({ path, before, after }: TilesetEdit): TilesetEdit => ({
  path,
  before: after,
  after: before,
})

/** Makes the change that an edit made, and no other. Whatever has been changed since stays, and isn't `whole`. */
export function withEdit(
  document: TilesetDocument,
  edit: TilesetEdit,
  by: string,
): { document: TilesetDocument; isWhole: boolean } {
  const before = document.tileset
  const { tileset, conflicts } = mergeTileset({ base: edit.before, ours: before, theirs: edit.after })
  const edits = [...document.edits, { path: edit.path, before, after: tileset, by }]
  return { document: withTileset(document, tileset, edits), isWhole: conflicts.length === 0 }
}

/** For a tab that closes without saving. */
export function withoutEditsBy(document: TilesetDocument, id: string): TilesetDocument {
  const others = document.edits.filter(({ by }) => by !== id)
  if (others.length === document.edits.length) return document
  const own = document.edits.filter(({ by }) => by === id)
  const undone = own.reduceRight((now, edit) => withEdit(now, reversed(edit), id).document, document)
  return withTileset(document, others.length > 0 ? undone.tileset : document.saved, others)
}
