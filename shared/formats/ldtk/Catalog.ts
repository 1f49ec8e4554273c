import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { MAX_SLOT } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { Kept } from '../../level/property'
import type { SheetSize } from '../../level/tileset'
import { fieldOf } from '../../plainValues'
import { KeyError } from '../json/KeyError'
import type { Definitions, EntityDef, EnumDef, FieldDef, LayerDef, TileRect, TilesetDef } from './schema'
import { readSettings, SETTINGS_FIELD, type Settings } from './settings'
import { isBefore } from './version'

/** Holds the pictures of entities. Those that only one level has are in the last slot. */
export const ENTITY_ART_SLOT = BUILT_IN_SLOT + 1
export const LEVEL_ART_SLOT = MAX_SLOT

export const NO_LAYER = 0
export const BACKGROUND_ID = 1
export const layerIdOf = (uid: number): number => 2 * uid + 2
/** An IntGrid layer with rules of its own is two layers in Belfry. This is the one with the tiles. */
export const dressingIdOf = (uid: number): number => 2 * uid + 3

export type SheetShape = Pick<TilesetDef, 'uid' | 'pxWid' | 'pxHei' | 'padding' | 'spacing' | 'tileGridSize'>

/** LDtk counts a last column or row that the image's edge cuts through. */
export function sheetSizeOf(def: SheetShape): SheetSize {
  const count = (length: number): number =>
    Math.max(0, Math.ceil((length - 2 * def.padding) / (def.tileGridSize + def.spacing)))
  return { columns: count(def.pxWid), rows: count(def.pxHei) }
}

export function placeInSheet(def: SheetShape, tileId: number): Point {
  const columns = Math.max(1, sheetSizeOf(def).columns)
  return { x: tileId % columns, y: Math.floor(tileId / columns) }
}

export function rectOfTile(def: SheetShape, tileId: number): TileRect {
  const { x, y } = placeInSheet(def, tileId)
  const { uid, padding, spacing, tileGridSize: side } = def
  return {
    tilesetUid: uid,
    x: padding + x * (side + spacing),
    y: padding + y * (side + spacing),
    w: side,
    h: side,
  }
}

/** LDtk puts a tile that isn't a cell's size by the layer's pivot, and Belfry by the bottom left corner. */
export function anchorShift(
  layer: Pick<LayerDef, 'type' | 'gridSize' | 'tilePivotX' | 'tilePivotY'>,
  tileset: SheetShape | undefined,
): Point {
  const excess = (tileset?.tileGridSize ?? layer.gridSize) - layer.gridSize
  const [x, y] = layer.type === 'Tiles' ? [layer.tilePivotX, layer.tilePivotY] : [0, 0]
  return { x: 0 - x * excess, y: excess - y * excess }
}

/** For the uids of tilesets and IntGrid layers. Those that are added later move none. */
export function slotsOf(uids: readonly number[], builtIn: number | undefined): Map<number, number> {
  const sorted = uids.toSorted((a, b) => a - b)
  return new Map(sorted.map((uid, i) => [uid, uid === builtIn ? BUILT_IN_SLOT : ENTITY_ART_SLOT + 1 + i]))
}

/** The name that `Catalog.mark` left on something. */
export function markOf({ kept }: { readonly kept?: Kept }): string | undefined {
  const mark = fieldOf(kept?.ldtk, 'def')
  return typeof mark === 'string' ? mark : undefined
}

interface CatalogSource {
  readonly path: string
  readonly iid: string
  readonly version: string
  readonly flags: readonly string[]
  readonly defs: Definitions
}

/** A project's definitions, by uid. A uid that names nothing is a `KeyError` at the given place. */
export class Catalog implements CatalogSource {
  readonly path: string
  readonly iid: string
  readonly version: string
  readonly flags: readonly string[]
  readonly defs: Definitions
  /** The level field that holds what only Belfry knows. */
  readonly settingsField: FieldDef | undefined
  readonly settings: Settings
  readonly levelFields: readonly FieldDef[]
  readonly #slots: ReadonlyMap<number, number>

  constructor(source: CatalogSource) {
    ;({ path: this.path, iid: this.iid, version: this.version, flags: this.flags, defs: this.defs } = source)
    const { levelFields, tilesets, layers } = this.defs
    this.settingsField = levelFields.find(
      ({ identifier, doc }) => identifier === SETTINGS_FIELD && doc?.includes('{'),
    )
    this.levelFields = levelFields.filter((field) => field !== this.settingsField)
    const place = `defs.levelFields[${levelFields.indexOf(this.settingsField!)}].doc`
    this.settings = readSettings(this.settingsField?.doc, this.path, place)
    const owners = [...tilesets, ...layers.filter(({ type }) => type === 'IntGrid')].map(({ uid }) => uid)
    this.#slots = slotsOf(owners, tilesets.find(({ uid }) => uid === this.settings.builtIn)?.uid)
    if (ENTITY_ART_SLOT + owners.length >= LEVEL_ART_SLOT)
      throw new KeyError(
        this.path,
        `the limit is ${LEVEL_ART_SLOT - ENTITY_ART_SLOT - 1} tilesets and IntGrid layers`,
        'defs',
      )
  }

  isBefore(version: string): boolean {
    return isBefore(this.version, version)
  }

  /** Of a tileset, or of an IntGrid layer's values. */
  slotOf(uid: number): number {
    return this.#slots.get(uid)!
  }

  /** Lets the writer know a layer or a tileset again after it is renamed. */
  mark(uid: number): Kept {
    return { ldtk: { def: `${this.iid}/${uid}` } }
  }

  tileset(uid: number, place = ''): TilesetDef {
    return this.#find(this.defs.tilesets, uid, 'tileset', place)
  }

  layer(uid: number, place = ''): LayerDef {
    return this.#find(this.defs.layers, uid, 'layer', place)
  }

  entity(uid: number, place = ''): EntityDef {
    return this.#find(this.defs.entities, uid, 'entity', place)
  }

  enum(uid: number, place = ''): EnumDef {
    return this.#find([...this.defs.enums, ...this.defs.externalEnums], uid, 'enum', place)
  }

  /** Before 1.0, a tile was named by its id alone. */
  rectOf(
    owner: { tileRect: TileRect | null; tileId: number | null },
    tilesetUid: number | null,
  ): TileRect | null {
    const tileset = this.defs.tilesets.find(({ uid }) => uid === (owner.tileRect?.tilesetUid ?? tilesetUid))
    if (!tileset) return null
    return (
      owner.tileRect ?? (owner.tileId === null || owner.tileId < 0 ? null : rectOfTile(tileset, owner.tileId))
    )
  }

  #find<T extends { readonly uid: number }>(defs: readonly T[], uid: number, kind: string, place: string): T {
    const def = defs.find((each) => each.uid === uid)
    if (!def) throw new KeyError(this.path, `the project defines no ${kind} with the uid ${uid}`, place)
    return def
  }
}

export function tilesetUidOf({ tilesetDefUid, autoTilesetDefUid, type }: LayerDef): number | null {
  return type === 'Entities' ? null : (tilesetDefUid ?? autoTilesetDefUid)
}
