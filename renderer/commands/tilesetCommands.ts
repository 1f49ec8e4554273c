import type { Command } from './command'

export const tilesetCommands: readonly Command[] = []
