import { artInSight } from '../../../shared/draw/artInSight'
import type { Bitmap } from '../../../shared/draw/bitmap'
import { BATCH_SIZE } from '../../../shared/inBatches'
import type { Size } from '../../../shared/level/geometry'
import { sameItems } from '../../../shared/plainValues'
import { camerasState, paneOf } from '../../editor/cameras'
import type { Editor } from '../../editor/Editor'
import { imagesState } from '../../editor/images'
import { panesState } from '../../editor/panes'
import { imagesInSight } from './imagesInSight'

/** A faint grey, multiplied by its alpha. */
const BLANK_PIXEL = 0x60303030

/** The images that have yet to be read, handed out in the order in which they will be missed. */
export class ImageQueue {
  /** A collection's have their sizes. The rest are few, and the level isn't drawn without them. */
  readonly #waiting = new Map<string, Size | null>()
  #blank = new Uint32Array(0)
  #sight: { inputs: unknown[]; paths: string[] } | undefined
  #used: { tilesets: unknown; paths: string[] } | undefined

  constructor(private readonly editor: Editor) {}

  get isEmpty(): boolean {
    return this.#waiting.size === 0
  }

  get holdsUpLevels(): boolean {
    return [...this.#waiting.values()].includes(null)
  }

  add(path: string, size: Size | null): void {
    this.#waiting.set(path, size)
  }

  delete(path: string): void {
    this.#waiting.delete(path)
  }

  /** What to draw for each image that is waiting. They share their pixels, so they cost next to nothing. */
  blanks(): Map<string, Bitmap> {
    const blanks = new Map<string, Bitmap>()
    const bySize = new Map<string, Bitmap>()
    for (const [path, size] of this.#waiting) {
      if (!size) continue
      const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)]
      const key = `${width} ${height}`
      if (this.#blank.length < width * height) this.#blank = new Uint32Array(width * height).fill(BLANK_PIXEL)
      if (!bySize.has(key))
        bySize.set(key, { width, height, pixels: this.#blank.subarray(0, width * height) })
      blanks.set(path, bySize.get(key)!)
    }
    if (this.isEmpty) this.#blank = new Uint32Array(0)
    return blanks
  }

  /** The next batch. It `isUrgent` if some of it is on show. */
  take(): { paths: string[]; isUrgent: boolean } {
    const paths: string[] = []
    const takeFrom = (candidates: Iterable<string>, most = BATCH_SIZE): void => {
      for (const path of candidates) {
        if (paths.length >= most) return
        if (this.#waiting.delete(path)) paths.push(path)
      }
    }
    if (this.#waiting.size > BATCH_SIZE) {
      takeFrom([...this.#waiting].flatMap(([path, size]) => (size ? [] : path)))
      const { wanted } = this.editor.get(imagesState)
      takeFrom([...wanted].toReversed(), BATCH_SIZE / 2)
      takeFrom(this.#inSight())
      takeFrom(wanted)
    }
    const isUrgent = paths.length > 0
    if (this.#waiting.size > BATCH_SIZE && paths.length < BATCH_SIZE) takeFrom(this.#inLevel())
    takeFrom(this.#waiting.keys())
    return { paths, isUrgent }
  }

  #inSight(): string[] {
    const { editor } = this
    const [level, panes] = [editor.shownLevel, editor.get(panesState)]
    const inputs = [level, panes, editor.get(camerasState)]
    if (!this.#sight || !sameItems(this.#sight.inputs, inputs))
      this.#sight = { inputs, paths: imagesInSight(level, paneOf(editor, panes.active)) }
    return this.#sight.paths
  }

  /** Looks at every cell, so it isn't redone for each edit. */
  #inLevel(): string[] {
    const level = this.editor.shownLevel
    if (this.#used?.tilesets !== level.tilesets) {
      const paths = artInSight(level).flatMap(({ parts }) => parts.map(({ image }) => image.path))
      this.#used = { tilesets: level.tilesets, paths }
    }
    return this.#used.paths
  }
}
