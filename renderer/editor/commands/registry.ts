import { leaveField } from '../../widgets/focus'
import type { MenuItem } from '../../widgets/MenuItems'
import { runReported } from '../../widgets/reportError'
import { normalShortcut } from '../../widgets/shortcut'
import type { Command } from './command'
import { isEnabled, refreshCommands } from './commandStatus'

// Filled at start-up rather than imported, so that any panel or dialog can name a command without a cycle.
let commands: readonly Command[] = []
let unusableShortcuts: readonly string[] = []

/** `unusable` are the shortcuts that never reach the page, such as a browser's own. */
export function registerCommands(all: readonly Command[], unusable: readonly string[] = []): void {
  commands = all
  unusableShortcuts = unusable
}

export function listCommands(): readonly Command[] {
  return commands
}

export function findCommand(id: string): Command | undefined {
  return commands.find((command) => command.id === id)
}

function usableShortcuts({ shortcuts = [] }: Command): string[] {
  return shortcuts.filter((shortcut) => !unusableShortcuts.includes(shortcut))
}

export function shownShortcut(command: Command): string | undefined {
  return usableShortcuts(command)[0]
}

export function commandsWithShortcut(normal: string): Command[] {
  return commands.filter(({ shortcuts }) =>
    shortcuts?.some((shortcut) => normalShortcut(shortcut) === normal),
  )
}

const runListeners = new Set<(command: Command) => void>()

export function onCommandRun(listener: (command: Command) => void): void {
  runListeners.add(listener)
}

/** Runs a command if it is enabled, and reports whatever it throws. */
export async function runCommand(id: string): Promise<void> {
  // So that Save includes what was just typed.
  leaveField()
  const command = findCommand(id)
  if (!command || !isEnabled(command)) return
  for (const listener of runListeners) listener(command)
  await runReported(id, () => {
    const running = command.run()
    refreshCommands()
    return running
  })
  refreshCommands()
}

/** Rows for a `Menu`, as the commands stand now. */
export function commandItems(...ids: string[]): MenuItem[] {
  return ids
    .flatMap((id) => findCommand(id) ?? [])
    .map((command) => ({
      label: command.title,
      icon: command.icon,
      shortcut: shownShortcut(command),
      checked: command.checked?.(),
      disabled: !isEnabled(command),
      onSelect: () => void runCommand(command.id),
    }))
}
