import type { Command } from './command'
import { listCommands } from './registry'

const MENU_ORDER = ['File', 'Edit', 'Tools', 'Layer', 'Object', 'Level', 'View', 'Play', 'Help']

export interface CommandMenu {
  readonly title: string
  readonly sections: readonly (readonly Command[])[]
}

/** Every command by menu and section, in the order of their lists. */
export function commandMenus(): CommandMenu[] {
  return MENU_ORDER.flatMap((title) => {
    const commands = listCommands().filter(({ menu }) => menu === title)
    const sections = [...new Set(commands.map(({ section }) => section))].map((name) =>
      commands.filter(({ section }) => section === name),
    )
    return sections.length > 0 ? [{ title, sections }] : []
  })
}
