import type { Editor } from '../Editor'
import type { Command, CommandId } from './command'

const MENU_ORDER = ['File', 'Edit', 'Tools', 'Layer', 'Object', 'Level', 'View', 'Play', 'Help']

export interface CommandMenu {
  readonly title: string
  readonly sections: readonly (readonly Command<CommandId>[])[]
}

/** Every command, the unlisted ones too, menu by menu. */
export function commandsInMenuOrder(editor: Editor): Command<CommandId>[] {
  return MENU_ORDER.flatMap((title) => editor.commands.all.filter(({ menu }) => menu === title))
}

/** The listed commands by menu and section, in the order of their lists. */
export function commandMenus(editor: Editor): CommandMenu[] {
  return MENU_ORDER.flatMap((title) => {
    const commands = editor.commands.all.filter(
      ({ menu, unlisted, needsProject }) =>
        menu === title && !unlisted && (!needsProject || editor.project.document),
    )
    const sections = [...new Set(commands.map(({ section }) => section))].map((name) =>
      commands.filter(({ section }) => section === name),
    )
    return sections.length > 0 ? [{ title, sections }] : []
  })
}
