import { useDocuments } from '../editor/documents/documents'

export function tabIndexOf(id: string): number {
  return useDocuments.getState().documents.findIndex((document) => document.id === id)
}

/** Makes an open level the tab at `index`. */
export function moveTab(id: string, index: number): void {
  const from = tabIndexOf(id)
  if (from < 0 || from === index) return
  useDocuments.setState(({ documents }) => ({
    documents: documents.toSpliced(from, 1).toSpliced(index, 0, documents[from]!),
  }))
}
