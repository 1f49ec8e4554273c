import { extname } from 'pathe'
import type { Editor } from '../editor/Editor'
import { IMAGE_EXTENSIONS, imagesAt } from '../files/chooseImages'
import { addCollectionFrom, addSheetFrom } from './imageActions'
import { addTilesetFrom } from './tilesetFileActions'

const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase()

export function isImagePath(path: string): boolean {
  return IMAGE_EXTENSIONS.includes(extensionOf(path))
}

export function isTilesetPath(path: string): boolean {
  return isImagePath(path) || ['tsx', 'tsj'].includes(extensionOf(path))
}

/** For files dropped on the window: one image is a sheet, several are a collection. */
export async function addTilesetFiles(editor: Editor, paths: readonly string[]): Promise<void> {
  for (const path of paths.filter((path) => !isImagePath(path))) await addTilesetFrom(editor, path)
  const images = await imagesAt(paths.filter(isImagePath))
  if (images.length === 1) await addSheetFrom(images[0]!)
  else addCollectionFrom(editor, images)
}
