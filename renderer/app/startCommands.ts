import type { Menu } from '../../shared/bridge/methods'
import { session } from '../bridge/bridge'
import { showNativeMenu } from '../bridge/nativeMenu'
import { useActiveTool } from '../editor/activeTool'
import { isEnabled, onCommandsRefreshed, refreshCommands } from '../editor/commands/commandStatus'
import { startKeyboard } from '../editor/commands/keyboard'
import { commandMenus } from '../editor/commands/menus'
import { registerCommands, runCommand, shownShortcut } from '../editor/commands/registry'
import { useDocuments } from '../editor/documents/documents'
import { useHome } from '../editor/home'
import { hurryJob } from '../editor/runningJob'
import { isDialogOpen, useDialogs } from '../widgets/dialogs'
import { ALL_COMMANDS } from './allCommands'

/** A browser acts on these itself and never passes them to the page. */
const BROWSER_SHORTCUTS = ['N', 'T', 'W', 'Q', 'Tab', 'PageUp', 'PageDown'].flatMap((key) =>
  ['Mod', 'Mod+Shift', 'Ctrl', 'Ctrl+Shift'].map((held) => `${held}+${key}`),
)

function describeMenus(): Menu[] {
  return commandMenus().map(({ title, sections }) => ({
    title,
    sections: sections.map((commands) =>
      commands.map((command) => ({
        id: command.id,
        title: command.title,
        shortcut: shownShortcut(command),
        enabled: !isDialogOpen() && isEnabled(command),
        checked: command.checked?.(),
      })),
    ),
  }))
}

function runFromNativeMenu(id: string): void {
  if (isDialogOpen()) return
  hurryJob()
  void runCommand(id)
}

/** Connects the commands to the keyboard and the native menu. A level must be open by now. */
export function startCommands(): void {
  registerCommands(ALL_COMMANDS, session().shell === 'browser' ? BROWSER_SHORTCUTS : [])
  for (const store of [useDocuments, useActiveTool, useDialogs, useHome]) store.subscribe(refreshCommands)
  window.addEventListener('click', refreshCommands)
  for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, hurryJob, { capture: true })
  startKeyboard()
  onCommandsRefreshed(showNativeMenu(describeMenus, runFromNativeMenu))
}
