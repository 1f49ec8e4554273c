import type { Images } from '../../shared/draw/bitmap'
import { defineState } from './defineState'

interface LoadedImages {
  readonly images: Images
  /** Paths that were looked for and aren't readable images. */
  readonly missing: ReadonlySet<string>
  /** Some are being read for the first time. */
  readonly loading: boolean
}

/** The decoded images of every open level. */
export const imagesState = defineState<LoadedImages>(() => ({
  images: new Map(),
  missing: new Set(),
  loading: false,
}))
