import type { Layer } from '../../shared/level/layer'
import { findLayer } from '../../shared/level/layerTree'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import { activeDocument, updateDocument } from '../editor/documents/documents'
import type { PaintTarget } from '../editor/documents/levelDocument'
import { isObjectTool, SELECT_OBJECTS_ID } from '../objects/objectSettings'
import { PASTE_TOOL_ID } from '../selection/clipboard'

let lastCellTool = 'brush'
/** By document, what was being painted on when an object layer was chosen. */
const lastTileTargets = new Map<string, PaintTarget>()

function typeOf(target: PaintTarget): Layer['type'] | undefined {
  return target === 'auto' ? 'tiles' : findLayer(activeDocument().level, target)?.layer.type
}

/** Makes a layer the target, and takes up a tool that can work on it. */
export function pairToolAndTarget(target: PaintTarget): void {
  const { id, target: before } = activeDocument()
  if (typeOf(before) === 'tiles') lastTileTargets.set(id, before)
  updateDocument({ target })
  if (typeOf(target) === 'objects' && !isObjectTool()) chooseTool(SELECT_OBJECTS_ID)
  if (typeOf(target) === 'tiles' && isObjectTool()) chooseTool(lastCellTool)
}

// The other way round, a cell tool leaves an object layer for the tile layer that was painted on last.
useActiveTool.subscribe(({ toolId }, before) => {
  if (toolId === before.toolId || isObjectTool(toolId)) return
  if (toolId !== PASTE_TOOL_ID) lastCellTool = toolId
  const document = activeDocument()
  const target = document && lastTileTargets.get(document.id)
  if (target !== undefined && typeOf(document.target) === 'objects' && typeOf(target) === 'tiles')
    updateDocument({ target })
})
