import { useActiveTool } from '../state/activeTool'
import { brushTool } from './brushTool'
import { ellipseTool } from './ellipseTool'
import { eraserTool } from './eraserTool'
import { fillTool } from './fillTool'
import { lineTool } from './lineTool'
import { objectTools } from './objects/objectTools'
import { pickTool } from './pickTool'
import { rectangleTool } from './rectangleTool'
import { roomTool } from './roomTool'
import { pasteTool } from './selection/pasteTool'
import { sameTileTool } from './selection/sameTileTool'
import { selectTool } from './selection/selectTool'
import { wandTool } from './selection/wandTool'
import { terrainTool } from './terrainTool'
import type { Tool } from './tool'

export const PAINT_TOOLS: readonly Tool[] = [
  brushTool,
  terrainTool,
  eraserTool,
  lineTool,
  rectangleTool,
  ellipseTool,
  roomTool,
  fillTool,
  pickTool,
]

export const SELECTION_TOOLS: readonly Tool[] = [selectTool, wandTool, sameTileTool]

/** In the tool rail's order, a list for each of its sections. */
export const TOOL_SECTIONS: readonly (readonly Tool[])[] = [PAINT_TOOLS, SELECTION_TOOLS, objectTools]

/** The paste tool has no place in the rail: only the Paste command starts it. */
export function findTool(id: string): Tool | undefined {
  return [...TOOL_SECTIONS.flat(), pasteTool].find((tool) => tool.id === id)
}

useActiveTool.subscribe(({ toolId }, before) => {
  if (toolId !== before.toolId)
    useActiveTool.setState({ takesAnyPaint: findTool(toolId)?.takesAnyPaint ?? false })
})
