import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'

export function tabIndexOf(editor: Editor, id: string): number {
  return editor.documents.state.documents.findIndex((document) => document.id === id)
}

/** Makes an open level the tab at `index`. */
export function moveTab(editor: Editor, id: string, index: number): void {
  const from = tabIndexOf(editor, id)
  if (from < 0 || from === index) return
  editor.set(documentsState, ({ documents }) => ({
    documents: documents.toSpliced(from, 1).toSpliced(index, 0, documents[from]!),
  }))
}
