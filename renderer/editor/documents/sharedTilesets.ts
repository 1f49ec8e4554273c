/** How the levels' own copies of tilesets follow the documents of their files, and the sizes of their images. */
import { followRules } from '../../../shared/edit/rules/followRules'
import { finishJob } from '../../../shared/job'
import type { Size } from '../../../shared/level/geometry'
import type { TilesetEdit } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import { withSheetImage } from '../../../shared/level/sheetIds'
import type { Tileset } from '../../../shared/level/tileset'
import { sameItems, sameJson } from '../../../shared/plainValues'
import {
  fromLevelCopy,
  openTilesetDocument,
  toLevelCopy,
  withTileset,
  type TilesetDocument,
} from './tilesetDocument'

/** What lies outside every level's history, so that no undo can rewind it. */
export interface SharedTilesets {
  /** By path. */
  readonly tilesets: ReadonlyMap<string, TilesetDocument>
  readonly imageSizes: ReadonlyMap<string, Size>
}

type Version = 'tileset' | 'saved'

/** By version, what each copy last became, and from what. A copy that is listed here is no new edit. */
const followed = { tileset: new WeakMap<Tileset, Followed>(), saved: new WeakMap<Tileset, Followed>() }
const followedLevels = { tileset: new WeakMap<Level, Level>(), saved: new WeakMap<Level, Level>() }

interface Followed {
  readonly causes: readonly unknown[]
  readonly copy: Tileset
}

/** A sheet that has another size on disk gets its new columns and rows, with every tile keeping its place. */
function fitted(tileset: Tileset, { imageSizes }: SharedTilesets): Tileset {
  const { sheet } = tileset
  const size = sheet && imageSizes.get(sheet.image.path)
  if (!size || (size.width === sheet.image.width && size.height === sheet.image.height)) return tileset
  return withSheetImage({ ...tileset, sheet }, { ...sheet.image, width: size.width, height: size.height })
}

function follow(stored: Tileset, level: Level, shared: SharedTilesets, version: Version): Tileset {
  const document = stored.file === undefined ? undefined : shared.tilesets.get(stored.file)
  const size = stored.sheet && shared.imageSizes.get(stored.sheet.image.path)
  const causes = document
    ? [document[version], level.layout.kind, level.tileWidth, level.tileHeight]
    : [size?.width, size?.height]
  const known = followed[version].get(stored)
  if (known && sameItems(known.causes, causes)) return known.copy
  const fresh = document ? toLevelCopy(document[version], document, stored, level) : fitted(stored, shared)
  const copy = [stored, known?.copy].find((old) => sameJson(old, fresh)) ?? fresh
  for (const key of [stored, copy]) followed[version].set(key, { causes, copy })
  return copy
}

/** The level with its tilesets as they are now, or as their files hold them. It is the same value while they are. */
export function withSharedTilesets(
  level: Level,
  shared: SharedTilesets,
  version: Version = 'tileset',
): Level {
  const tilesets = level.tilesets.map((stored) => follow(stored, level, shared, version))
  const known = [level, followedLevels[version].get(level)].find(
    (old) => old && sameItems(tilesets, old.tilesets),
  )
  if (known) return known
  const fresh = { ...level, tilesets }
  // Rules may ask for roles that another tab has just changed.
  const result = version === 'tileset' ? finishJob(followRules(level, fresh)) : fresh
  followedLevels[version].set(level, result)
  return result
}

function withFittedSheets(document: TilesetDocument, shared: SharedTilesets): TilesetDocument {
  const [tileset, saved] = [fitted(document.tileset, shared), fitted(document.saved, shared)]
  return tileset === document.tileset && saved === document.saved
    ? document
    : withTileset({ ...document, saved }, tileset)
}

/** Opens a document for each tileset file of these levels that has none, and fits all to their images. */
export function documentsFor(levels: readonly Level[], shared: SharedTilesets): SharedTilesets['tilesets'] {
  const documents = new Map(shared.tilesets)
  for (const level of levels) {
    for (const copy of level.tilesets) {
      const known = copy.file && documents.get(copy.file)
      const isWanted = !known || (known.tileset.missing && !copy.missing)
      if (copy.file && isWanted) documents.set(copy.file, openTilesetDocument(copy.file, copy, level))
    }
  }
  for (const [path, document] of documents) documents.set(path, withFittedSheets(document, shared))
  return [...documents].every(([path, document]) => shared.tilesets.get(path) === document)
    ? shared.tilesets
    : documents
}

/** What an edit of a level did to the tilesets that it shares. An older copy, from a draft, is no edit. */
export function tilesetEditsBetween(before: Level, after: Level, shared: SharedTilesets): TilesetEdit[] {
  return after.tilesets.flatMap((copy) => {
    const document = copy.file === undefined ? undefined : shared.tilesets.get(copy.file)
    const old = document && before.tilesets.find(({ file }) => file === copy.file)
    if (!old || old === copy || copy.missing || followed.tileset.has(copy)) return []
    const isCurrent = follow(old, before, shared, 'tileset') === old
    const was = isCurrent ? document.tileset : fromLevelCopy(old, before, document)
    return [{ path: document.path, before: was, after: fromLevelCopy(copy, after, document) }]
  })
}
