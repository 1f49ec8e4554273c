import { basename } from 'pathe'
import { modulo } from '../../../shared/level/geometry'
import { leaveHome } from '../home'
import { activateDocument, useDocuments } from './documents'
import type { LevelDocument } from './levelDocument'

export function documentTitle({ file, level }: LevelDocument): string {
  return file ? basename(file.path) : level.name || 'Untitled'
}

export function showDocument(id: string): void {
  leaveHome()
  activateDocument(id)
}

export function showNextDocument(direction: 1 | -1): void {
  const { documents, activeId } = useDocuments.getState()
  const index = documents.findIndex(({ id }) => id === activeId)
  showDocument(documents[modulo(index + direction, documents.length)]!.id)
}
