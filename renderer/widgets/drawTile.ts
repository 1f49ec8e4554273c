import type { Bitmap, Images } from '../../shared/draw/bitmap'
import { withoutColorKey } from '../../shared/draw/tileBitmap'
import type { Rect } from '../../shared/level/geometry'
import { tileSource } from '../../shared/level/sheetIds'
import type { ImageRef, Tileset } from '../../shared/level/tileset'
import { toCanvas } from './toCanvas'

/** Only the last colour key of each image is kept, since trying keys makes many. */
const canvases = new WeakMap<Bitmap, { colorKey: string | undefined; canvas: HTMLCanvasElement }>()

/** An image as a 2D context can draw it, with its key colour taken out. */
export function canvasOfImage(bitmap: Bitmap, image: ImageRef): HTMLCanvasElement {
  const { colorKey } = image
  const known = canvases.get(bitmap)
  if (known && known.colorKey === colorKey) return known.canvas
  const { width, height } = bitmap
  const pixels = withoutColorKey(bitmap, image).pixels.slice()
  const canvas = toCanvas({ width, height, pixels })
  canvases.set(bitmap, { colorKey, canvas })
  return canvas
}

function drawPlaceholder(context: CanvasRenderingContext2D, text: string, box: Rect): void {
  context.fillStyle = '#77777f'
  context.font = `600 ${Math.min(11, box.width / 2.2)}px Inter`
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.fillText(text, box.x + box.width / 2, box.y + box.height / 2, box.width)
}

interface ShownImages {
  readonly images: Images
  readonly missing: ReadonlySet<string>
  readonly pending?: ReadonlySet<string>
  /** Gains the pending images that are drawn. */
  readonly wanted?: Set<string>
}

/** Draws a tile as large as fits in `box`. One without art shows its colour, label or number. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { images, missing, pending, wanted }: ShownImages,
  tileset: Tileset,
  tileId: number,
  box: Rect,
): void {
  const source = tileSource(tileset, tileId)
  const value = tileset.tiles[tileId]?.value
  if (value && !source) {
    context.fillStyle = value.color
    return context.fillRect(box.x, box.y, box.width, box.height)
  }
  if (source && pending?.has(source.image.path)) wanted?.add(source.image.path)
  const bitmap = source && images.get(source.image.path)
  const isLoading = source && !bitmap && !missing.has(source.image.path)
  if (isLoading) return
  if (!bitmap) return drawPlaceholder(context, tileset.tiles[tileId]?.label ?? String(tileId), box)
  const { x, y, width, height } = source.crop ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height }
  const scale = Math.min(box.width / width, box.height / height)
  const left = box.x + (box.width - width * scale) / 2
  const top = box.y + (box.height - height * scale) / 2
  context.imageSmoothingEnabled = scale * devicePixelRatio < 1
  const canvas = canvasOfImage(bitmap, source.image)
  context.drawImage(canvas, x, y, width, height, left, top, width * scale, height * scale)
}
