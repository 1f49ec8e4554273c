import { InputError } from '../../InputError'
import { isBuiltIn, materialOf } from '../../level/builtInTiles'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  flipsOf,
  makeCell,
  tileIdOf,
  withoutFlips,
  type Cell,
} from '../../level/cell'
import type { Point, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { placeInBox } from '../../level/objectOutline'
import type { Property } from '../../level/property'
import type { Role } from '../../level/role'
import { placeOfTile, tileAtPlace } from '../../level/sheetIds'
import { roleOfTile, tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { fileNameFor } from '../project/levelFiles'
import { PaintedSheet, type Atlas } from './Atlas'
import { PHYSICS_LAYERS, physicsLayerOf, polygonsOfTile } from './collision'
import { CustomData } from './CustomData'
import type { GodotGrid } from './godotGrid'
import type { Fields, SceneFile } from './SceneFile'
import type { Textures } from './Textures'
import { boxAround, framesOf, paintFrame, type Frame } from './tileArt'
import { float, points, string, vector2i } from './variants'

/** What a layer stores for a cell. */
export interface TileRef extends Point {
  readonly source: number
  readonly alternative: number
}

interface AtlasTile extends Point {
  readonly atlas: Atlas
  /** By flips and role. */
  readonly alternatives: Map<string, number>
}

/** Bits of a cell's alternative, by which Godot flips a tile and its shapes about the cell's centre. */
const TRANSFORMS = [
  [FLIP_HORIZONTAL, 1 << 12],
  [FLIP_VERTICAL, 1 << 13],
  [FLIP_DIAGONAL, 1 << 14],
] as const

/** Godot sorts an atlas's tiles each time that it reads one, so a larger tileset gets only those in use. */
const MOST_UNUSED_TILES = 4096
/** A cell has 16 bits for its atlas, and the last value means none. */
const MOST_ATLASES = 65_535

function tileIdsOf({ sheet, tiles }: Tileset): number[] {
  if (!sheet) return Object.keys(tiles).map(Number)
  const count = sheet.columns * sheet.rows
  return Array.from({ length: count > MOST_UNUSED_TILES ? 0 : count }, (_, i) =>
    tileAtPlace(sheet, { x: i % sheet.columns, y: Math.floor(i / sheet.columns) }),
  )
}

/** The level's tilesets as one `TileSet`. */
export class TileSetBuilder {
  readonly #atlases: Atlas[] = []
  /** By what it is cut from, or else by its tileset and its tiles' size. */
  readonly #atlasFor = new Map<string, Atlas>()
  readonly #tiles = new Map<Cell, AtlasTile>()
  readonly #customData: CustomData
  #physicsLayers = 0

  constructor(
    private readonly level: Level,
    private readonly grid: GodotGrid,
    private readonly textures: Textures,
    private readonly scene: SceneFile,
  ) {
    this.#customData = new CustomData(scene.path)
  }

  /** With the tiles that no cell uses, for painting in Godot. */
  async addTileset(tileset: Tileset): Promise<void> {
    const cells = tileIdsOf(tileset).map((id) => makeCell(tileset.slot, id))
    for (const cell of cells.length > MOST_UNUSED_TILES ? [] : cells)
      if (!isBuiltIn(cell) || materialOf(cell)) await this.#tileOf(cell)
  }

  async refOf(cell: Cell, layerRole: Role | undefined): Promise<TileRef> {
    const frames = this.#framesOf(cell)
    const [{ place, degrees, isScaled, cell: first }] = frames as [Frame]
    const isTransposed = !!(first & FLIP_DIAGONAL)
    const isUneven = frames.some(
      (frame) => frame.place.width !== place.width || frame.place.height !== place.height,
    )
    // No flip of the plain tile's picture would give this one.
    const isPaintedAsItIs =
      degrees !== 0 ||
      isUneven ||
      (isTransposed && (isScaled || this.#framesOf(withoutFlips(cell))[0]!.isScaled))
    const base = isPaintedAsItIs ? cell : withoutFlips(cell)
    const flips = isPaintedAsItIs ? 0 : flipsOf(first)
    const tile = await this.#tileOf(base)
    const ref = { source: tile.atlas.id, x: tile.x, y: tile.y }
    const role = layerRole ?? roleOfTile(this.level, cell)
    if (role === roleOfTile(this.level, cell) && (flips === 0 || this.#flipsInPlace(base, isTransposed))) {
      const bits = TRANSFORMS.reduce((sum, [flip, bit]) => (flips & flip ? sum | bit : sum), 0)
      return { ...ref, alternative: bits }
    }
    return { ...ref, alternative: this.#alternativeOf(tile, cell, flips, role) }
  }

  /** Adds it to the scene, and gives the reference to it. */
  async finish(): Promise<string> {
    const sources: Fields = {}
    for (const { id, name, texture, fields } of this.#atlases) {
      const file =
        typeof texture === 'string' ? texture : await this.textures.write(fileNameFor(name), texture.paint())
      sources[`sources/${id}`] = this.scene.resource('TileSetAtlasSource', {
        resource_name: string(name),
        texture: this.scene.external('Texture2D', file),
        ...fields,
      })
    }
    const physics = PHYSICS_LAYERS.slice(0, this.#physicsLayers).map((_, i) => [
      `physics_layer_${i}/collision_layer`,
      1 << i,
    ])
    return this.scene.resource('TileSet', {
      ...this.grid.fields,
      ...(Object.fromEntries(physics) as Fields),
      ...this.#customData.fields,
      ...sources,
    })
  }

  #framesOf(cell: Cell): Frame[] {
    return framesOf(this.level, this.grid.box, cell)
  }

  /** Versions of Godot disagree on where flipped art goes that is off its cell's centre, but not for alternatives. */
  #flipsInPlace(cell: Cell, isTransposed: boolean): boolean {
    const box = boxAround(this.#framesOf(cell))
    const { x, y } = placeInBox(box)
    const { layout, tileWidth, tileHeight } = this.level
    const isSquare = layout.kind === 'orthogonal' && tileWidth === tileHeight && box.width === box.height
    return x === 0 && y === 0 && (isSquare || !isTransposed)
  }

  async #tileOf(cell: Cell): Promise<AtlasTile> {
    const known = this.#tiles.get(cell)
    if (known) return known
    const frames = this.#framesOf(cell)
    const isPlain =
      frames.length === 1 && flipsOf(cell) === 0 && frames[0]!.cell === cell && !frames[0]!.isScaled
    const placed = (isPlain && (await this.#cut(cell))) || (await this.#paint(cell, frames))
    const tile = { ...placed, alternatives: new Map<string, number>() }
    this.#tiles.set(cell, tile)
    this.#alternativeOf(tile, cell, 0, roleOfTile(this.level, cell))
    return tile
  }

  #newAtlas(key: string, cell: Cell, texture: Atlas['texture'], size: Size, cut: Fields = {}): Atlas {
    if (this.#atlases.length >= MOST_ATLASES)
      throw InputError.inFile(this.scene.path, `Godot's tileset can't have over ${MOST_ATLASES} images`)
    const atlas = {
      id: this.#atlases.length,
      name: tilesetOf(this.level, cell)?.name || 'tiles',
      texture,
      fields: { ...cut, texture_region_size: vector2i(size.width, size.height) },
    }
    this.#atlases.push(atlas)
    this.#atlasFor.set(key, atlas)
    return atlas
  }

  /** From the tile's own image. */
  async #cut(cell: Cell): Promise<Omit<AtlasTile, 'alternatives'> | null> {
    const picture = await this.textures.pictureOf(cell)
    if (!picture) return null
    const { sheet, slot } = tilesetOf(this.level, cell)!
    const { file, region } = picture
    const key = sheet ? `sheet ${slot}` : `image ${cell}`
    const margins = sheet ? { x: sheet.margin, y: sheet.margin } : region
    const atlas =
      this.#atlasFor.get(key) ??
      this.#newAtlas(key, cell, file, region, {
        margins: margins.x || margins.y ? vector2i(margins.x, margins.y) : undefined,
        separation: sheet?.spacing ? vector2i(sheet.spacing, sheet.spacing) : undefined,
      })
    return { atlas, ...(sheet ? placeOfTile(sheet, tileIdOf(cell)) : { x: 0, y: 0 }) }
  }

  async #paint(cell: Cell, frames: readonly Frame[]): Promise<Omit<AtlasTile, 'alternatives'>> {
    const box = boxAround(frames)
    const key = `painted ${tilesetOf(this.level, cell)?.slot} ${box.width} ${box.height}`
    let atlas = this.#atlasFor.get(key)
    if (!atlas || (atlas.texture as PaintedSheet).isFull)
      atlas = this.#newAtlas(key, cell, new PaintedSheet(box), box)
    const sheet = atlas.texture as PaintedSheet
    const bitmaps = []
    for (const frame of frames) bitmaps.push(paintFrame(frame, await this.textures.bitmapOf(frame.cell), box))
    const { x, y } = sheet.add(bitmaps)
    if (frames.length > sheet.columns) atlas.fields[`${x}:${y}/animation_columns`] = sheet.columns
    for (const [i, { seconds }] of frames.length > 1 ? frames.entries() : [])
      atlas.fields[`${x}:${y}/animation_frame_${i}/duration`] = float(seconds)
    return { atlas, x, y }
  }

  /** `flips` are those that the picture in the atlas lacks. */
  #alternativeOf(tile: AtlasTile, cell: Cell, flips: number, role: Role): number {
    const key = `${flips} ${role}`
    const known = tile.alternatives.get(key)
    if (known !== undefined) return known
    const id = tile.alternatives.size
    tile.alternatives.set(key, id)
    const frames = this.#framesOf(cell)
    const middle = placeInBox(boxAround(frames))
    const origin = { x: Math.round(-middle.x), y: Math.round(-middle.y) }
    const data: Fields = {
      flip_h: !!(flips & FLIP_HORIZONTAL) || undefined,
      flip_v: !!(flips & FLIP_VERTICAL) || undefined,
      transpose: !!(flips & FLIP_DIAGONAL) || undefined,
      texture_origin: origin.x || origin.y ? vector2i(origin.x, origin.y) : undefined,
      ...this.#collisionOf(cell, frames[0]!, role),
      ...this.#customData.of(this.#propertiesOf(cell, role)),
    }
    const prefix = `${tile.x}:${tile.y}/${id}`
    tile.atlas.fields[prefix] = id
    for (const [name, value] of Object.entries(data)) tile.atlas.fields[`${prefix}/${name}`] = value
    return id
  }

  #collisionOf(cell: Cell, frame: Frame, role: Role): Fields {
    const layer = PHYSICS_LAYERS.indexOf(physicsLayerOf(this.level, role) ?? 'solid')
    const fields: Fields = {}
    for (const [i, polygon] of polygonsOfTile(this.level, this.grid, cell, frame, role).entries()) {
      this.#physicsLayers = Math.max(this.#physicsLayers, layer + 1)
      fields[`physics_layer_${layer}/polygon_${i}/points`] = points(polygon)
      fields[`physics_layer_${layer}/polygon_${i}/one_way`] = role === 'oneWay' || undefined
    }
    return fields
  }

  #propertiesOf(cell: Cell, role: Role): Property[] {
    const { className, properties = [] } = tilesetOf(this.level, cell)?.tiles[tileIdOf(cell)] ?? {}
    const own = Object.entries({ belfry_role: role, belfry_class: className })
    return [
      ...own.flatMap(([name, value]): Property[] => (value ? [{ name, type: 'string', value }] : [])),
      ...properties,
    ]
  }
}
