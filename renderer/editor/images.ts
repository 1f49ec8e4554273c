import type { Bitmap, Images } from '../../shared/draw/bitmap'
import { defineState } from './defineState'

interface LoadedImages {
  readonly images: Images
  /** Paths that were looked for and aren't readable images. */
  readonly missing: ReadonlySet<string>
  /** Some that a level isn't drawn without are being read for the first time. */
  readonly loading: boolean
  /** A large collection's images that are still on their way. Until then `images` has a blank of each one's size. */
  readonly pending: ReadonlySet<string>
  /** The pending images that a panel has tried to show, which then come sooner. Panels add to it. */
  readonly wanted: Set<string>
}

/** The decoded images of every open level. */
export const imagesState = defineState<LoadedImages>(() => ({
  images: new Map(),
  missing: new Set(),
  loading: false,
  pending: new Set(),
  wanted: new Set(),
}))

/** The image itself, and never the blank that stands for it. */
export function decodedImage({ images, pending }: LoadedImages, path: string): Bitmap | undefined {
  return pending.has(path) ? undefined : images.get(path)
}
