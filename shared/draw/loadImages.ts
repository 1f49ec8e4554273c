import { BUILT_IN_IMAGE } from '../level/builtInTiles'
import type { Rect } from '../level/geometry'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { skyImagesOf } from '../level/towerLook'
import { artInSight, leavesTrace } from './artInSight'
import { AVATAR_IMAGE } from './avatarFrames'
import { bareImage } from './bareImage'
import { withPartsOnly, type Bitmap, type Images } from './bitmap'
import { avatarSheetBytes, builtInSheetBytes, bytesOfDataUrl } from './builtInArt'

export interface ImageHost {
  /** The bytes of a tileset, template or image. `null` if the file is missing or is anything else. */
  readAsset(path: string): Promise<Uint8Array | null>
  /** The machine's own decoder. Go through `pixelsOfImage`, which makes them all agree. */
  decodeImage(bytes: Uint8Array): Promise<Bitmap>
  /** The picture of a map that serves as an image, read through `files`. `null` if the path names no map. */
  drawMap?(path: string, files: ImageHost): Promise<Bitmap | ImageFault | null>
}

/** Every image that drawing the level may need. The built-in sheet is always one: the tower is made of it. */
export function imagePathsOf(level: Pick<Level, 'tilesets' | 'layers' | 'towerLook'>): Set<string> {
  const images = [
    ...level.tilesets.flatMap(({ sheet, tiles }) =>
      sheet ? [sheet.image] : Object.values(tiles).map(({ image }) => image),
    ),
    ...layersOfType(level, 'image').map(({ layer }) => layer.image),
  ]
  return new Set([
    BUILT_IN_IMAGE,
    ...images.flatMap((image) => (image ? [image.path] : [])),
    ...skyImagesOf(level),
  ])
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

/** Why an image can't be drawn: there is none at its path, or the one there doesn't decode. */
export type ImageFault = 'missing' | 'damaged'

/** An image's pixels, with the values that its file stores. */
export async function pixelsOfImage(path: string, host: ImageHost): Promise<Bitmap | ImageFault> {
  const map = await host.drawMap?.(path, host)
  if (map) return map
  const bytes = await imageBytes(path, host).catch(() => null)
  if (!bytes) return 'missing'
  try {
    return await host.decodeImage(bareImage(bytes))
  } catch {
    return 'damaged'
  }
}

/** `null` for an image that is missing or damaged, which is drawn as a placeholder. */
export async function loadImage(path: string, host: ImageHost): Promise<Bitmap | null> {
  const image = await pixelsOfImage(path, host)
  return typeof image === 'string' ? null : image
}

/** Decodes only the images that a picture of the level draws, one at a time, and keeps only their drawn parts. */
export async function loadImages(
  level: Level,
  host: ImageHost,
  showsSky = false,
): Promise<{ images: Images; faults: ReadonlyMap<string, ImageFault> }> {
  const cropsByPath = new Map<string, (Rect | null)[]>([[BUILT_IN_IMAGE, [null]]])
  for (const { image, crop } of artInSight(level)
    .filter(leavesTrace)
    .flatMap(({ parts }) => parts)) {
    if (!cropsByPath.has(image.path)) cropsByPath.set(image.path, [])
    cropsByPath.get(image.path)!.push(crop)
  }
  if (showsSky) for (const path of skyImagesOf(level)) cropsByPath.set(path, [null])
  const [images, faults] = [new Map<string, Bitmap>(), new Map<string, ImageFault>()]
  for (const [path, crops] of cropsByPath) {
    const image = await pixelsOfImage(path, host)
    if (typeof image === 'string') faults.set(path, image)
    else images.set(path, crops.every((crop) => crop !== null) ? withPartsOnly(image, crops) : image)
  }
  return { images, faults }
}
