import type { CommandId } from '../editor/commands/command'
import { commandSections } from '../editor/commands/commandSections'
import type { Editor } from '../editor/Editor'
import type { MenuEntry } from '../widgets/MenuItems'
import { selectedIds, selectedPolygon } from './objectWork'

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
