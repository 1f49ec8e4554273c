import { modulo } from '../../shared/level/geometry'
import { activateDocument, useDocuments } from '../state/documents'
import { leaveHome } from './home/home'

export function showDocument(id: string): void {
  leaveHome()
  activateDocument(id)
}

export function showNextDocument(direction: 1 | -1): void {
  const { documents, activeId } = useDocuments.getState()
  const index = documents.findIndex(({ id }) => id === activeId)
  showDocument(documents[modulo(index + direction, documents.length)]!.id)
}
