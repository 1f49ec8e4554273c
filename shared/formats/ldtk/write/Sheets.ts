import { basename, extname } from 'pathe'
import { BUILT_IN_SLOT } from '../../../level/builtInTiles'
import { slotOf, tileIdOf, type Cell } from '../../../level/cell'
import { allObjects } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import { placeOfTile, tileSource } from '../../../level/sheetIds'
import { tilesetOf } from '../../../level/tileRoles'
import type { ImageRef, Tileset } from '../../../level/tileset'
import { usesBuiltInTiles } from '../../../level/usedTiles'
import { groupBy } from '../../../plainValues'
import { absoluteToStored, storedToAbsolute } from '../../assets/storedPaths'
import { sheetSizeOf, type SheetShape } from '../Catalog'
import { PLAIN_TILESET, TILE_DATA, TILE_TAGS } from '../read/readTilesets'
import type { TileRect, TilesetDef } from '../schema'
import { isBefore } from '../version'
import { agreed, identifierOf, identifiersOf } from './naming'
import { markedUid, type Target } from './target'

export interface Sheet extends SheetShape {
  readonly identifier: string
  readonly tileset: Tileset
  readonly image: ImageRef
  readonly stored: TilesetDef | undefined
  /** `null` for LDtk's own icons, and a tileset that never had an image. */
  readonly file: string | null
}

const isUsable = ({ sheet, tileWidth, tileHeight }: Tileset): boolean => !!sheet && tileWidth === tileHeight

/** LDtk's number for a tile, which counts row by row. `-1` if the sheet has no such tile. */
export function tileNumber(sheet: SheetShape, tileset: Tileset, tileId: number): number {
  const { x, y } = placeOfTile(tileset.sheet!, tileId)
  const { columns } = sheetSizeOf(sheet)
  return x < columns ? y * columns + x : -1
}

/** The pictures of objects may be any part of any image, which LDtk takes only from a tileset. */
function loneImages(level: Level): Tileset[] {
  const cells = [...level.objectTypes, ...allObjects(level)].flatMap((owner) =>
    'cell' in owner ? owner.cell : [],
  )
  return [...new Set(cells)].flatMap((cell) => {
    const tileset = tilesetOf(level, cell)
    const image = tileset && !isUsable(tileset) && tileSource(tileset, tileIdOf(cell))?.image
    if (!image || image.path.startsWith('data:')) return []
    const side = Math.max(1, Math.min(image.width, image.height))
    const sheet = { image, columns: 1, rows: 1, margin: 0, spacing: 0 }
    const name = basename(image.path, extname(image.path))
    return { ...PLAIN_TILESET, slot: 0, name, tileWidth: side, tileHeight: side, sheet, tiles: {} }
  })
}

/** A project's tilesets as LDtk has them: sheets of square tiles. */
export class Sheets {
  readonly all: readonly Sheet[]
  readonly #byKey = new Map<string, Sheet>()

