import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditorState } from '../editor/useEditor'
import { layerRows, type Folds, type Row } from './layerRows'

interface LayerList {
  /** By document. */
  readonly folds: ReadonlyMap<string, Folds>
  /** The id of a row. */
  readonly renaming: string | null
  readonly settingsOpen: boolean
}

const NO_FOLDS: Folds = new Map()

export const layerListState = defineState<LayerList>(() => ({
  folds: new Map(),
  renaming: null,
  settingsOpen: false,
}))

export function useFolds(): Folds {
  const documentId = useActiveDocument(({ id }) => id)
  return useEditorState(layerListState, ({ folds }) => folds.get(documentId) ?? NO_FOLDS)
}

function currentFolds(editor: Editor): Folds {
  return editor.get(layerListState).folds.get(editor.document.id) ?? NO_FOLDS
}

export function currentRows(editor: Editor): Row[] {
  return layerRows(editor.level, currentFolds(editor))
}

export function setUnfolded(editor: Editor, { id }: { readonly id: number }, unfolded: boolean): void {
  if (currentFolds(editor).get(id) === unfolded) return
  const own = new Map(currentFolds(editor)).set(id, unfolded)
  editor.set(layerListState, ({ folds }) => ({ folds: new Map(folds).set(editor.document.id, own) }))
}
