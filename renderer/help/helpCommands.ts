import { BookOpen, House, Info, Keyboard, Search } from 'lucide-react'
import { session } from '../bridge/bridge'
import { defineCommands, inSection, switching } from '../editor/commands/command'
import { homeState } from '../editor/home'
import { ask } from '../widgets/ask'
import { openDialog } from '../widgets/dialogs'
import { CommandPalette, type PaletteEntry } from './CommandPalette'
import { nextHint, toggleHints } from './hints/hints'
import { openManual } from './manual/openManual'
import { placeAtHand } from './manual/placeAtHand'
import { ShortcutSheet } from './ShortcutSheet'

async function openPalette(): Promise<void> {
  const chosen = await openDialog<PaletteEntry>(CommandPalette)
  await chosen?.run()
}

/** The place that a panel or a popover names. A clicked button keeps no focus, so the pointer counts too. */
const placeOfPanel = (): string | undefined =>
  (
    document.querySelector<HTMLElement>('[data-help]:focus-within') ??
    document.querySelector<HTMLElement>('[data-help]:hover')
  )?.dataset.help

async function showAbout(): Promise<void> {
  await ask({
    title: `Belfry ${session().version}`,
    message: 'A tile-map editor that shows one grid four ways. Free software under the MIT licence.',
    buttons: [{ id: 'close', label: 'Close', variant: 'primary' }],
  })
}

export const helpCommands = defineCommands([
  ...inSection('Help', 'find', [
    {
      id: 'help.manual',
      title: 'Manual…',
      icon: BookOpen,
      shortcuts: ['F1'],
      run: (editor) => openManual(placeOfPanel() ?? placeAtHand(editor)),
    },
    {
      id: 'help.palette',
      title: 'Command palette…',
      icon: Search,
      shortcuts: ['Mod+K', 'Mod+Shift+P'],
      run: openPalette,
    },
    {
      id: 'help.shortcuts',
      title: 'Keyboard shortcuts…',
      icon: Keyboard,
      shortcuts: ['?'],
      run: () => openDialog(ShortcutSheet),
    },
  ]),
  ...inSection('Help', 'start', [
    {
      id: 'help.home',
      title: 'Welcome screen',
      icon: House,
      ...switching(homeState, 'shown'),
    },
    {
      id: 'help.hints',
      title: 'Show hints',
      checked: (editor) => nextHint(editor) !== undefined,
      run: toggleHints,
    },
  ]),
  { id: 'help.about', title: 'About Belfry', menu: 'Help', section: 'about', icon: Info, run: showAbout },
])
