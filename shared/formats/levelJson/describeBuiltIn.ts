import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import type { Tileset } from './levelJson'

/** What a game needs to cut up the built-in sheet at `image`. */
export function describeBuiltIn(image: string): Partial<Tileset> {
  const { tileWidth, tileHeight, sheet } = BUILT_IN_TILESET
  const { columns, rows, margin, spacing, image: size } = sheet!
  return {
    tileWidth,
    tileHeight,
    image,
    imageWidth: size.width,
    imageHeight: size.height,
    columns,
    rows,
    margin,
    spacing,
  }
}
