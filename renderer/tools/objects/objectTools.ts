import type { Tool } from '../tool'
import { placeObjectTool } from './placeObjectTool'
import { selectObjectsTool } from './selectObjectsTool'

export const objectTools: readonly Tool[] = [selectObjectsTool, placeObjectTool]
