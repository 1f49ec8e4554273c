import { useRef, useState, type DOMAttributes, type DragEvent } from 'react'
import { useEditor } from '../editor/useEditor'
import { moveTab, tabIndexOf } from './moveTab'

/** How many of the strip's tabs have their middle to the left of the pointer. */
function gapUnder({ currentTarget, clientX }: DragEvent): number {
  return [...currentTarget.querySelectorAll('[data-tab]')]
    .map((tab) => tab.getBoundingClientRect())
    .filter(({ left, width }) => left + width / 2 < clientX).length
}

/** Reordering by drag: the gap between tabs to mark, and the handlers for the bar. */
export function useTabDrag(): [number | null, DOMAttributes<HTMLElement>] {
  const editor = useEditor()
  const [gap, setGap] = useState<number | null>(null)
  const draggedId = useRef<string | undefined>(undefined)

  function offerDrop(event: DragEvent): void {
    if (!draggedId.current) return
    event.preventDefault()
    setGap(gapUnder(event))
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onDragStart({ target, dataTransfer }) {
      draggedId.current = (target as HTMLElement).dataset.tab
      dataTransfer.effectAllowed = 'move'
      dataTransfer.setData('application/x-belfry-tab', draggedId.current ?? '')
    },
    onDragEnter: offerDrop,
    onDragOver: offerDrop,
    onDragLeave({ currentTarget, relatedTarget }) {
      if (!currentTarget.contains(relatedTarget as Node | null)) setGap(null)
    },
    onDrop(event) {
      const id = draggedId.current
      if (!id) return
      event.preventDefault()
      const to = gapUnder(event)
      moveTab(editor, id, to > tabIndexOf(editor, id) ? to - 1 : to)
    },
    onDragEnd() {
      draggedId.current = undefined
      setGap(null)
    },
  }
  return [gap, handlers]
}
