/** TSX and TSJ files, which are also how Belfry's own levels share a tileset. */
import { basename } from 'pathe'
import { refreshTileset } from '../../edit/tilesets/refreshTileset'
import { InputError } from '../../InputError'
import type { Level } from '../../level/level'
import type { Tileset } from '../../level/tileset'
import type { Companion, FormatHost, Source } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { describeTileset, FORMAT_VERSION } from './describeTileset'
import type { Element, Syntax } from './document/element'
import { joinPieces, printDocument } from './document/printDocument'
import { TiledFile } from './document/TiledFile'
import { imagesBeside } from './embeddedImages'
import { factsOf, keptWith, rememberSpellings, restoreSpellings, styleFor } from './facts'
import { Fingerprint } from './Fingerprint'
import { onStatedArt } from './grownSheets'
import { loseUndefinedMemberTypes } from './levelTypes'
import { readReferenced } from './loadTemplates'
import { readTileset } from './readTileset'
import { embedded, inPlaceOf } from './sharedTileset'
import type { MapShape } from './tilesetArt'

function describeFile(tileset: Tileset, path: string, map?: MapShape): Element {
  return describeTileset(tileset, { version: FORMAT_VERSION }, map, { path })
}

/** Reads either syntax, told from the content. `map` decides how the art is taken to be drawn. */
export async function readTilesetFile(
  source: Source,
  host: FormatHost,
  slot: number,
  map?: MapShape,
): Promise<{ tileset: Tileset; warnings: string[] }> {
  const { path } = source
  const file = await TiledFile.parse(source, 'tileset', new Set())
  const tileset = await withLineNumbers(source, () => readTileset(file, file.root, slot, map, host))
  rememberSpellings(file.root, describeFile(tileset, path, map), file.syntax)
  const { syntax, style } = file
  const kept = keptWith({ syntax, style, source: { $path: path } }, tileset)
  return { tileset: { ...tileset, file: path, kept }, warnings: [...file.warnings] }
}

/** A tileset's own file keeps its syntax. Any other is JSON if it is named `.tsj` or `.json`, else XML. */
function syntaxFor(tileset: Tileset, path: string): Syntax {
  const { source, syntax } = factsOf(tileset)
  return source?.$path === path && syntax ? syntax : /\.(?:tsj|json)$/i.test(path) ? 'json' : 'xml'
}

export interface WrittenTileset {
  readonly bytes: Uint8Array
  readonly companions: readonly Companion[]
  readonly losses: readonly string[]
}

export async function writeTilesetFile(
  tileset: Tileset,
  path: string,
  host: FormatHost,
  map?: MapShape,
): Promise<WrittenTileset> {
  const syntax = syntaxFor(tileset, path)
  const losses = new Set<string>()
  const lose = (what: string): void => void losses.add(what)
  const images = syntax === 'json' ? imagesBeside(path, lose) : undefined
  const target = { path, syntax, host, lose, imageFile: images?.fileFor }
  const root = describeTileset(tileset, { version: FORMAT_VERSION }, map, target)
  await loseUndefinedMemberTypes(root, [], target)
  restoreSpellings(root, syntax)
  const text = joinPieces(printDocument(root, syntax, styleFor(tileset, syntax), lose))
  return {
    bytes: new TextEncoder().encode(text),
    companions: images?.companions() ?? [],
    losses: [...losses].toSorted(),
  }
}

/** What a tileset's file holds now, in the place and with the tile ids that `stored` has in its level. */
export async function rereadTilesetFile(
  stored: Tileset,
  source: Source,
  host: FormatHost,
  map: MapShape,
): Promise<Tileset> {
  const { tileset } = await readTilesetFile(source, host, stored.slot, map)
  // A level that was converted while counting by the image goes on doing so, and stays the map that it was.
  const counted = factsOf(stored).statedSize ? tileset : onStatedArt(tileset)
  return inPlaceOf(stored, refreshTileset(stored, counted))
}

/** Of all that Belfry can edit in the tileset. */
function fingerprintOf(tileset: Tileset, path: string): string {
  const contentOf = ({ tag, attributes, children }: Element): unknown => [
    tag,
    [...attributes],
    children.map(contentOf),
  ]
  return Fingerprint.of(contentOf(describeFile(tileset, path)))
}

async function isAsItsFile(
  tileset: Tileset,
  path: string,
  host: FormatHost,
  map: MapShape,
): Promise<boolean> {
  const bytes = await readReferenced(path, host)
  if (!bytes) return false
  try {
    const read = await readTilesetFile({ path, bytes }, host, 0, map)
    return fingerprintOf(read.tileset, path) === fingerprintOf(tileset, path)
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

export async function embedUnsavedTilesets(
  level: Level,
  host: FormatHost,
): Promise<{ level: Level; notes: string[] }> {
  const notes: string[] = []
  const tilesets: Tileset[] = []
  for (const tileset of level.tilesets) {
    const { file, missing } = tileset
    const stays = !file || missing || (await isAsItsFile(tileset, file, host, level))
    tilesets.push(stays ? tileset : embedded(tileset))
    if (!stays) notes.push(`It holds its own copy of ${basename(file)}, which is different on disk`)
  }
  return { level: notes.length > 0 ? { ...level, tilesets } : level, notes }
}
