import { inBatches } from '../../inBatches'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Size } from '../../level/geometry'
import { measureSheet, withSheetImage } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { sameJson } from '../../plainValues'
import { imageRefsOf } from '../assets/referencedFiles'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost, Opened } from '../format'
import { whyNoImage } from '../phrases'

const NAMED_MISSING_IMAGES = 5

/** As Tiled does, this believes the image, or its last known size, rather than the stored columns and rows. */
function withMeasuredSheet(tileset: Tileset, sizes: ReadonlyMap<string, Size | null>): Tileset {
  const { sheet, tileWidth, tileHeight } = tileset
  if (!sheet || tileset.slot === BUILT_IN_SLOT) return tileset
  const { width, height } = sizes.get(sheet.image.path) ?? sheet.image
  if (width * height * tileWidth * tileHeight === 0) return tileset
  const image = { ...sheet.image, width, height }
  const { columns, rows } = measureSheet(
    image,
    { width: tileWidth, height: tileHeight },
    sheet.margin,
    sheet.spacing,
  )
  const isAsStored = sameJson({ ...sheet, image, columns, rows }, sheet)
  return isAsStored ? tileset : withSheetImage({ ...tileset, sheet }, image)
}

/** Brings a stored level up to date with the files that it refers to, and warns of those that are gone. */
export async function refreshAssets({ level, warnings: earlier }: Opened, host: FormatHost): Promise<Opened> {
  const paths = new Set(imageRefsOf(level).map(({ path }) => path))
  const files = [...paths].filter((path) => !/^(?:data|belfry):/.test(path))
  const sizes = new Map<string, Size | null>()
  for await (const batch of inBatches(files, (path) => (isUrl(path) ? null : host.imageSize(path))))
    for (const [path, size] of batch) sizes.set(path, size)
  const missing = files.filter((path) => !sizes.get(path))
  const warnings = missing
    .slice(0, NAMED_MISSING_IMAGES)
    .map((path) => `The image ${path} ${whyNoImage(path)}.`)
  if (missing.length > warnings.length)
    warnings.push(`${missing.length - warnings.length} more images are missing.`)
  return {
    level: { ...level, tilesets: level.tilesets.map((tileset) => withMeasuredSheet(tileset, sizes)) },
    warnings: [...earlier, ...warnings],
  }
}
