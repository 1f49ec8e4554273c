import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import type { CommandId } from '../editor/commands/command'
import { commandSections } from '../editor/commands/commandSections'
import type { Editor } from '../editor/Editor'
import { playEffectsState } from '../editor/playEffects'
import { pointerState } from '../editor/pointer'
import { useEditor } from '../editor/useEditor'
import { PointMenu } from '../widgets/Menu'
import type { MenuEntry } from '../widgets/MenuItems'
import { selectedLinker } from './links/pointAtLinks'
import { objectWorkState, selectedIds, selectedPolygon } from './objectWork'

type NameOf<Id> = Id extends `objects.${infer Name}` ? Name : never

function objectSections(editor: Editor, ...sections: NameOf<CommandId>[][]): MenuEntry[] {
  return commandSections(editor, ...sections.map((ids) => ids.map((id) => `objects.${id}` as const)))
}

/** What a right-click offers, on the level and in the layer list. */
export function objectMenuItems(editor: Editor): MenuEntry[] {
  if (selectedIds(editor).length === 0)
    return objectSections(editor, ['paste', 'pasteInPlace'], ['selectAll', 'find'])
  return objectSections(
    editor,
    ...(selectedLinker(editor) === undefined ? [] : [['link' as const]]),
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    [
      ...(selectedPolygon(editor) ? (['editPoints'] as const) : []),
      'flipX',
      'flipY',
      'clockwise',
      'anticlockwise',
    ],
    ['raise', 'lower', 'top', 'bottom', 'moveToLayer'],
  )
}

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
