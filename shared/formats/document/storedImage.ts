import * as z from 'zod/mini'
import type { Kept } from '../../level/property'
import type { ImageRef } from '../../level/tileset'
import { defined } from '../../plainValues'
import { color, whole, type Fields, type Shape } from './fields'

/** A file lays an image's fields beside those of its owner, so that `image` is simply the path. */
export interface StoredImage {
  readonly image?: string
  readonly imageWidth?: number
  readonly imageHeight?: number
  readonly colorKey?: string
  readonly imageKept?: Kept
}

export function imageShape({ path, kept }: Fields): Shape<StoredImage> {
  const side = z.optional(whole(0))
  return {
    image: z.optional(path),
    imageWidth: side,
    imageHeight: side,
    colorKey: z.optional(color),
    imageKept: kept,
  }
}

export function storeImage(image: ImageRef | null | undefined): StoredImage {
  if (!image) return {}
  const { path, width, height, colorKey, kept } = image
  return { image: path, imageWidth: width, imageHeight: height, colorKey, imageKept: kept }
}

/** Gathers the image's fields into one, which is absent if there is no path. */
export function gatherImage<T extends StoredImage>(
  stored: T,
): Omit<T, keyof StoredImage> & { image?: ImageRef } {
  const {
    image: path,
    imageWidth: width = 0,
    imageHeight: height = 0,
    colorKey,
    imageKept: kept,
    ...rest
  } = stored
  return path === undefined ? rest : { ...rest, image: defined({ path, width, height, colorKey, kept }) }
}
