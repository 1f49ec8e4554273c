import type { Bitmap, Images } from '../../draw/bitmap'
import { loadImages, type ImageFault } from '../../draw/loadImages'
import { createPicture, type Picture } from '../../draw/picture'
import { over, parseColor } from '../../draw/pixel'
import { InputError } from '../../InputError'
import type { Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import type { FormatHost } from '../format'
import { readLevel } from '../readLevel'
import { pictureCells, shiftsOf } from '../tiled/infinite'
import { isMapImage } from './isMapImage'

/** Through linked folders, a map can include itself under ever longer paths. */
const DEEPEST = 8

function pictureOf(level: Level, images: Images): Picture {
  return createPicture(level, images, {
    shadows: false,
    cells: pictureCells(level),
    imageShift: shiftsOf(level).images,
  })
}

/**
 * Measures and draws a map that serves as an image, and the maps that serve it in turn, each once.
 * `within` lists the maps that led to one.
 */
export class MapImages {
  private readonly levels = new Map<string, Level | null>()
  private readonly bitmaps = new Map<string, Bitmap | ImageFault>()

  constructor(private readonly host: FormatHost) {}

  async sizeOf(path: string, within: readonly string[] = []): Promise<Size | null> {
    const level = await this.open(path, within)
    if (!level) return null
    const { width, height } = pictureOf(level, new Map())
    return { width, height }
  }

  async pixelsOf(path: string, within: readonly string[] = []): Promise<Bitmap | ImageFault> {
    if (!this.bitmaps.has(path)) this.bitmaps.set(path, await this.draw(path, within))
    return this.bitmaps.get(path)!
  }

  private async open(path: string, within: readonly string[]): Promise<Level | null> {
    if (within.includes(path) || within.length >= DEEPEST)
      throw InputError.inFile(path, 'the map includes itself')
    if (!this.levels.has(path)) {
      const bytes = await this.host.readAsset(path)
      this.levels.set(
        path,
        bytes && (await readLevel({ path, bytes }, this.hostWithin([...within, path]))).level,
      )
    }
    return this.levels.get(path)!
  }

  private async draw(path: string, within: readonly string[]): Promise<Bitmap | ImageFault> {
    const level = await this.open(path, within)
    if (!level) return 'missing'
    const { images, faults } = await loadImages(level, this.hostWithin([...within, path]))
    const picture = pictureOf(level, images)
    // Placeholders inside a sheet would pass for art, and nothing would report them.
    if (faults.size > 0 || Math.max(picture.width, picture.height) > LIMITS.imageSide) return 'damaged'
    const bitmap = picture.drawStrip(0, picture.height)
    if (level.backgroundColor) {
      const background = parseColor(level.backgroundColor)
      bitmap.pixels.forEach((pixel, i, pixels) => (pixels[i] = over(pixel, background)))
    }
    return bitmap
  }

  private hostWithin(within: readonly string[]): FormatHost {
    return {
      ...this.host,
      imageSize: (path) => (isMapImage(path) ? this.sizeOf(path, within) : this.host.imageSize(path)),
      drawMap: async (path) => (isMapImage(path) ? this.pixelsOf(path, within) : null),
    }
  }
}
