import { basename, dirname } from 'pathe'
import { imagePathsOf } from '../../shared/draw/loadImages'
import type { Level } from '../../shared/level/level'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { notify, withdrawDetails } from '../widgets/notify'
import { isLost } from './tilesets/tilesetLinks'

function missingFiles(editor: Editor, level: Level): string[] {
  const { missing } = editor.get(imagesState)
  return [
    ...level.tilesets.flatMap((tileset) => (tileset.file && isLost(editor, tileset) ? [tileset.file] : [])),
    ...[...imagePathsOf(level)].filter((path) => missing.has(path)),
  ]
}

/** A warning about a missing file goes once that is found, and all of them go with their tab. */
export function showOpeningWarnings(
  editor: Editor,
  id: string,
  path: string,
  warnings: readonly string[],
): void {
  if (warnings.length === 0) return
  const shorten = (text: string): string => text.replaceAll(`${dirname(path)}/`, '')
  const dismiss = notify(`${basename(path)} opened with warnings`, {
    kind: 'warning',
    details: warnings.map(shorten),
    subject: path,
  })
  let missing: readonly string[] = []

  function follow(): void {
    const document = editor.documents.find(id)
    if (!document) {
      for (const stop of watches) stop()
      return dismiss()
    }
    const still = new Set(missingFiles(editor, document.level))
    const found = missing.filter((file) => !still.has(file))
    missing = [...still]
    const outdated = warnings.filter((warning) => found.some((file) => warning.includes(file)))
    if (outdated.length > 0) withdrawDetails(path, outdated.map(shorten))
  }

  const watches = [editor.watch(documentsState, follow), editor.watch(imagesState, follow)]
  follow()
}
