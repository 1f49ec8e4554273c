import { create } from 'zustand'
import { activeDocument, currentLevel, useActiveDocument } from '../editor/documents/documents'
import { layerRows, type Folds, type Row } from './layerRows'

interface LayerList {
  /** By document. */
  readonly folds: ReadonlyMap<string, Folds>
  /** The id of a row. */
  readonly renaming: string | null
  readonly settingsOpen: boolean
}

const NO_FOLDS: Folds = new Map()

export const useLayerList = create<LayerList>(() => ({
  folds: new Map(),
  renaming: null,
  settingsOpen: false,
}))

export function useFolds(): Folds {
  const documentId = useActiveDocument(({ id }) => id)
  return useLayerList(({ folds }) => folds.get(documentId) ?? NO_FOLDS)
}

export function currentFolds(): Folds {
  return useLayerList.getState().folds.get(activeDocument().id) ?? NO_FOLDS
}

export function currentRows(): Row[] {
  return layerRows(currentLevel(), currentFolds())
}

export function setUnfolded({ id }: { readonly id: number }, unfolded: boolean): void {
  if (currentFolds().get(id) === unfolded) return
  const own = new Map(currentFolds()).set(id, unfolded)
  useLayerList.setState(({ folds }) => ({ folds: new Map(folds).set(activeDocument().id, own) }))
}
