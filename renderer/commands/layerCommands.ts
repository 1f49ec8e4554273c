import type { Command } from './command'

export const layerCommands: readonly Command[] = []
