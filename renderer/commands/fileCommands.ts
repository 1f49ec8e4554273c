import type { Command } from './command'

export const fileCommands: readonly Command[] = []
