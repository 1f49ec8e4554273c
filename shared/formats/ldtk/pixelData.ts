import { releaseAsRgba } from '../../draw/bitmap'
import { loadImage, type ImageHost } from '../../draw/loadImages'
import { cropBitmap, isOpaque, resizeBitmap } from '../../draw/resample'
import { rectOfTile, sheetSizeOf, type SheetShape } from './Catalog'

export interface PixelData {
  /** A digit for each tile. */
  readonly opaqueTiles: string
  /** Four hexadecimal digits for each tile: alpha, red, green and blue. */
  readonly averageColors: string
}

/** What LDtk caches of a sheet's pixels. `null` if the image can't be read. */
export async function pixelDataOf(
  shape: SheetShape,
  path: string,
  host: ImageHost,
): Promise<PixelData | null> {
  const image = await loadImage(path, host)
  if (!image) return null
  const { columns, rows } = sheetSizeOf(shape)
  let [opaqueTiles, averageColors] = ['', '']
  for (let id = 0; id < columns * rows; id++) {
    const { x, y, w: width, h: height } = rectOfTile(shape, id)
    const tile = cropBitmap(image, { x, y, width, height })
    opaqueTiles += Number(isOpaque(tile))
    const [red, green, blue, alpha] = releaseAsRgba(resizeBitmap(tile, 1, 1))
    averageColors += [alpha, red, green, blue].map((channel) => (channel! >> 4).toString(16)).join('')
  }
  return { opaqueTiles, averageColors }
}
