import { EMPTY, makeCell, type Cell } from '../../../level/cell'
import type { PictureFit } from '../../../level/pictureFit'
import type { ImageRef, Tile, Tileset } from '../../../level/tileset'
import { defined } from '../../../plainValues'
import type { FormatHost } from '../../format'
import type { EntityDef, TileRect } from '../schema'
import { BADGE_SIDE, badgeImage } from './placeholders'
import { PLAIN_TILESET } from './readTilesets'

export const FIT_BY_RENDER_MODE: ReadonlyMap<string, PictureFit['mode']> = new Map([
  ['Stretch', 'stretch'],
  ['FitInside', 'contain'],
  ['Cover', 'cover'],
  ['FullSizeCropped', 'crop'],
  ['FullSizeUncropped', 'overflow'],
  ['Repeat', 'repeat'],
  ['NineSlice', 'slices'],
])

function fitOf(
  { tileRenderMode, pivotX, pivotY, nineSliceBorders, tileOpacity }: EntityDef,
  isBadge: boolean,
): PictureFit {
  const mode = FIT_BY_RENDER_MODE.get(tileRenderMode) ?? 'contain'
  const opacity = tileOpacity < 1 ? tileOpacity : undefined
  // A badge's letters would be smeared over a large box.
  if (isBadge && (mode === 'slices' || mode === 'repeat'))
    return { mode: 'slices', anchor: { x: 0, y: 0 }, borders: [2, 2, 2, 2], opacity: opacity ?? 0.7 }
  const anchor = mode === 'repeat' ? { x: 0, y: 0 } : { x: pivotX, y: pivotY }
  return defined({ mode, anchor, borders: mode === 'slices' ? nineSliceBorders : undefined, opacity })
}

/** Gathers the pictures of entities into a collection, since each may be any part of a sheet. */
export class EntityArt {
  readonly #cells = new Map<string, Cell>()
  readonly #tiles: Tile[] = []

  constructor(
    private readonly slot: number,
    /** By tileset uid. LDtk's own icons have none. */
    private readonly images: ReadonlyMap<number, ImageRef>,
    private readonly host: FormatHost,
    private readonly shared?: EntityArt,
  ) {}

  /** The collection for the pictures that only one level has. */
  forLevel(slot: number): EntityArt {
    return new EntityArt(slot, this.images, this.host, this)
  }

  /** `name` is for the placeholder. */
  async cellOf(def: EntityDef, rect: TileRect | null, name: string): Promise<Cell> {
    if (!rect) return EMPTY
    const sheet = this.images.get(rect.tilesetUid)
    const fit = fitOf(def, !sheet)
    const letters = fit.mode === 'slices' ? '' : name.slice(0, 2)
    const crop = { x: rect.x, y: rect.y, width: rect.w, height: rect.h }
    const key = JSON.stringify([fit, sheet ? [rect.tilesetUid, crop] : [letters, def.color]])
    const known = (this.shared && this.shared.#cells.get(key)) ?? this.#cells.get(key)
    if (known) return known
    const art = sheet ? { image: sheet, crop } : { image: await badgeImage(letters, def.color, this.host) }
    const cell = makeCell(this.slot, this.#tiles.push({ ...art, fit, properties: [] }) - 1)
    this.#cells.set(key, cell)
    return cell
  }

  /** None if it holds no picture. */
  tilesets(name: string): Tileset[] {
    if (this.#tiles.length === 0) return []
    const longest = (side: 'width' | 'height'): number =>
      this.#tiles.reduce((most, { crop }) => Math.max(most, crop?.[side] ?? BADGE_SIDE), 1)
    const size = { tileWidth: longest('width'), tileHeight: longest('height') }
    const tiles = Object.fromEntries(this.#tiles.entries())
    return [
      { ...PLAIN_TILESET, slot: this.slot, name, ...size, sheet: null, tiles, objectAlignment: 'topleft' },
    ]
  }
}
