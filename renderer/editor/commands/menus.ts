import type { Command } from './command'
import { listCommands } from './registry'

const MENU_ORDER = ['File', 'Edit', 'Tools', 'Layer', 'Object', 'Level', 'View', 'Play', 'Help']

export interface CommandMenu {
  readonly title: string
  readonly sections: readonly (readonly Command[])[]
}

/** Every command, the unlisted ones too, menu by menu. */
export function commandsInMenuOrder(): Command[] {
  return MENU_ORDER.flatMap((title) => listCommands().filter(({ menu }) => menu === title))
}

/** The listed commands by menu and section, in the order of their lists. */
export function commandMenus(): CommandMenu[] {
  return MENU_ORDER.flatMap((title) => {
    const commands = listCommands().filter(({ menu, unlisted }) => menu === title && !unlisted)
    const sections = [...new Set(commands.map(({ section }) => section))].map((name) =>
      commands.filter(({ section }) => section === name),
    )
    return sections.length > 0 ? [{ title, sections }] : []
  })
}
