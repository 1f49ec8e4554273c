import type { Command, MenuName } from '../editor/commands/command'
import { activeDocument, useDocuments } from '../editor/documents/documents'
import { showNextDocument } from '../editor/documents/showDocument'
import { revealTab, type SidebarTab } from '../editor/sidebar'
import { THEME_CHOICES, useTheme } from '../styles/theme'
import { moveTab, tabIndexOf } from './moveTab'

const THEME_TITLES = { system: 'System theme', dark: 'Dark theme', light: 'Light theme' }

const betweenTabs = {
  menu: 'File',
  section: 'tabs',
  enabled: () => useDocuments.getState().documents.length > 1,
} as const

function showCommand(tab: SidebarTab, menu: MenuName): Command {
  return { id: `window.${tab}`, title: `Show ${tab}`, menu, section: 'panels', run: () => revealTab(tab) }
}

function moveCommand(way: 'Left' | 'Right'): Command {
  const wantedIndex = (): number => tabIndexOf(activeDocument().id) + (way === 'Left' ? -1 : 1)
  return {
    ...betweenTabs,
    id: `window.moveTab${way}`,
    title: `Move tab ${way.toLowerCase()}`,
    shortcuts: [`Alt+Shift+Arrow${way}`],
    enabled: () => wantedIndex() in useDocuments.getState().documents,
    run: () => moveTab(activeDocument().id, wantedIndex()),
  }
}

export const windowCommands: readonly Command[] = [
  showCommand('history', 'Edit'),
  showCommand('properties', 'Level'),
  showCommand('minimap', 'View'),
  {
    ...betweenTabs,
    id: 'window.nextTab',
    title: 'Next tab',
    shortcuts: ['Ctrl+Tab', 'Alt+ArrowRight'],
    run: () => showNextDocument(1),
  },
  {
    ...betweenTabs,
    id: 'window.previousTab',
    title: 'Previous tab',
    shortcuts: ['Ctrl+Shift+Tab', 'Alt+ArrowLeft'],
    run: () => showNextDocument(-1),
  },
  moveCommand('Left'),
  moveCommand('Right'),
  ...THEME_CHOICES.map((choice): Command => ({
    id: `window.theme.${choice}`,
    title: THEME_TITLES[choice],
    menu: 'View',
    section: 'theme',
    checked: () => useTheme.getState().choice === choice,
    run: () => useTheme.setState({ choice }),
  })),
]
