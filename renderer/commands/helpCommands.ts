import type { Command } from './command'

export const helpCommands: readonly Command[] = []
