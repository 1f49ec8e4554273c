import type { Size } from '../level/geometry'
import { createBitmap, type Bitmap } from './bitmap'

/** A painter works with two. */
const MOST_KEPT = 2

/** Frames that one view has done with, for the next. Filling fresh memory takes several times as long. */
export class SpareBitmaps {
  #kept: Bitmap[] = []

  give(bitmap: Bitmap | undefined): void {
    if (bitmap) this.#kept = [...this.#kept, bitmap].slice(-MOST_KEPT)
  }

  /** Its pixels may be anything. */
  take({ width, height }: Size): Bitmap {
    this.#kept = this.#kept.filter((bitmap) => bitmap.width === width && bitmap.height === height)
    return this.#kept.pop() ?? createBitmap(width, height)
  }
}
