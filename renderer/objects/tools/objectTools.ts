import type { Tool } from '../../editor/tool'
import { placeObjectTool } from './placeObjectTool'
import { selectObjectsTool } from './selectObjectsTool'

export const objectTools: readonly Tool[] = [selectObjectsTool, placeObjectTool]
