import type { Tool } from '../tool'

export const objectTools: readonly Tool[] = []
