import { basename } from 'pathe'
import { modulo } from '../../../shared/level/geometry'
import type { Editor } from '../Editor'
import { leaveHome } from '../home'
import { projectState } from '../project/projectDocument'
import type { LevelDocument } from './levelDocument'

export function documentTitle({ file, level }: LevelDocument): string {
  return file ? basename(file.path) : level.name || 'Untitled'
}

export function showDocument(editor: Editor, id: string): void {
  leaveHome(editor)
  editor.set(projectState, { isInFront: false })
  editor.documents.activate(id)
}

export function showNextDocument(editor: Editor, direction: 1 | -1): void {
  const { documents, activeId } = editor.documents.state
  const index = documents.findIndex(({ id }) => id === activeId)
  showDocument(editor, documents[modulo(index + direction, documents.length)]!.id)
}
