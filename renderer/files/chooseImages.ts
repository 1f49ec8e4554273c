import { dirname } from 'pathe'
import { InputError } from '../../shared/InputError'
import type { ImageRef } from '../../shared/level/tileset'
import { chooseFilesToOpen } from '../bridge/chooseFiles'
import type { Editor } from '../editor/Editor'
import { formatHost } from './worker/formatHost'

export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'aseprite', 'ase']

export function levelFolder(editor: Editor): string | undefined {
  const { file } = editor.document
  return file ? dirname(file.path) : undefined
}

export async function imageAt(path: string): Promise<ImageRef | null> {
  const size = await formatHost.imageSize(path)
  return size && { path, width: size.width, height: size.height }
}

export function notAnImage(path: string): InputError {
  return InputError.inFile(
    path,
    'this isn’t an image that Belfry can read. Use PNG, JPEG, GIF, WebP, BMP or Aseprite',
  )
}

/** In the order of their names, with frame 2 before frame 10. */
export function imagesAt(paths: readonly string[]): Promise<ImageRef[]> {
  return Promise.all(
    paths.toSorted(new Intl.Collator('en', { numeric: true }).compare).map(async (path) => {
      const image = await imageAt(path)
      if (!image) throw notAnImage(path)
      return image
    }),
  )
}

/** Empty if the user cancels. */
export async function chooseImages(editor: Editor, title: string, multiple = false): Promise<ImageRef[]> {
  const filters = [{ name: 'Images', extensions: IMAGE_EXTENSIONS }]
  return imagesAt(await chooseFilesToOpen({ title, filters, multiple, folder: levelFolder(editor) }))
}
