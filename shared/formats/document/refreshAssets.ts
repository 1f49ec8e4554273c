import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { withSheetImage } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import type { FormatHost, Opened } from '../format'
import { imageRefsOf } from '../levelProblem'
import { isUrl } from '../storedPaths'

const NAMED_MISSING_IMAGES = 5

function withMeasuredSheet(tileset: Tileset, sizes: ReadonlyMap<string, Size | null>): Tileset {
  const { sheet } = tileset
  const size = sheet && tileset.slot !== BUILT_IN_SLOT && sizes.get(sheet.image.path)
  if (!size || (size.width === sheet.image.width && size.height === sheet.image.height)) return tileset
  if (tileset.tileWidth === 0 || tileset.tileHeight === 0) return tileset
  return withSheetImage({ ...tileset, sheet }, { ...sheet.image, width: size.width, height: size.height })
}

/** Brings a stored level up to date with the files that it refers to, and warns of those that are gone. */
export async function refreshAssets(level: Level, host: FormatHost): Promise<Opened> {
  const paths = new Set(imageRefsOf(level).map(({ path }) => path))
  const files = [...paths].filter((path) => !/^(?:data|belfry):/.test(path))
  const sizes = new Map(
    await Promise.all(
      files.map(async (path) => [path, isUrl(path) ? null : await host.imageSize(path)] as const),
    ),
  )
  const missing = files.filter((path) => !sizes.get(path))
  const warnings = missing.slice(0, NAMED_MISSING_IMAGES).map((path) => `The image ${path} is missing.`)
  if (missing.length > warnings.length)
    warnings.push(`${missing.length - warnings.length} more images are missing.`)
  return {
    level: { ...level, tilesets: level.tilesets.map((tileset) => withMeasuredSheet(tileset, sizes)) },
    warnings,
  }
}
