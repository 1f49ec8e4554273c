import { useSyncExternalStore } from 'react'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf, useCameras } from '../editor/cameras'
import { useDocuments } from '../editor/documents/documents'
import { useDraft } from '../editor/gesture'
import type { Pane } from '../editor/pane'

function subscribe(onChange: () => void): () => void {
  const stops = [
    useCameras.subscribe(onChange),
    useDocuments.subscribe(onChange),
    useDraft.subscribe(onChange),
  ]
  return () => stops.forEach((stop) => stop())
}

export function usePane<T>(viewId: ViewId, select: (pane: Pane) => T): T {
  return useSyncExternalStore(subscribe, () => select(paneOf(viewId)))
}
