import type { Command } from './command'

export const playCommands: readonly Command[] = []
