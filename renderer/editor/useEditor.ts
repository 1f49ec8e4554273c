import { createContext, use, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import type { Level } from '../../shared/level/level'
import type { Command } from './commands/command'
import type { EditorState } from './defineState'
import { documentsState } from './documents/Documents'
import type { LevelDocument } from './documents/levelDocument'
import type { Editor } from './Editor'
import type { Tool } from './tool'
import { toolState } from './Toolbox'

export const EditorContext = createContext<Editor | null>(null)

export const useEditor = (): Editor => use(EditorContext)!

export function useEditorState<T extends object, U = T>(state: EditorState<T>, select?: (now: T) => U): U {
  return useStore(useEditor().store(state), select!)
}

export function useActiveDocument<T>(select: (document: LevelDocument) => T): T {
  const editor = useEditor()
  return useEditorState(documentsState, () => select(editor.document))
}

export function useLevel<T>(select: (level: Level) => T): T {
  return useActiveDocument(({ level }) => select(level))
}

export function useActiveTool(): Tool {
  const { tools } = useEditor()
  return useEditorState(toolState, () => tools.active)
}

export function useCommandStatus(command: Command | undefined): {
  enabled: boolean
  checked: boolean | undefined
} {
  const editor = useEditor()
  const { commands } = editor
  return {
    enabled: useSyncExternalStore(
      commands.onRefresh,
      () => command !== undefined && commands.isEnabled(command),
    ),
    checked: useSyncExternalStore(commands.onRefresh, () => command?.checked?.(editor)),
  }
}

/** One field of a state, and the way to set it. */
export function useSetting<T extends object, Key extends keyof T>(
  state: EditorState<T>,
  key: Key,
): [T[Key], (value: T[Key]) => void] {
  const editor = useEditor()
  const value = useEditorState(state, (now) => now[key])
  return [value, (to) => editor.set(state, (now) => ({ ...now, [key]: to }))]
}
