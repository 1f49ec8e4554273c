import { create } from 'zustand'
import { cancelGesture } from './gesture'

export const useActiveTool = create<{ toolId: string }>(() => ({ toolId: 'brush' }))

export function chooseTool(toolId: string): void {
  cancelGesture()
  useActiveTool.setState({ toolId })
}
