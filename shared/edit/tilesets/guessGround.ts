import type { Bitmap, Images } from '../../draw/bitmap'
import { cropBitmap } from '../../draw/resample'
import { withoutColorKey } from '../../draw/tileBitmap'
import { tileAtPlace, tileSource } from '../../level/sheetIds'
import type { ArtShape, Tileset } from '../../level/tileset'
import { withFields } from './withFields'

const MOST_TILES_READ = 64
/** A regular hexagon that stands on a corner. */
const TALLEST_HEXAGON = 2 / Math.sqrt(3)
/** Artists round a hexagon's height up, as in 120 × 140 px. */
const ROUNDING = 1.03

/** The box of a tile's solid pixels, with `below` clear rows under it. */
interface Silhouette {
  readonly left: number
  readonly width: number
  readonly height: number
  readonly below: number
}

function silhouetteOf({ width, height, pixels }: Bitmap): Silhouette[] {
  let [left, right, top, bottom] = [width, 0, height, 0]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x]! >>> 24 < 128) continue
      left = Math.min(left, x)
      right = Math.max(right, x + 1)
      top = Math.min(top, y)
      bottom = y + 1
    }
  }
  if (right === 0) return []
  // The tips of a diamond often stop just short of the tile's edge.
  const margin = (clear: number): number => (clear <= width / 32 ? 0 : clear)
  const across = width - margin(left) - margin(width - right)
  const below = margin(height - bottom)
  const faintTip = height - bottom - below
  return [{ left: margin(left), width: across, height: height - below - Math.max(0, top - faintTip), below }]
}

export function pictureOfTile(tileset: Tileset, images: Images, tileId: number): Bitmap | null {
  const source = tileSource(tileset, tileId)
  const image = source && images.get(source.image.path)
  return image ? withoutColorKey(source.crop ? cropBitmap(image, source.crop) : image, source.image) : null
}

export function firstTiles({ sheet, tiles }: Tileset): number[] {
  if (!sheet) return Object.keys(tiles).slice(0, MOST_TILES_READ).map(Number)
  return Array.from({ length: Math.min(MOST_TILES_READ, sheet.columns * sheet.rows) }, (_, i) =>
    tileAtPlace(sheet, { x: i % sheet.columns, y: Math.floor(i / sheet.columns) }),
  )
}

/** Where isometric or hex art stands: on the base that most of its wide tiles share. `null` if all are clear. */
export function guessGround(
  tileset: Tileset,
  images: Images,
  tileIds: readonly number[] = firstTiles(tileset),
): Pick<Tileset, 'footprint' | 'offset'> | null {
  const silhouettes = tileIds.flatMap((tileId) => {
    const picture = pictureOfTile(tileset, images, tileId)
    return picture ? silhouetteOf(picture) : []
  })
  const alike = ({ left, width, below }: Silhouette): Silhouette[] =>
    silhouettes.filter((other) => other.left === left && other.width === width && other.below === below)
  const weight = (one: Silhouette): number => alike(one).length * one.width ** 2
  const [base] = silhouettes.toSorted((a, b) => weight(b) - weight(a))
  if (!base) return null
  const { left, width, below } = base
  const flattest = Math.min(...alike(base).map(({ height }) => height))
  const tallest = width * TALLEST_HEXAGON
  const hexagon = flattest <= tallest * ROUNDING ? flattest : Math.round(tallest)
  const height = tileset.art === 'hex' ? hexagon : Math.ceil(width / 2)
  return { footprint: { width, height }, offset: { x: left && -left, y: below } }
}

/** Isometric and hex art stands where its pictures suggest; without them, on the tile's width and half that. */
export function withArtShape(tileset: Tileset, art: ArtShape, images?: Images): Tileset {
  if (art === tileset.art) return tileset
  if (art === 'square') return withFields(tileset, { art, footprint: undefined, offset: { x: 0, y: 0 } })
  const { tileWidth: width, tileHeight } = tileset
  const usual = { width, height: Math.min(tileHeight, Math.ceil(width / 2)) }
  return withFields(tileset, {
    art,
    footprint: tileset.footprint ?? usual,
    ...(images && guessGround({ ...tileset, art }, images)),
  })
}
