import { defineCommands, type Command, type MenuName } from '../editor/commands/command'
import { showNextDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { revealTab, sidebarState, type SidebarTab } from '../editor/sidebar'
import { THEME_CHOICES, useTheme } from '../styles/theme'
import { moveTab, tabIndexOf } from './moveTab'

const THEME_TITLES = { system: 'System theme', dark: 'Dark theme', light: 'Light theme' }

const betweenTabs = {
  menu: 'File',
  section: 'tabs',
  enabled: (editor: Editor) => editor.documents.state.documents.length > 1,
} as const

function showCommand(tab: SidebarTab, menu: MenuName): Command<`window.${SidebarTab}`> {
  return {
    id: `window.${tab}`,
    title: `Show ${tab}`,
    menu,
    section: 'panels',
    run: (editor) => revealTab(editor, tab),
  }
}

function moveCommand(way: 'Left' | 'Right'): Command<`window.moveTab${typeof way}`> {
  const wantedIndex = (editor: Editor): number =>
    tabIndexOf(editor, editor.document.id) + (way === 'Left' ? -1 : 1)
  return {
    ...betweenTabs,
    id: `window.moveTab${way}`,
    title: `Move tab ${way.toLowerCase()}`,
    shortcuts: [`Alt+Shift+Arrow${way}`],
    enabled: (editor) => wantedIndex(editor) in editor.documents.state.documents,
    run: (editor) => moveTab(editor, editor.document.id, wantedIndex(editor)),
  }
}

export const windowCommands = defineCommands([
  showCommand('history', 'Edit'),
  showCommand('properties', 'Level'),
  {
    ...showCommand('minimap', 'View'),
    run(editor) {
      editor.set(sidebarState, { keepsMinimap: true })
      revealTab(editor, 'minimap')
    },
  },
  {
    ...betweenTabs,
    id: 'window.nextTab',
    title: 'Next tab',
    shortcuts: ['Ctrl+Tab', 'Alt+ArrowRight'],
    run: (editor) => showNextDocument(editor, 1),
  },
  {
    ...betweenTabs,
    id: 'window.previousTab',
    title: 'Previous tab',
    shortcuts: ['Ctrl+Shift+Tab', 'Alt+ArrowLeft'],
    run: (editor) => showNextDocument(editor, -1),
  },
  moveCommand('Left'),
  moveCommand('Right'),
  ...THEME_CHOICES.map((choice): Command<`window.theme.${typeof choice}`> => ({
    id: `window.theme.${choice}`,
    title: THEME_TITLES[choice],
    menu: 'View',
    section: 'theme',
    checked: () => useTheme.getState().choice === choice,
    run: () => useTheme.setState({ choice }),
  })),
])
