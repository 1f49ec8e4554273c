import type { Command } from './command'

export const viewCommands: readonly Command[] = []
