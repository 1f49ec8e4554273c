import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../../level/builtInTiles'
import { MAX_TILE_ID } from '../../../level/cell'
import { formatCount, LIMITS } from '../../../level/limits'
import type { Property } from '../../../level/property'
import { measureSheet, withSheetSize } from '../../../level/sheetIds'
import type { ImageRef, Tile, Tileset } from '../../../level/tileset'
import { defined } from '../../../plainValues'
import { isUrl, storedToAbsolute } from '../../assets/storedPaths'
import type { FormatHost } from '../../format'
import { KeyError } from '../../json/KeyError'
import { whyNoImage } from '../../phrases'
import { sheetSizeOf, type Catalog } from '../Catalog'
import type { LayerDef, TilesetDef } from '../schema'
import { tilesWithSettings, withSettings } from '../settings'
import { iconSheetImage } from './placeholders'

/** The properties that hold a tile's custom data and its enum tags. */
export const TILE_DATA = 'data'
export const TILE_TAGS = 'tags'

export const PLAIN_TILESET = { wangSets: [], art: 'square', offset: { x: 0, y: 0 }, properties: [] } as const

/** A missing image keeps the size that the file states, and is warned of. */
export async function imageAt(
  stored: string,
  stated: { width: number; height: number },
  { path: file }: Catalog,
  host: FormatHost,
  warn: (warning: string) => void,
): Promise<ImageRef> {
  const path = storedToAbsolute(stored, file)
  const size = isUrl(path) ? null : await host.imageSize(path)
  if (!size) warn(`${file}: the image ${path} ${whyNoImage(path)}`)
  const { width, height } = size ?? stated
  if (Math.max(width, height) > LIMITS.imageSide)
    throw new KeyError(
      file,
      `the image ${path} is ${width} × ${height}, over the limit of ${formatCount(LIMITS.imageSide)} px a side`,
      '',
    )
  return { path, width, height }
}

function withTileSettings(
  tiles: Record<number, Tile>,
  uid: number,
  { settings }: Catalog,
): Record<number, Tile> {
  for (const id of tilesWithSettings(settings, uid))
    tiles[id] = withSettings(tiles[id] ?? { properties: [] }, settings, 'tile', uid, id)
  return tiles
}

function readTiles(def: TilesetDef, catalog: Catalog): Record<number, Tile> {
  const typeName = catalog.defs.enums
    .concat(catalog.defs.externalEnums)
    .find(({ uid }) => uid === def.tagsSourceEnumUid)?.identifier
  const tags = new Map<number, string[]>()
  for (const { enumValueId, tileIds } of def.enumTags)
    for (const id of tileIds) tags.set(id, [...(tags.get(id) ?? []), enumValueId])
  const tiles: Record<number, Tile> = {}
  const add = (id: number, property: Property): void => {
    tiles[id] = { properties: [...(tiles[id]?.properties ?? []), property] }
  }
  for (const [id, values] of tags)
    add(id, {
      name: TILE_TAGS,
      type: 'list',
      value: values.map((value) => defined({ type: 'enum', typeName, value })),
    })
  for (const [id, value] of new Map(def.customData.map(({ tileId, data }) => [tileId, data])))
    add(id, { name: TILE_DATA, type: 'string', value })
  return withTileSettings(tiles, def.uid, catalog)
}

/** Tile ids are LDtk's own, whatever size the image has now. */
export async function readSheet(
  def: TilesetDef,
  catalog: Catalog,
  host: FormatHost,
  warn: (warning: string) => void,
): Promise<Tileset> {
  const slot = catalog.slotOf(def.uid)
  if (slot === BUILT_IN_SLOT) return BUILT_IN_TILESET
  const stated = sheetSizeOf(def)
  if (stated.columns * stated.rows > MAX_TILE_ID + 1) {
    const place = `defs.tilesets[${catalog.defs.tilesets.indexOf(def)}]`
    throw new KeyError(catalog.path, `the limit is ${formatCount(MAX_TILE_ID + 1)} tiles in a tileset`, place)
  }
  const image =
    def.relPath && !def.embedAtlas
      ? await imageAt(def.relPath, { width: def.pxWid, height: def.pxHei }, catalog, host, warn)
      : await iconSheetImage(def, host)
  const { tileGridSize: side, padding: margin, spacing } = def
  const tileset = {
    ...PLAIN_TILESET,
    slot,
    name: def.identifier,
    tileWidth: side,
    tileHeight: side,
    sheet: { image, ...stated, margin, spacing },
    tiles: readTiles(def, catalog),
    kept: catalog.mark(def.uid),
  }
  const measured = measureSheet(image, { width: side, height: side }, margin, spacing)
  return withSettings(withSheetSize(tileset, image, measured), catalog.settings, 'tileset', def.uid)
}

export function readValues(def: LayerDef, catalog: Catalog): Tileset {
  const tiles = def.intGridValues.map(({ value, identifier, color, groupUid }): [number, Tile] => [
    value,
    { value: { name: identifier ?? '', color: color.toLowerCase(), group: groupUid }, properties: [] },
  ])
  return {
    ...PLAIN_TILESET,
    slot: catalog.slotOf(def.uid),
    name: def.identifier,
    tileWidth: def.gridSize,
    tileHeight: def.gridSize,
    sheet: null,
    tiles: withTileSettings(Object.fromEntries(tiles), def.uid, catalog),
    valueGroups: def.intGridValuesGroups
      .filter(({ uid }) => uid > 0)
      .map(({ uid, identifier, color }) =>
        defined({ id: uid, name: identifier ?? '', color: color?.toLowerCase() }),
      ),
    kept: catalog.mark(def.uid),
  }
}
