import type { Command } from './command'

export const editCommands: readonly Command[] = []
