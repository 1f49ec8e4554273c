import { objectTools } from './objects/objectTools'
import type { Tool } from './tool'

/** In the tool rail's order, a list for each of its sections. */
export const TOOL_SECTIONS: readonly (readonly Tool[])[] = [objectTools]

export function findTool(id: string): Tool | undefined {
  return TOOL_SECTIONS.flat().find((tool) => tool.id === id)
}
