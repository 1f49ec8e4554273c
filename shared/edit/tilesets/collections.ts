import { InputError } from '../../InputError'
import { MAX_TILE_ID } from '../../level/cell'
import { formatCount } from '../../level/limits'
import type { ImageRef, Tile, Tileset } from '../../level/tileset'
import { emptyTileset } from './addTileset'
import { imageProblem } from './sheets'
import { withFields } from './withFields'

/** A collection with other tiles. As in Tiled, its tile size is that of its widest and tallest. */
export function withCollectionTiles(tileset: Tileset, tiles: Readonly<Record<number, Tile>>): Tileset {
  let [tileWidth, tileHeight] = [1, 1]
  for (const { crop, image } of Object.values(tiles)) {
    tileWidth = Math.max(tileWidth, (crop ?? image)?.width ?? 0)
    tileHeight = Math.max(tileHeight, (crop ?? image)?.height ?? 0)
  }
  return { ...tileset, tiles, tileWidth, tileHeight }
}

/** Never an id that a removed tile had, which another level may still have painted. */
export function nextTileId(tileset: Tileset): number {
  return Math.max(tileset.nextTileId ?? 0, Number(Object.keys(tileset.tiles).at(-1) ?? -1) + 1)
}

/** Images that the collection already has are passed over. */
export function addCollectionImages(tileset: Tileset, images: readonly ImageRef[]): Tileset {
  const tiles = { ...tileset.tiles }
  const known = new Set(Object.values(tiles).map(({ image }) => image?.path))
  const firstId = nextTileId(tileset)
  let id = firstId
  for (const image of images) {
    if (known.has(image.path)) continue
    const problem =
      id > MAX_TILE_ID ? `a tileset holds at most ${formatCount(MAX_TILE_ID + 1)} tiles` : imageProblem(image)
    if (problem) throw InputError.inFile(image.path, problem)
    known.add(image.path)
    tiles[id++] = { image, properties: [] }
  }
  return id === firstId ? tileset : withFields(withCollectionTiles(tileset, tiles), { nextTileId: undefined })
}

export function createCollection(name: string, images: readonly ImageRef[]): Tileset {
  return addCollectionImages(emptyTileset(name), images)
}
