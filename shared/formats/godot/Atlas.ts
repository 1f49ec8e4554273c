import { createBitmap, type Bitmap } from '../../draw/bitmap'
import { clamp, type Point, type Size } from '../../level/geometry'
import type { Fields } from './SceneFile'

/** Phones take no larger texture for granted. */
const LARGEST_SIDE = 4096
const MOST_COLUMNS = 16

/** A `TileSetAtlasSource`. */
export interface Atlas {
  readonly id: number
  readonly name: string
  readonly texture: string | PaintedSheet
  /** Those that cut the texture into tiles, and then those of the tiles. */
  readonly fields: Fields
}

/** A texture for tiles that Godot can't take from their own image. It wants an animation's frames side by side. */
export class PaintedSheet {
  readonly columns: number
  readonly #slots: (Bitmap | undefined)[] = []

  constructor(readonly tile: Size) {
    this.columns = clamp(Math.floor(LARGEST_SIDE / tile.width), 1, MOST_COLUMNS)
  }

  get isFull(): boolean {
    return (
      (Math.ceil(this.#slots.length / this.columns) + 1) * this.tile.height > LARGEST_SIDE &&
      this.#slots.length > 0
    )
  }

  /** Gives the place of the first. Frames that need more than a row begin one. */
  add(frames: readonly Bitmap[]): Point {
    const { columns } = this
    const column = this.#slots.length % columns
    if (column > 0 && column + frames.length > columns) this.#slots.length += columns - column
    const first = this.#slots.length
    this.#slots.push(...frames)
    return { x: first % columns, y: Math.floor(first / columns) }
  }

  paint(): Bitmap {
    const { columns, tile } = this
    const count = this.#slots.length
    const sheet = createBitmap(
      Math.min(count, columns) * tile.width,
      Math.ceil(count / columns) * tile.height,
    )
    this.#slots.forEach((frame, i) => {
      const corner = Math.floor(i / columns) * tile.height * sheet.width + (i % columns) * tile.width
      for (let y = 0; frame && y < tile.height; y++)
        sheet.pixels.set(
          frame.pixels.subarray(y * tile.width, (y + 1) * tile.width),
          corner + y * sheet.width,
        )
    })
    return sheet
  }
}
