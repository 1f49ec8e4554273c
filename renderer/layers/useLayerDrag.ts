import { useRef, useState, type DOMAttributes, type DragEvent } from 'react'
import { canMoveLayer } from '../../shared/edit/layers/moveLayer'
import { useEditor } from '../editor/useEditor'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { moveAndChoose } from './layerActions'
import type { Drop } from './layerDrop'

/** Reordering by drag: the handlers for the list, and the drop to mark. */
export function useLayerDrag(
  layerIdUnder: (event: DragEvent) => number | undefined,
  dropUnder: (event: DragEvent) => Drop,
): [Drop | null, DOMAttributes<HTMLElement>] {
  const editor = useEditor()
  const [drop, setDrop] = useState<Drop | null>(null)
  const draggedId = useRef<number | null>(null)

  function offerDrop(event: DragEvent): void {
    if (draggedId.current === null) return
    const wanted = dropUnder(event)
    const allowed = canMoveLayer(editor.level, draggedId.current, wanted.place)
    if (allowed) event.preventDefault()
    setDrop(allowed ? wanted : null)
  }

  function endDrag(): void {
    draggedId.current = null
    setDrop(null)
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onDragStart(event) {
      draggedId.current = layerIdUnder(event) ?? null
      event.dataTransfer.effectAllowed = 'move'
      event.dataTransfer.setData('application/x-belfry-layer', String(draggedId.current))
    },
    onDragEnter: offerDrop,
    onDragOver: offerDrop,
    onDragLeave(event) {
      if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setDrop(null)
    },
    onDrop(event) {
      if (draggedId.current === null) return
      event.preventDefault()
      try {
        moveAndChoose(editor, draggedId.current, dropUnder(event).place)
      } catch (error) {
        reportError(error, LAST_EDIT)
      }
      endDrag()
    },
    onDragEnd: endDrag,
  }
  return [drop, handlers]
}
