import { basename, dirname } from 'pathe'
import { imagePathsOf, loadImage } from '../../shared/draw/loadImages'
import { addCollectionImages, createCollection } from '../../shared/edit/tilesets/collections'
import { findMovedImages, relocateImages } from '../../shared/edit/tilesets/relocateImages'
import { imageProblem, withSheetFile } from '../../shared/edit/tilesets/sheets'
import { InputError } from '../../shared/InputError'
import type { ImageRef, Tileset } from '../../shared/level/tileset'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { chooseImages, imageAt, notAnImage } from '../files/chooseImages'
import { formatHost } from '../files/worker/formatHost'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { AddSheetDialog } from './editing/AddSheetDialog'
import { commitNewTileset, editTileset } from './editTileset'

export async function addSheetFrom(image: ImageRef): Promise<void> {
  const problem = imageProblem(image)
  if (problem) throw InputError.inFile(image.path, problem)
  const bitmap = await loadImage(image.path, formatHost)
  if (!bitmap) throw notAnImage(image.path)
  await openDialog(AddSheetDialog, { path: image.path, bitmap })
}

export async function addSheet(editor: Editor): Promise<void> {
  const [image] = await chooseImages(editor, 'Choose a tile sheet')
  if (image) await addSheetFrom(image)
}

/** Named after the folder that its images are in. */
export function addCollectionFrom(editor: Editor, images: readonly ImageRef[]): void {
  if (images[0])
    commitNewTileset(editor, createCollection(basename(dirname(images[0].path)) || 'Images', images))
}

export async function addCollection(editor: Editor): Promise<void> {
  addCollectionFrom(editor, await chooseImages(editor, 'Choose the collection’s images', true))
}

export async function addImages(editor: Editor, tileset: Tileset): Promise<void> {
  const images = await chooseImages(editor, `Add images to ${tileset.name}`, true)
  editTileset(editor, 'Add images', tileset, (collection) => addCollectionImages(collection, images))
}

export async function replaceImage(editor: Editor, tileset: Tileset): Promise<void> {
  const [image] = await chooseImages(editor, `Replace the image of ${tileset.name}`)
  if (image) editTileset(editor, 'Replace image', tileset, (sheet) => withSheetFile(sheet, image))
}

export function missingImagePaths(editor: Editor): string[] {
  const { missing } = editor.get(imagesState)
  return missing.size === 0 ? [] : [...imagePathsOf(editor.level)].filter((path) => missing.has(path))
}

/** Asks where one missing image went, and looks there for the level's other missing images too. */
export async function relocateImage(editor: Editor, path: string): Promise<void> {
  const [image] = await chooseImages(
    editor,
    path.startsWith('data:') ? 'Choose an image' : `Find ${basename(path)}`,
  )
  if (!image) return
  const moves = await findMovedImages(missingImagePaths(editor), path, image, imageAt)
  editor.edit('Relocate images', (level) => relocateImages(level, moves))
  if (moves.size > 1) notify(`Found ${moves.size} missing images.`, { kind: 'success' })
}
