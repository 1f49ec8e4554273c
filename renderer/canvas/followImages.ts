import { AVATAR_IMAGE } from '../../shared/draw/avatarFrames'
import { imagePathsOf, pixelsOfImage } from '../../shared/draw/loadImages'
import { presentLevel } from '../../shared/level/history'
import type { Level } from '../../shared/level/level'
import { withSheetImage } from '../../shared/level/sheetIds'
import { basename } from '../../shared/paths'
import { watchFile } from '../bridge/watchFile'
import { formatHost } from '../files/formatHost'
import { commitLevel, useDocuments } from '../state/documents'
import { useImages } from '../state/images'
import { clearNotices, notify } from '../widgets/notify'

/** The way to stop watching each image that an open level uses. */
const followed = new Map<string, () => void>()
const lastRequest = new Map<string, symbol>()
const fittedDocuments = new Set<string>()
let firstLoads = 0

/** A sheet that has another size on disk gets its new columns and rows, with every painted tile kept. */
function withSheetsAsLoaded(level: Level): Level {
  const { images } = useImages.getState()
  const tilesets = level.tilesets.map((tileset) => {
    const { sheet } = tileset
    const bitmap = sheet && images.get(sheet.image.path)
    if (!sheet || !bitmap || (bitmap.width === sheet.image.width && bitmap.height === sheet.image.height))
      return tileset
    return withSheetImage(
      { ...tileset, sheet },
      { ...sheet.image, width: bitmap.width, height: bitmap.height },
    )
  })
  return tilesets.every((tileset, i) => tileset === level.tilesets[i]) ? level : { ...level, tilesets }
}

function fitSheets(id: string, level: Level): void {
  const fitted = withSheetsAsLoaded(level)
  if (fitted !== level) commitLevel('Sheet changed size', fitted, id)
}

function reportDamage(path: string): void {
  const name = path.startsWith('data:') ? 'An image stored in the level' : basename(path)
  notify(`${name} is cut short or damaged, so it can’t be drawn`, { kind: 'warning', subject: path })
}

async function load(paths: readonly string[], isFirst: boolean): Promise<void> {
  const request = Symbol('request')
  for (const path of paths) lastRequest.set(path, request)
  if (isFirst && firstLoads++ === 0) useImages.setState({ loading: true })
  const bitmaps = await Promise.all(paths.map((path) => pixelsOfImage(path, formatHost)))
  if (isFirst) firstLoads--
  const images = new Map([...useImages.getState().images].filter(([path]) => followed.has(path)))
  const missing = new Set(useImages.getState().missing)
  paths.forEach((path, i) => {
    const bitmap = bitmaps[i]!
    if (lastRequest.get(path) !== request) return
    if (typeof bitmap === 'string') {
      images.delete(path)
      missing.add(path)
    } else {
      images.set(path, bitmap)
      missing.delete(path)
    }
    if (bitmap === 'damaged' && followed.has(path)) reportDamage(path)
    else clearNotices(path)
  })
  useImages.setState({ images, missing, loading: firstLoads > 0 })
  for (const { id, history } of useDocuments.getState().documents) fitSheets(id, presentLevel(history))
}

function follow(): void {
  const { documents } = useDocuments.getState()
  const wanted = new Set([AVATAR_IMAGE])
  for (const level of documents.map(({ history }) => presentLevel(history))) {
    for (const path of imagePathsOf(level)) wanted.add(path)
  }
  for (const [path, stop] of followed) {
    if (wanted.has(path)) continue
    stop()
    followed.delete(path)
    clearNotices(path)
  }
  const added = [...wanted].filter((path) => !followed.has(path))
  for (const path of added) {
    const isFile = !/^(belfry|data):/.test(path)
    followed.set(path, isFile ? watchFile(path, () => void load([path], false)) : () => {})
  }
  if (added.length > 0) void load(added, true)
  for (const { id, history } of documents.filter((document) => !fittedDocuments.has(document.id))) {
    fittedDocuments.add(id)
    if (added.length === 0) queueMicrotask(() => fitSheets(id, presentLevel(history)))
  }
}

/** Keeps `useImages` in step with the open levels and with the files on disk. */
export function followImages(): void {
  useDocuments.subscribe(follow)
  follow()
}
