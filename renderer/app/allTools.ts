import type { ToolGroups } from '../editor/Toolbox'
import { heightTool } from '../heights/heightTool'
import { placeObjectTool } from '../objects/tools/placeObjectTool'
import { selectObjectsTool } from '../objects/tools/selectObjectsTool'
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

/** In the tool rail's order. */
export const ALL_TOOLS: ToolGroups = {
  paint: [
    brushTool,
    terrainTool,
    eraserTool,
    lineTool,
    rectangleTool,
    ellipseTool,
    roomTool,
    fillTool,
    heightTool,
    pickTool,
  ],
  selection: [selectTool, wandTool, sameTileTool],
  objects: [selectObjectsTool, placeObjectTool],
  paste: [pasteTool],
}
