import type { Command } from './command'

export const levelCommands: readonly Command[] = []
