import { produce } from 'immer'
import { basename, dirname, join, relative } from 'pathe'
import { mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { ImageRef, Tileset } from '../../level/tileset'
import { mapSkyImage } from '../../level/towerLook'
import { mapSame, withParts } from '../../plainValues'
import { withCollectionTiles } from './collections'
import { withSheetFile } from './sheets'

/** The file that takes each old path's place. */
export type ImageMoves = ReadonlyMap<string, ImageRef>

export function imagesOfTileset({ sheet, tiles }: Tileset): ImageRef[] {
  return sheet ? [sheet.image] : Object.values(tiles).flatMap(({ image }) => image ?? [])
}

function relocateTileset(tileset: Tileset, moves: ImageMoves): Tileset {
  if (!imagesOfTileset(tileset).some(({ path }) => moves.has(path))) return tileset
  if (tileset.sheet) return withSheetFile(tileset, moves.get(tileset.sheet.image.path)!)
  const tiles = produce(tileset.tiles, (draft) => {
    for (const { image } of Object.values(draft)) if (image) Object.assign(image, moves.get(image.path))
  })
  return withCollectionTiles(tileset, tiles)
}

/** Points sheets, collections, image layers and the sky at other files. No cell changes. */
export function relocateImages(level: Level, moves: ImageMoves): Level {
  const tilesets = mapSame(level.tilesets, (tileset) => relocateTileset(tileset, moves))
  const layers = mapLayers(level.layers, (layer) => {
    const moved = layer.type === 'image' && layer.image && moves.get(layer.image.path)
    return moved ? { ...layer, image: { ...layer.image, ...moved } } : layer
  })
  return mapSkyImage(withParts(level, { tilesets, layers }), (path) => moves.get(path)?.path ?? path)
}

/**
 * Once the user has shown that the image `from` is now `to`, looks for the other `missing` ones: where
 * the same move would have put them, and else in the new folder itself.
 */
export async function findMovedImages(
  missing: readonly string[],
  from: string,
  to: ImageRef,
  imageAt: (path: string) => Promise<ImageRef | null>,
): Promise<ImageMoves> {
  const folder = dirname(to.path)
  const moves = new Map([[from, to]])
  const namesakes = new Map<string, number>()
  for (const path of missing) namesakes.set(basename(path), (namesakes.get(basename(path)) ?? 0) + 1)
  for (const path of missing.filter((other) => other !== from)) {
    const name = basename(path)
    const found =
      (await imageAt(join(folder, relative(dirname(from), path)))) ??
      (namesakes.get(name) === 1 ? await imageAt(join(folder, name)) : null)
    if (found) moves.set(path, found)
  }
  return moves
}
