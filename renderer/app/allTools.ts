import type { ToolGroups } from '../editor/Toolbox'
import { heightTool } from '../heights/heightTool'
import { placeObjectTool } from '../objects/tools/placeObjectTool'
import { selectObjectsTool } from '../objects/tools/selectObjectsTool'
import { eraserTool } from '../painting/eraserTool'
import { fillTool } from '../painting/fillTool'
import { brushTool, terrainTool } from '../painting/freehandTools'
import { lineTool } from '../painting/lineTool'
import { pickTool } from '../painting/pickTool'
import { roomTool } from '../painting/roomTool'
import { ellipseTool, rectangleTool } from '../painting/shapeTools'
import { pasteTool } from '../selection/pasteTool'
import { sameTileTool, selectTool, wandTool } from '../selection/selectTools'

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
