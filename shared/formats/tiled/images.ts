import { loadImage } from '../../draw/loadImages'
import { inBatches } from '../../inBatches'
import type { Size } from '../../level/geometry'
import { LIMITS } from '../../level/limits'
import type { ImageRef } from '../../level/tileset'
import { defined } from '../../plainValues'
import { isAseprite } from '../assets/isAseprite'
import { absoluteToStored, isUrl } from '../assets/storedPaths'
import type { FormatHost } from '../format'
import { whyNoImage } from '../phrases'
import { childOf, descendantsOf, element, TEXT, unless, type Element } from './document/element'
import { embeddedImageUrl } from './document/jsonParts'
import type { TiledFile } from './document/TiledFile'
import { keptWith } from './facts'

const DATA_URL = /^data:image\/([\w+.-]+);base64,(.*)$/s
const IMAGE_SIDES = [0, LIMITS.imageSide] as const

/** The true size of each image that was found, by path. */
export type ImageSizes = ReadonlyMap<string, Size>

function pathOf(file: TiledFile, image: Element | undefined): string {
  return file.filePath(image, 'source') || (image && embeddedImageUrl(image)) || ''
}

async function sizeOfEmbedded(url: string, host: FormatHost): Promise<Size | null> {
  const image = await loadImage(url, host)
  return image && { width: image.width, height: image.height }
}

/** Tiled believes the image rather than what the file says of it. */
export async function measureImages(file: TiledFile, within: Element, host: FormatHost): Promise<ImageSizes> {
  const sizes = new Map<string, Size>()
  const paths = new Set(descendantsOf(within, 'image').map((image) => pathOf(file, image)))
  paths.delete('')
  const measure = (path: string): Promise<Size | null> | null =>
    path.startsWith('data:') ? sizeOfEmbedded(path, host) : isUrl(path) ? null : host.imageSize(path)
  for await (const batch of inBatches([...paths], measure)) {
    for (const [path, size] of batch) {
      if (size) sizes.set(path, size)
      else if (path.startsWith('data:')) file.warn('an image stored inside it is damaged')
      else file.warn(`the image ${path} ${whyNoImage(path)}`)
    }
  }
  return sizes
}

/** The image of a tileset, a tile or an image layer, if it has one. */
export function readImage(file: TiledFile, owner: Element, sizes: ImageSizes): ImageRef | undefined {
  const image = childOf(owner, 'image')
  const path = pathOf(file, image)
  if (!image || path === '') return undefined
  const { width, height } = sizes.get(path) ?? {
    width: file.whole(image, 'width', IMAGE_SIDES, 0),
    height: file.whole(image, 'height', IMAGE_SIDES, 0),
  }
  if (Math.max(width, height) > LIMITS.imageSide) {
    const cause = `the image ${path.slice(0, 200)} is ${width} × ${height}, over the limit of ${LIMITS.imageSide} px a side`
    file.fail(image, cause)
  }
  // An image inside a file is described as a child, so its URL mustn't also be kept as a spelling.
  if (DATA_URL.test(path)) image.attributes.delete('source')
  const staysAsItIs = isAseprite(path) || (path.startsWith('data:') && file.syntax === 'json')
  const kept = staysAsItIs ? keptWith({ syntax: file.syntax }) : undefined
  return defined({
    path,
    width,
    height,
    kept,
    colorKey: file.color(image, 'trans')?.replace(/^#..(?=.{6})/, '#'),
  })
}

export interface ImageTarget {
  /** The file that is being written. */
  readonly path: string
  /** What to write for an image, where that may differ from its path. */
  readonly imageFile?: (image: ImageRef) => string
}

export function describeImage(image: ImageRef, { path, imageFile }: ImageTarget): Element {
  const file = imageFile?.(image) ?? image.path
  const [, format, base64] = DATA_URL.exec(file) ?? []
  const attributes = {
    format,
    source: format ? undefined : absoluteToStored(file, path),
    trans: image.colorKey?.slice(1),
    width: unless(0, image.width),
    height: unless(0, image.height),
  }
  return element('image', attributes, [!!format && element('data', { encoding: 'base64', [TEXT]: base64 })])
}
