import { useSyncExternalStore } from 'react'
import type { Command } from './command'

const listeners = new Set<() => void>()

/**
 * Asks again whether commands are enabled or checked. It is called after every command, click and change to a
 * document or the tool; a store that commands read and that changes at other times subscribes it.
 */
export function refreshCommands(): void {
  for (const listener of listeners) listener()
}

export function onCommandsRefreshed(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true
}

export function useCommandStatus(command: Command | undefined): {
  enabled: boolean
  checked: boolean | undefined
} {
  return {
    enabled: useSyncExternalStore(onCommandsRefreshed, () => command !== undefined && isEnabled(command)),
    checked: useSyncExternalStore(onCommandsRefreshed, () => command?.checked?.()),
  }
}
