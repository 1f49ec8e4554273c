import { useCallback, useSyncExternalStore } from 'react'
import type { ViewId } from '../../shared/views/viewId'
import { camerasState, paneOf } from '../editor/cameras'
import { cutawayState } from '../editor/cutaway'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import type { Pane } from '../editor/pane'
import { useEditor } from '../editor/useEditor'

function subscribe(editor: Editor, onChange: () => void): () => void {
  const stops = [
    editor.watch(camerasState, onChange),
    editor.watch(documentsState, onChange),
    editor.watch(draftState, onChange),
    editor.watch(cutawayState, onChange),
  ]
  return () => stops.forEach((stop) => stop())
}

export function usePane<T>(viewId: ViewId, select: (pane: Pane) => T): T {
  const editor = useEditor()
  return useSyncExternalStore(
    useCallback((onChange) => subscribe(editor, onChange), [editor]),
    () => select(paneOf(editor, viewId)),
  )
}
