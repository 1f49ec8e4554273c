import { House, Keyboard, Search } from 'lucide-react'
import { CommandPalette } from '../dialogs/help/CommandPalette'
import type { PaletteEntry } from '../dialogs/help/paletteEntries'
import { ShortcutSheet } from '../dialogs/help/ShortcutSheet'
import { nextHint, toggleHints } from '../shell/hints/hints'
import { toggleHome, useHome } from '../shell/home/home'
import { openDialog } from '../widgets/dialogs'
import type { Command } from './command'

async function openPalette(): Promise<void> {
  const chosen = await openDialog<PaletteEntry>(CommandPalette)
  await chosen?.run()
}

export const helpCommands: readonly Command[] = [
  {
    id: 'help.palette',
    title: 'Command palette…',
    menu: 'Help',
    section: 'find',
    icon: Search,
    shortcuts: ['Mod+K', 'Mod+Shift+P'],
    run: openPalette,
  },
  {
    id: 'help.shortcuts',
    title: 'Keyboard shortcuts…',
    menu: 'Help',
    section: 'find',
    icon: Keyboard,
    shortcuts: ['?', 'F1'],
    run: () => openDialog(ShortcutSheet),
  },
  {
    id: 'help.home',
    title: 'Welcome screen',
    menu: 'Help',
    section: 'start',
    icon: House,
    checked: () => useHome.getState().shown,
    run: toggleHome,
  },
  {
    id: 'help.hints',
    title: 'Show hints',
    menu: 'Help',
    section: 'start',
    checked: () => nextHint() !== undefined,
    run: toggleHints,
  },
]
