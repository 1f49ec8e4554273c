import { useActiveTool } from '../editor/activeTool'
import type { Tool } from '../editor/tool'
import { objectTools } from '../objects/tools/objectTools'
import { brushTool } from '../painting/brushTool'
import { ellipseTool } from '../painting/ellipseTool'
import { eraserTool } from '../painting/eraserTool'
import { fillTool } from '../painting/fillTool'
import { lineTool } from '../painting/lineTool'
import { pickTool } from '../painting/pickTool'
import { rectangleTool } from '../painting/rectangleTool'
import { roomTool } from '../painting/roomTool'
import { terrainTool } from '../painting/terrainTool'
import { pasteTool } from '../selection/pasteTool'
import { sameTileTool } from '../selection/sameTileTool'
import { selectTool } from '../selection/selectTool'
import { wandTool } from '../selection/wandTool'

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
