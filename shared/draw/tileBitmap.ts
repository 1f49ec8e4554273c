import { tileIdOf, type Cell } from '../level/cell'
import type { Size } from '../level/geometry'
import type { Level } from '../level/level'
import { tileSource } from '../level/sheetIds'
import { tilesetOf } from '../level/tileRoles'
import type { ImageRef } from '../level/tileset'
import type { Bitmap, Images } from './bitmap'
import { CLEAR, parseColor, rgba } from './pixel'
import { glyphRows } from './pixelFont'
import { cropBitmap, mapPixels, shadeBitmap } from './resample'

const CARD = 32
const GLYPH = { width: 5, height: 7 }
const INK = rgba(255, 244, 222)

/** Text on a coloured card. A character that the font lacks is spelled as its code point. */
function card(text: string, fill: number, size: Size): Bitmap {
  const spelled = Array.from(text, (char) =>
    glyphRows(char) ? char : char.codePointAt(0)!.toString(16).toUpperCase(),
  ).join('')
  const glyphs = Array.from(spelled.slice(0, 5), (char) => glyphRows(char)!)
  const zoom = glyphs.length === 1 ? 3 : glyphs.length === 2 ? 2 : 1
  const left = Math.floor((CARD - (glyphs.length * (GLYPH.width + 1) - 1) * zoom) / 2)
  const top = Math.floor((CARD - GLYPH.height * zoom) / 2)
  return shadeBitmap({ x: 0, y: 0, ...size }, 1, (atX, atY) => {
    const [x, y] = [(atX * CARD) / size.width, (atY * CARD) / size.height]
    if (Math.min(x, y, CARD - x, CARD - y) < 1) return rgba(30, 22, 38)
    const [column, row] = [Math.floor((x - left) / zoom), Math.floor((y - top) / zoom)]
    const bits = glyphs[Math.floor(column / (GLYPH.width + 1))]?.[row] ?? 0
    return ((bits << 1) >> (GLYPH.width - (column % (GLYPH.width + 1)))) & 1 ? INK : fill
  })
}

export function withoutColorKey(bitmap: Bitmap, { colorKey }: ImageRef): Bitmap {
  if (!colorKey) return bitmap
  const key = parseColor(colorKey) >>> 0
  return mapPixels(bitmap, (pixel) => (pixel === key ? CLEAR : pixel))
}

/** A tile's own pixels, unflipped. One whose art is missing gets a placeholder of the level's tile size. */
export function tileBitmap(
  level: Pick<Level, 'tilesets' | 'tileWidth' | 'tileHeight'>,
  images: Images,
  cell: Cell,
): Bitmap {
  const tileset = tilesetOf(level, cell)
  const source = tileset && tileSource(tileset, tileIdOf(cell))
  const image = source && images.get(source.image.path)
  if (source && image)
    return withoutColorKey(source.crop ? cropBitmap(image, source.crop) : image, source.image)
  const { label, value } = tileset?.tiles[tileIdOf(cell)] ?? {}
  const size = { width: Math.min(level.tileWidth, 256), height: Math.min(level.tileHeight, 256) }
  if (value) {
    const color = parseColor(value.color)
    return shadeBitmap({ x: 0, y: 0, ...size }, 1, () => color)
  }
  return label === undefined ? card('?', rgba(176, 62, 112), size) : card(label, rgba(84, 76, 140), size)
}

/** Whether `tileBitmap` gives real art and not a card. */
export function hasArt(level: Pick<Level, 'tilesets'>, images: Images, cell: Cell): boolean {
  const tileset = tilesetOf(level, cell)
  const source = tileset && tileSource(tileset, tileIdOf(cell))
  return source ? images.has(source.image.path) : tileset?.tiles[tileIdOf(cell)]?.value !== undefined
}
