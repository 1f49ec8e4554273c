import { AVATAR_IMAGE } from '../../../shared/draw/avatarFrames'
import type { Bitmap } from '../../../shared/draw/bitmap'
import { imagePathsOf, pixelsOfImage, type ImageFault } from '../../../shared/draw/loadImages'
import { BATCH_SIZE } from '../../../shared/inBatches'
import type { Size } from '../../../shared/level/geometry'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { basename } from '../../../shared/paths'
import { sameItems } from '../../../shared/plainValues'
import { watchFiles } from '../../bridge/watchFiles'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { imagesState } from '../../editor/images'
import { clearNotices, notify } from '../../widgets/notify'
import { formatHost } from '../worker/formatHost'
import { ImageQueue } from './ImageQueue'

function reportDamage(path: string): void {
  const name = path.startsWith('data:') ? 'An image stored in the level' : basename(path)
  notify(`${name} is cut short or damaged, so it can’t be drawn`, { kind: 'warning', subject: path })
}

/** New images make every pane draw afresh, so those that stream in are shown in ever larger lots. */
const WAIT_STEP_MS = 200
const LONGEST_WAIT_MS = 2000

/** All that decides which images a level uses. */
function artOf(level: Level): unknown[] {
  return [level.tilesets, level.towerLook, ...layersOfType(level, 'image').map(({ layer }) => layer.image)]
}

function collectionImagesOf(levels: readonly Level[]): Map<string, Size> {
  const tilesets = levels.flatMap((level) => level.tilesets)
  const tiles = tilesets.flatMap((tileset) => (tileset.sheet ? [] : Object.values(tileset.tiles)))
  const sizes = new Map(tiles.flatMap(({ image }) => (image ? [[image.path, image] as const] : [])))
  for (const { sheet } of tilesets) if (sheet) sizes.delete(sheet.image.path)
  return sizes
}

/** Keeps the editor's images in step with the open levels and with the files on disk. */
export function followImages(editor: Editor): void {
  /** The images that open levels use. */
  let followed = new Set<string>()
  let art: unknown[] | undefined
  const queue = new ImageQueue(editor)
  /** Read, but not yet shown. */
  const arrived = new Map<string, Bitmap | ImageFault>()
  /** Some were added since the last batch was taken, and the level waits for the first of them. */
  let hasNewcomers = false
  let isStreaming = false
  const changed = new Set<string>()
  const watch = watchFiles((path) => {
    changed.add(path)
    void stream()
  })

  async function read(paths: readonly string[]): Promise<void> {
    const bitmaps = await Promise.all(paths.map((path) => pixelsOfImage(path, formatHost)))
    paths.forEach((path, i) => arrived.set(path, bitmaps[i]!))
  }

  function show(): void {
    const before = editor.get(imagesState)
    const blanks = queue.blanks()
    const images = new Map(blanks)
    for (const [path, bitmap] of before.images)
      if (followed.has(path) && !blanks.has(path) && !before.pending.has(path)) images.set(path, bitmap)
    const missing = new Set(before.missing)
    const sizes = new Map(editor.documents.state.imageSizes)
    for (const [path, bitmap] of arrived) {
      if (!followed.has(path) || blanks.has(path)) continue
      if (typeof bitmap === 'string') {
        images.delete(path)
        missing.add(path)
      } else {
        images.set(path, bitmap)
        sizes.set(path, { width: bitmap.width, height: bitmap.height })
        missing.delete(path)
      }
      if (bitmap === 'damaged') reportDamage(path)
      else if (before.missing.has(path)) clearNotices(path)
    }
    arrived.clear()
    editor.set(imagesState, {
      images,
      missing,
      loading: hasNewcomers || queue.holdsUpLevels,
      pending: new Set(blanks.keys()),
      wanted: new Set([...before.wanted].filter((path) => blanks.has(path))),
    })
    editor.documents.setImageSizes(sizes)
  }

  /** One batch at a time, so that of two readings of a file the later is always the one that stays. */
  async function stream(): Promise<void> {
    if (isStreaming) return
    isStreaming = true
    let [shownAt, lots, isDue] = [0, 0, false]
    // A level that has just opened is in front by then.
    await Promise.resolve()
    while (hasNewcomers || !queue.isEmpty || changed.size > 0) {
      const reread = [...changed].slice(0, BATCH_SIZE)
      for (const path of reread) changed.delete(path)
      hasNewcomers = false
      const { paths, isUrgent } = queue.take()
      await read([...reread, ...paths])
      const isOnShow = isUrgent || reread.length > 0
      const isLast = (queue.isEmpty && changed.size === 0) || (isDue && !isOnShow)
      const wait = Math.min(LONGEST_WAIT_MS, isOnShow ? lots * WAIT_STEP_MS : Infinity)
      isDue = isOnShow
      if (!isLast && !editor.get(imagesState).loading && performance.now() - shownAt < wait) continue
      show()
      shownAt = performance.now()
      lots = isOnShow ? lots + 1 : 0
      isDue = false
    }
    isStreaming = false
  }

  function forget(paths: readonly string[]): void {
    for (const path of paths) {
      queue.delete(path)
      clearNotices(path)
    }
    editor.documents.setImageSizes(
      new Map([...editor.documents.state.imageSizes].filter(([path]) => followed.has(path))),
    )
  }

  function follow(): void {
    const levels = editor.documents.state.documents.map(({ level }) => level)
    const [before, artBefore] = [followed, art]
    art = levels.flatMap(artOf)
    if (artBefore && sameItems(art, artBefore)) return
    followed = new Set([AVATAR_IMAGE, ...levels.flatMap((level) => [...imagePathsOf(level)])])
    watch([...followed].filter((path) => !/^(belfry|data):/.test(path)))
    const added = [...followed].filter((path) => !before.has(path))
    const dropped = [...before].filter((path) => !followed.has(path))
    if (added.length > 0) {
      const sizes = collectionImagesOf(levels)
      for (const path of added) queue.add(path, sizes.get(path) ?? null)
      hasNewcomers = true
      editor.set(imagesState, { loading: true })
      void stream()
    }
    if (dropped.length > 0) forget(dropped)
  }

  editor.watch(documentsState, follow)
  follow()
}
