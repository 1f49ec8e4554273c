import type { Command } from './command'

export const objectCommands: readonly Command[] = []
