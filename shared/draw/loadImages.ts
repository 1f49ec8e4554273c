import { BUILT_IN_IMAGE } from '../level/builtInTiles'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { AVATAR_IMAGE } from './avatarFrames'
import type { Bitmap, Images } from './bitmap'
import { avatarSheetBytes, builtInSheetBytes, bytesOfDataUrl } from './builtInArt'

export interface ImageHost {
  /** The bytes of a tileset, template or image. `null` if the file is missing or is anything else. */
  readAsset(path: string): Promise<Uint8Array | null>
  decodeImage(bytes: Uint8Array): Promise<Bitmap>
}

/** Every image that drawing the level may need. The built-in sheet is always one: the tower is made of it. */
export function imagePathsOf(level: Pick<Level, 'tilesets' | 'layers'>): Set<string> {
  const images = [
    ...level.tilesets.flatMap(({ sheet, tiles }) =>
      sheet ? [sheet.image] : Object.values(tiles).map(({ image }) => image),
    ),
    ...layersOfType(level, 'image').map(({ layer }) => layer.image),
  ]
  return new Set([BUILT_IN_IMAGE, ...images.flatMap((image) => (image ? [image.path] : []))])
}

/** The encoded image behind a path, whether it is built in, stored in the level or a file. */
export async function imageBytes(
  path: string,
  host: Pick<ImageHost, 'readAsset'>,
): Promise<Uint8Array | null> {
  if (path === BUILT_IN_IMAGE) return builtInSheetBytes()
  if (path === AVATAR_IMAGE) return avatarSheetBytes()
  if (path.startsWith('data:')) return bytesOfDataUrl(path)
  return host.readAsset(path)
}

/** `null` for an image that is missing or damaged, which is drawn as a placeholder. */
export async function loadImage(path: string, host: ImageHost): Promise<Bitmap | null> {
  try {
    const bytes = await imageBytes(path, host)
    return bytes && (await host.decodeImage(bytes))
  } catch {
    return null
  }
}

export async function loadImages(level: Level, host: ImageHost): Promise<Images> {
  const loaded = await Promise.all(
    [...imagePathsOf(level)].map(async (path) => ({ path, bitmap: await loadImage(path, host) })),
  )
  return new Map(loaded.flatMap(({ path, bitmap }) => (bitmap ? [[path, bitmap] as const] : [])))
}