  /** With `asStored`, a sheet whose image has grown since has the size that the file states. */
  constructor(
    private readonly target: Target,
    fileOf: (image: ImageRef) => string,
    asStored: boolean,
  ) {
    const { template, levels, original, uids } = target
    const holders = [template, ...levels]
    const stored = original?.defs.tilesets ?? []
    const needsBuiltIn =
      original?.settings.builtIn !== undefined ||
      holders.some(
        (level) =>
          usesBuiltInTiles(level) || level.objectTypes.some(({ cell }) => slotOf(cell) === BUILT_IN_SLOT),
      )
    const sheets = holders
      .flatMap(({ tilesets }) => tilesets)
      .filter((tileset) => isUsable(tileset) && (needsBuiltIn || tileset.slot !== BUILT_IN_SLOT))
    const paths = new Set(sheets.map(({ sheet }) => sheet!.image.path))
    const lone = holders.flatMap(loneImages).filter(({ sheet }) => !paths.has(sheet!.image.path))
    const copies = [...groupBy([...sheets, ...lone], (tileset) => this.#keyOf(tileset))]
    const tilesets = copies.map(([, alike]) => agreed(alike, (each) => ({ ...each, slot: 0, kept: 0 })))
    const marked = tilesets.map((tileset) => this.#uidOf(tileset))
    const identifiers = identifiersOf(
      tilesets.map(({ name }) => name),
      stored,
    )
    const isItsDef = (tileset: Tileset, def: TilesetDef, i: number): boolean => {
      if (tileset.slot === BUILT_IN_SLOT) return def.uid === original!.settings.builtIn
      const file = def.relPath && storedToAbsolute(def.relPath, original!.path)
      return (
        !marked.includes(def.uid) &&
        (def.identifier === identifiers[i] ||
          (file === tileset.sheet!.image.path && def.tileGridSize === tileset.tileWidth))
      )
    }
    this.all = tilesets.map((tileset, i) => {
      const found =
        stored.find(({ uid }) => uid === marked[i]) ?? stored.find((def) => isItsDef(tileset, def, i))
      const def = found && uids.claim(found.uid) ? found : undefined
      const { image, margin, spacing } = tileset.sheet!
      const hasNoFile = !!def && (def.embedAtlas !== null || !def.relPath) && image.path.startsWith('data:')
      const { pxWid, pxHei } =
        def && (asStored || hasNoFile) ? def : { pxWid: image.width, pxHei: image.height }
      const shape = {
        uid: def?.uid ?? uids.fresh(),
        pxWid,
        pxHei,
        padding: margin,
        spacing,
        tileGridSize: tileset.tileWidth,
      }
      const sheet = {
        ...shape,
        identifier: identifiers[i]!,
        tileset,
        image,
        stored: def,
        file: hasNoFile ? null : fileOf(image),
      }
      this.#byKey.set(copies[i]![0], sheet)
      return sheet
    })
  }

  /** A tileset added here has no mark, even once it is saved and other levels have been read with it. */
  #uidOf(tileset: Tileset): number | undefined {
    const { original } = this.target
    const isNamesake = ({ identifier, relPath }: TilesetDef): boolean =>
      identifier === identifierOf(tileset.name) &&
      storedToAbsolute(relPath ?? '', original!.path) === tileset.sheet?.image.path
    return markedUid(tileset, this.target) ?? original?.defs.tilesets.find(isNamesake)?.uid
  }

  #keyOf(tileset: Tileset): string {
    const { slot, sheet, tileWidth } = tileset
    const art =
      slot === BUILT_IN_SLOT
        ? 'built-in'
        : `${sheet?.image.path} ${tileWidth} ${sheet?.margin} ${sheet?.spacing}`
    return String(this.#uidOf(tileset) ?? art)
  }

  of(tileset: Tileset | undefined): Sheet | undefined {
    return tileset && isUsable(tileset) ? this.#byKey.get(this.#keyOf(tileset)) : undefined
  }

  rectOf(level: Level, cell: Cell): TileRect | null {
    const tileset = tilesetOf(level, cell)
    const source = tileset && tileSource(tileset, tileIdOf(cell))
    const sheet =
      source && (this.of(tileset) ?? this.all.find(({ image }) => image.path === source.image.path))
    if (!sheet) return null
    const { x, y, width: w, height: h } = source.crop ?? { ...source.image, x: 0, y: 0 }
    return { tilesetUid: sheet.uid, x, y, w, h }
  }

  describe(
    sheet: Sheet,
    tagValues: (enumUid: number) => readonly string[] | undefined,
    pixelData: unknown,
  ): object {
    const { path, version, losses } = this.target
    const { tileset, stored, identifier, uid, file, pxWid, pxHei, tileGridSize, spacing, padding } = sheet
    const { columns, rows } = sheetSizeOf(sheet)
    const tagsSourceEnumUid = stored?.tagsSourceEnumUid ?? null
    const values = tagsSourceEnumUid === null ? undefined : tagValues(tagsSourceEnumUid)
    const tags = new Map(values?.map((value) => [value, [] as number[]]))
    const customData: object[] = []
    for (const [id, { properties }] of Object.entries(tileset.slot === BUILT_IN_SLOT ? {} : tileset.tiles)) {
      const tileId = tileNumber(sheet, tileset, Number(id))
      for (const property of properties) {
        if (property.name === TILE_DATA && property.type === 'string')
          customData.push({ tileId, data: property.value })
        else if (property.name === TILE_TAGS && property.type === 'list' && values)
          for (const { value } of property.value) tags.get(value as string)?.push(tileId)
        else losses.name('the tile properties %', property.name)
      }
    }
    if (sheet.image.colorKey) losses.name('the transparent colour of %', tileset.name)
    if (tileset.properties.length > 0) losses.name('the properties of the tilesets %', tileset.name)
    return {
      __cWid: columns,
      __cHei: rows,
      identifier,
      uid,
      relPath: file && absoluteToStored(file, path),
      ...(!isBefore(version, '1.0') && { embedAtlas: file ? null : stored?.embedAtlas, tags: [] }),
      pxWid,
      pxHei,
      tileGridSize,
      spacing,
      padding,
      tagsSourceEnumUid: values ? tagsSourceEnumUid : null,
      enumTags: [...tags].map(([enumValueId, tileIds]) => ({ enumValueId, tileIds })),
      customData,
      savedSelections: [],
      cachedPixelData: pixelData,
    }
  }
}
