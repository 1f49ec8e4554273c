import { create } from 'zustand'
import { cancelGesture } from './gesture'

interface ActiveTool {
  readonly toolId: string
  /** Copied from the tool by the list of tools, which the brush's state can't import. */
  readonly takesAnyPaint: boolean
}

export const useActiveTool = create<ActiveTool>(() => ({ toolId: 'brush', takesAnyPaint: false }))

export function chooseTool(toolId: string): void {
  cancelGesture()
  useActiveTool.setState({ toolId })
}
