/** TSX and TSJ files, which are also how Belfry's own levels share a tileset. */
import { InputError } from '../../InputError'
import type { Tileset } from '../../level/tileset'
import type { Companion, FormatHost, Source } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { describeTileset, FORMAT_VERSION } from './describeTileset'
import type { Element, Syntax } from './document/element'
import { joinPieces, printDocument } from './document/printDocument'
import { TiledFile } from './document/TiledFile'
import { factsOf, keptWith, rememberSpellings, restoreSpellings, styleFor } from './facts'
import { Fingerprint } from './Fingerprint'
import { readReferenced } from './loadTemplates'
import { readTileset } from './readTileset'
import type { MapShape } from './tilesetArt'

function describeFile(tileset: Tileset, path: string, map?: MapShape): Element {
  return describeTileset(tileset, { version: FORMAT_VERSION }, map, { path })
}

/** Of all that Belfry can edit in the tileset, with paths as the file at `path` would store them. */
function fingerprintOf(tileset: Tileset, path: string): string {
  const contentOf = ({ tag, attributes, children }: Element): unknown => [
    tag,
    [...attributes],
    children.map(contentOf),
  ]
  return Fingerprint.of(contentOf(describeFile(tileset, path)))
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
  rememberSpellings(file, describeFile(tileset, path, map))
  const { syntax, style } = file
  const kept = keptWith(
    { syntax, style, source: { $path: path }, fingerprint: fingerprintOf(tileset, path) },
    tileset,
  )
  return { tileset: { ...tileset, file: path, kept }, warnings: [...file.warnings] }
}

/** A tileset's own file keeps its syntax. Any other is JSON if it is named `.tsj` or `.json`, else XML. */
function syntaxFor(tileset: Tileset, path: string): Syntax {
  const { source, syntax } = factsOf(tileset)
  return source?.$path === path && syntax ? syntax : /\.(?:tsj|json)$/i.test(path) ? 'json' : 'xml'
}

export function writeTilesetFile(tileset: Tileset, path: string, map?: MapShape): Uint8Array {
  const syntax = syntaxFor(tileset, path)
  const root = describeFile(tileset, path, map)
  restoreSpellings(root, syntax)
  return new TextEncoder().encode(
    joinPieces(printDocument(root, syntax, styleFor(tileset, syntax), () => {})),
  )
}

/** A tileset that was read again from its file, in the place that the `old` one has in its level and map. */
export function withReloadedTileset(old: Tileset, fresh: Tileset): Tileset {
  const { firstGid, tileCount, unlisted } = factsOf(old)
  return { ...fresh, slot: old.slot, kept: keptWith({ firstGid, tileCount, unlisted }, fresh) }
}

async function fileHolds(
  fingerprint: string,
  path: string,
  host: FormatHost,
  map: MapShape,
): Promise<boolean> {
  const bytes = await readReferenced(path, host)
  try {
    return (
      !!bytes &&
      factsOf((await readTilesetFile({ path, bytes }, host, 0, map)).tileset).fingerprint === fingerprint
    )
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

/** The files of the tilesets that are new, or differ from how they were last `saved`, or else read. */
export async function tilesetCompanions(
  tilesets: readonly Tileset[],
  host: FormatHost,
  map?: MapShape,
  saved: readonly Tileset[] = [],
): Promise<Companion[]> {
  const companions: Companion[] = []
  for (const tileset of tilesets) {
    const path = tileset.file
    if (!path || tileset.missing) continue
    const now = fingerprintOf(tileset, path)
    const { source, fingerprint } = factsOf(tileset)
    const lastSaved = saved.find((old) => old.file === path && !old.missing)
    // A file that another program has changed since is left alone, unless there is an edit to save.
    const isUnedited = lastSaved
      ? fingerprintOf(lastSaved, path) === now && !!(await readReferenced(path, host))
      : source?.$path === path && fingerprint === now
    if (isUnedited || (await fileHolds(now, path, host, map))) continue
    companions.push({ path, bytes: writeTilesetFile(tileset, path, map), kind: 'tileset' })
  }
  return companions
}
