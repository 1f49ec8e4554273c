import { useSyncExternalStore } from 'react'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf, useCameras } from '../state/cameras'
import { useDocuments } from '../state/documents'
import { useDraft } from '../state/gesture'
import type { Pane } from '../state/pane'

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
