import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import { playEffectsState } from '../editor/playEffects'
import { pointerState } from '../editor/pointer'
import { useEditor } from '../editor/useEditor'
import { PointMenu } from '../widgets/PointMenu'
import { objectMenuItems } from './objectMenu'
import { objectWorkState } from './objectWork'

/** Goes round the panes. With an object tool in hand, a right-click or the Menu key brings the objects' menu. */
export function ObjectMenuArea(props: ComponentProps<'div'>): ReactNode {
  const editor = useEditor()
  const [at, setAt] = useState<Point | null>(null)

  function open(event: MouseEvent): void {
    const { usedRightClick } = editor.get(objectWorkState)
    editor.set(objectWorkState, { usedRightClick: false })
    if (usedRightClick || !editor.tools.isFrom('objects') || editor.get(playEffectsState).playing) return
    event.preventDefault()
    editor.set(objectWorkState, { menuCell: editor.get(pointerState).hovered })
    setAt({ x: event.clientX, y: event.clientY })
  }

  function close(): void {
    editor.set(objectWorkState, { menuCell: null })
    setAt(null)
  }

  return (
    <>
      <div {...props} onContextMenu={open} />
      {at && (
        <PointMenu
          key={`${at.x} ${at.y}`}
          label="Objects"
          at={at}
          items={() => objectMenuItems(editor)}
          onClose={close}
        />
      )}
    </>
  )
}
