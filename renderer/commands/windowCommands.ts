import { showNextDocument } from '../shell/showDocument'
import { revealTab, SIDEBAR_TABS, SIDEBAR_TITLES } from '../shell/sidebar'
import { useDocuments } from '../state/documents'
import { THEME_CHOICES, useTheme } from '../styles/theme'
import type { Command } from './command'

const THEME_TITLES = { system: 'System theme', dark: 'Dark theme', light: 'Light theme' }

const betweenTabs = {
  menu: 'View',
  section: 'tabs',
  enabled: () => useDocuments.getState().documents.length > 1,
} as const

export const windowCommands: readonly Command[] = [
  ...SIDEBAR_TABS.map((tab): Command => ({
    id: `window.${tab}`,
    title: `Show ${SIDEBAR_TITLES[tab].toLowerCase()}`,
    menu: 'View',
    section: 'panels',
    run: () => revealTab(tab),
  })),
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
  ...THEME_CHOICES.map((choice): Command => ({
    id: `window.theme.${choice}`,
    title: THEME_TITLES[choice],
    menu: 'View',
    section: 'theme',
    checked: () => useTheme.getState().choice === choice,
    run: () => useTheme.setState({ choice }),
  })),
]
