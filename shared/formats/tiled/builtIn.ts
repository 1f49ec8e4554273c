/** The built-in tileset goes into a map as an ordinary one, marked so that it is known again. */
import { dirname, join } from 'pathe'
import { builtInSheetBytes } from '../../draw/builtInArt'
import { loadImage } from '../../draw/loadImages'
import { collectBytes } from '../../joinBytes'
import { BUILT_IN_IMAGE, BUILT_IN_TILESET } from '../../level/builtInTiles'
import type { Level } from '../../level/level'
import type { Property } from '../../level/property'
import type { Tileset, WangSet } from '../../level/tileset'
import type { Companion, FormatHost } from '../format'
import { checksumOf, encodePng } from '../png/encodePng'
import { builtInSheetCompanion } from '../tiles/builtInSheet'
import { Fingerprint } from './Fingerprint'
import { readReferenced } from './loadTemplates'
import { usualArt, type MapShape } from './tilesetArt'

const MARK: Property = { name: 'belfry:builtIn', type: 'bool', value: true }

const BOARD_SHEET_NAME = /belfry-board-([\da-f]{8})\.png$/
/** A sheet of larger cells would be too large for a game to load. */
const LARGEST_BOARD_CELL = 256

/** The room above a cell for walls and trees. */
const headroomOf = (tileWidth: number): number => Math.ceil(tileWidth / 2)

/**
 * The sheet to write beside a map. Tiled projects nothing, so diamonds and hexagons get one that is drawn for
 * them. It is named after its content, so that it never replaces another level's, and a change to it shows.
 */
export async function builtInSheetFor(level: Level, path: string, host: FormatHost): Promise<Companion> {
  const { layout, tileWidth, tileHeight } = level
  if (layout.kind === 'orthogonal' || Math.max(tileWidth, tileHeight) > LARGEST_BOARD_CELL)
    return builtInSheetCompanion(path, host)
  const { boardSheet } = await import('../../draw/boardSheet')
  const images = new Map([[BUILT_IN_IMAGE, (await loadImage(BUILT_IN_IMAGE, host))!]])
  const bitmap = boardSheet(level, { width: tileWidth, height: tileHeight + headroomOf(tileWidth) }, images)
  const bytes = await collectBytes(encodePng(bitmap, [bitmap], host))
  return { path: join(dirname(path), `belfry-board-${checksumOf(bytes)}.png`), bytes }
}

/** Tiled drops a Wang tile that has no colour at all. */
function withoutBlankTiles(set: WangSet): WangSet {
  return {
    ...set,
    wangIds: Object.fromEntries(Object.entries(set.wangIds).filter(([, sides]) => sides.some(Boolean))),
  }
}

/** The built-in tileset over a copy of its sheet. It is only scaled where the map's cells need that. */
export function exportedBuiltIn(
  sheetPath: string,
  map: NonNullable<MapShape>,
  builtIn = BUILT_IN_TILESET,
): Tileset {
  const { sheet, tileWidth, tileHeight, fitToCell } = builtIn
  const plain = {
    ...builtIn,
    sheet: { ...sheet!, image: { ...sheet!.image, path: sheetPath } },
    fitToCell: map.tileWidth === tileWidth && map.tileHeight === tileHeight ? undefined : fitToCell,
    wangSets: BUILT_IN_TILESET.wangSets.map(withoutBlankTiles),
    properties: [MARK],
  }
  if (!BOARD_SHEET_NAME.test(sheetPath)) return plain
  const tile = { tileWidth: map.tileWidth, tileHeight: map.tileHeight + headroomOf(map.tileWidth) }
  const image = {
    path: sheetPath,
    width: sheet!.columns * tile.tileWidth,
    height: sheet!.rows * tile.tileHeight,
  }
  return { ...plain, ...tile, ...usualArt(map), sheet: { ...sheet!, image }, fitToCell: undefined }
}

/** Fingerprints of a tileset, apart from where it lies, and of its sheet's file. */
type Edition = Readonly<Record<'content' | 'sheet', string>>

/** What earlier releases wrote. Their tile ids still hold, so their maps get today's tiles. */
const RELEASED: readonly Edition[] = [{ content: '1rzyzbi-13r6m74', sheet: 'c4213081' }]
const SHORTER = { usedIds: 338, rows: 22, sheet: '70397d1c' }

/** The tileset as it was before lifts and ledges, when only its first ids had a use. */
function shorterEdition(usedIds: number, rows: number): Tileset {
  const { sheet, tiles, tileHeight } = BUILT_IN_TILESET
  const ids = Array.from({ length: rows * sheet!.columns }, (_, id) => id)
  return {
    ...BUILT_IN_TILESET,
    sheet: { ...sheet!, rows, image: { ...sheet!.image, height: rows * tileHeight } },
    tiles: Object.fromEntries(
      ids.map((id) => [id, id < usedIds ? tiles[id]! : { role: 'none', properties: [] }]),
    ),
  }
}

function printOfContent({ sheet, wangSets, ...rest }: Tileset): string {
  return Fingerprint.of({
    ...rest,
    slot: 0,
    fitToCell: undefined,
    art: undefined,
    footprint: undefined,
    kept: undefined,
    sheet: { ...sheet, image: { ...sheet?.image, path: '' } },
    wangSets: wangSets.map(withoutBlankTiles),
  })
}

/** One that has been changed in Tiled, or whose sheet has been repainted, is the user's own from then on. */
export async function isBuiltIn(tileset: Tileset, host: FormatHost): Promise<boolean> {
  const { sheet, properties } = tileset
  if (!sheet || !properties.some(({ name }) => name === MARK.name)) return false
  const map = {
    layout: { kind: 'orthogonal' },
    tileWidth: tileset.tileWidth,
    tileHeight: tileset.tileHeight - headroomOf(tileset.tileWidth),
  } as const
  const printOf = (builtIn: Tileset): string =>
    printOfContent(exportedBuiltIn(sheet.image.path, map, builtIn))
  const isShorter = sheet.rows === SHORTER.rows
  const latest = isShorter
    ? { content: printOf(shorterEdition(SHORTER.usedIds, SHORTER.rows)), sheet: SHORTER.sheet }
    : { content: printOf(BUILT_IN_TILESET), sheet: checksumOf(await builtInSheetBytes()) }
  const content = printOfContent(tileset)
  const editions = [latest, ...RELEASED].filter((edition) => edition.content === content)
  if (editions.length === 0) return false
  const found = await readReferenced(sheet.image.path, host)
  if (!found) return true
  const [, named] = BOARD_SHEET_NAME.exec(sheet.image.path) ?? []
  return editions.some((edition) => (named ?? edition.sheet) === checksumOf(found))
}
