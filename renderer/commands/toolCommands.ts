import type { Command } from './command'

export const toolCommands: readonly Command[] = []
