import { dirname, join, parse } from 'pathe'
import type { Bitmap } from '../../draw/bitmap'
import { loadImage } from '../../draw/loadImages'
import { tileBitmap, withoutColorKey } from '../../draw/tileBitmap'
import { collectBytes } from '../../joinBytes'
import { tileIdOf, type Cell } from '../../level/cell'
import type { Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { tileSource } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import type { ImageRef } from '../../level/tileset'
import { isUrl } from '../assets/storedPaths'
import type { Companion, FormatHost } from '../format'
import { checksumOf, encodePng } from '../png/encodePng'

const GODOT_READS = /\.(?:png|jpe?g|webp|bmp)$/i

/** Where a tile's picture lies in a file that Godot can load. */
interface Picture {
  readonly file: string
  readonly region: Rect
}

/** The level's images as files for Godot, which has no transparent colour and reads fewer formats. */
export class Textures {
  readonly companions: Companion[] = []
  /** The paths of the images that were wanted and couldn't be read. */
  readonly missing = new Set<string>()
  readonly #files = new Map<string, string | null>()
  readonly #bitmaps = new Map<string, Bitmap>()

  constructor(
    private readonly level: Level,
    private readonly path: string,
    private readonly host: FormatHost,
  ) {}

  async fileOf(image: ImageRef): Promise<string | null> {
    const key = `${image.colorKey} ${image.path}`
    if (!this.#files.has(key)) this.#files.set(key, await this.#find(image))
    return this.#files.get(key)!
  }

  /** `null` for a tile without art, or one that its image's edge cuts through. */
  async pictureOf(cell: Cell): Promise<Picture | null> {
    const source = this.#sourceOf(cell)
    const file = source && (await this.fileOf(source.image))
    if (!source || !file) return null
    const { width, height } = source.image
    const region = source.crop ?? { x: 0, y: 0, width, height }
    return region.x + region.width <= width && region.y + region.height <= height ? { file, region } : null
  }

  /** Unflipped. A tile without art gets the card that Belfry shows for it. */
  async bitmapOf(cell: Cell): Promise<Bitmap> {
    const source = this.#sourceOf(cell)
    if (source) await this.#load(source.image.path)
    return tileBitmap(this.level, this.#bitmaps, cell)
  }

  /** Gives the path, which follows from the content so as to replace nothing. */
  async write(name: string, bitmap: Bitmap): Promise<string> {
    const copy = { ...bitmap, pixels: bitmap.pixels.slice() }
    const bytes = await collectBytes(encodePng(copy, [copy], this.host))
    const path = join(dirname(this.path), `${name}-${checksumOf(bytes)}.png`)
    if (!this.companions.some((known) => known.path === path)) this.companions.push({ path, bytes })
    return path
  }

  #sourceOf(cell: Cell): ReturnType<typeof tileSource> {
    const tileset = tilesetOf(this.level, cell)
    return tileset ? tileSource(tileset, tileIdOf(cell)) : null
  }

  async #load(path: string): Promise<Bitmap | null> {
    if (this.missing.has(path)) return null
    const bitmap = this.#bitmaps.get(path) ?? (await loadImage(path, this.host))
    if (bitmap) this.#bitmaps.set(path, bitmap)
    else this.missing.add(path)
    return bitmap
  }

  async #find(image: ImageRef): Promise<string | null> {
    const { path } = image
    const isFit = GODOT_READS.test(path) && !isUrl(path) && !image.colorKey
    if (isFit && (await this.host.readAsset(path))) return path
    const bitmap = await this.#load(path)
    return bitmap && this.write(isUrl(path) ? 'image' : parse(path).name, withoutColorKey(bitmap, image))
  }
}
