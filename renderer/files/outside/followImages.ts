import { AVATAR_IMAGE } from '../../../shared/draw/avatarFrames'
import { imagePathsOf, pixelsOfImage } from '../../../shared/draw/loadImages'
import { basename } from '../../../shared/paths'
import { watchFiles } from '../../bridge/watchFiles'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { imagesState } from '../../editor/images'
import { clearNotices, notify } from '../../widgets/notify'
import { formatHost } from '../worker/formatHost'

function reportDamage(path: string): void {
  const name = path.startsWith('data:') ? 'An image stored in the level' : basename(path)
  notify(`${name} is cut short or damaged, so it can’t be drawn`, { kind: 'warning', subject: path })
}

/** Keeps the editor's images in step with the open levels and with the files on disk. */
export function followImages(editor: Editor): void {
  /** The images that open levels use. */
  let followed = new Set<string>()
  const watch = watchFiles((path) => void load([path], false))
  const lastRequest = new Map<string, symbol>()
  let firstLoads = 0

  async function load(paths: readonly string[], isFirst: boolean): Promise<void> {
    const request = Symbol('request')
    for (const path of paths) lastRequest.set(path, request)
    if (isFirst && firstLoads++ === 0) editor.set(imagesState, { loading: true })
    const bitmaps = await Promise.all(paths.map((path) => pixelsOfImage(path, formatHost)))
    if (isFirst) firstLoads--
    const images = new Map([...editor.get(imagesState).images].filter(([path]) => followed.has(path)))
    const missing = new Set(editor.get(imagesState).missing)
    const sizes = new Map(editor.documents.state.imageSizes)
    paths.forEach((path, i) => {
      const bitmap = bitmaps[i]!
      if (lastRequest.get(path) !== request) return
      if (typeof bitmap === 'string') {
        images.delete(path)
        missing.add(path)
      } else {
        images.set(path, bitmap)
        if (followed.has(path)) sizes.set(path, { width: bitmap.width, height: bitmap.height })
        missing.delete(path)
      }
      if (bitmap === 'damaged' && followed.has(path)) reportDamage(path)
      else clearNotices(path)
    })
    editor.set(imagesState, { images, missing, loading: firstLoads > 0 })
    editor.documents.setImageSizes(sizes)
  }

  function forget(paths: readonly string[]): void {
    for (const path of paths) clearNotices(path)
    editor.documents.setImageSizes(
      new Map([...editor.documents.state.imageSizes].filter(([path]) => followed.has(path))),
    )
  }

  function follow(): void {
    const before = followed
    const used = editor.documents.state.documents.flatMap(({ level }) => [...imagePathsOf(level)])
    followed = new Set([AVATAR_IMAGE, ...used])
    watch([...followed].filter((path) => !/^(belfry|data):/.test(path)))
    const added = [...followed].filter((path) => !before.has(path))
    const dropped = [...before].filter((path) => !followed.has(path))
    if (added.length > 0) void load(added, true)
    if (dropped.length > 0) forget(dropped)
  }

  editor.watch(documentsState, follow)
  follow()
}
