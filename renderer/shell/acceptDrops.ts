import { join } from 'pathe'
import { InputError } from '../../shared/InputError'
import { LIMITS } from '../../shared/level/limits'
import { bridge, droppedPath, session } from '../bridge/bridge'
import type { Editor } from '../editor/Editor'
import { levelFolder } from '../files/chooseImages'
import { openFile, openSource } from '../files/openFile'
import { addTilesetFiles, isImagePath, isTilesetPath } from '../tilesets/addTilesetFiles'
import { isDialogOpen } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { reportError } from '../widgets/reportError'

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) {
    throw InputError.inFile(file.name, `the file is over the limit of ${LIMITS.fileBytes / 1e6} MB`)
  }
  return new Uint8Array(await file.arrayBuffer())
}

/** A browser doesn't tell where a dropped file lies, so an image is copied beside the level. */
async function tilesetPathOf(editor: Editor, file: File): Promise<string> {
  const path = await droppedPath(file)
  if (path) return path
  if (!isImagePath(file.name)) {
    throw InputError.inFile(
      file.name,
      "a browser doesn't say where a dropped tileset lies; add it from the Tiles panel",
    )
  }
  return bridge.importImage({ name: file.name, bytes: await bytesOf(file), folder: levelFolder(editor) })
}

async function openDropped(editor: Editor, file: File): Promise<void> {
  const path = await droppedPath(file)
  if (path) return openFile(editor, path)
  await openSource(
    editor,
    { path: join(session().roots[0] ?? '/', file.name), bytes: await bytesOf(file) },
    null,
  )
  notify(
    `This is a copy of ${file.name}, since a browser doesn't say where a dropped file lies. Use Open to edit the file itself.`,
  )
}

async function takeFiles(editor: Editor, files: readonly File[]): Promise<void> {
  for (const file of files.filter(({ name }) => !isTilesetPath(name)))
    await openDropped(editor, file).catch(reportError)
  const paths = await Promise.all(
    files.filter(({ name }) => isTilesetPath(name)).map((file) => tilesetPathOf(editor, file)),
  )
  if (paths.length > 0) await addTilesetFiles(editor, paths)
}

/** A level dropped on the window opens; images and tilesets join the open level. */
export function acceptDrops(editor: Editor): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false
  function offer(event: DragEvent): void {
    if (!hasFiles(event)) return
    event.preventDefault()
    event.dataTransfer!.dropEffect = isDialogOpen() ? 'none' : 'copy'
  }
  function take(event: DragEvent): void {
    if (!hasFiles(event)) return
    event.preventDefault()
    event.stopPropagation()
    if (!isDialogOpen()) takeFiles(editor, [...event.dataTransfer!.files]).catch(reportError)
  }
  // Captured, since a tree's rows keep drags to themselves.
  window.addEventListener('dragover', offer, { capture: true })
  window.addEventListener('drop', take, { capture: true })
}
