import type { MenuEntry } from '../../widgets/MenuItems'
import type { Editor } from '../Editor'
import type { CommandId } from './command'

/** Rows for a menu from lists of command ids, with a line between one list and the next. */
export function commandSections(editor: Editor, ...sections: (readonly CommandId[])[]): MenuEntry[] {
  return sections.flatMap((ids): MenuEntry[] => ['separator', ...editor.commands.items(...ids)]).slice(1)
}
