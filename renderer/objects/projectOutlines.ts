/** The objects and links of every level of the project, open or not. */
import { useEffect } from 'react'
import { outlineOfLevel, type LevelOutline } from '../../shared/edit/objects/levelOutline'
import type { Level } from '../../shared/level/level'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { useEditor, useEditorState } from '../editor/useEditor'

const READ_AT_ONCE = 4

interface Outlines {
  /** By level id. One that is out of date stays until it is replaced. */
  readonly outlines: ReadonlyMap<string, LevelOutline>
  /** Levels are still being read. */
  readonly isSurveying: boolean
}

export const outlinesState = defineState<Outlines>(() => ({ outlines: new Map(), isSurveying: false }))

/** The ids whose outline is true, or that are known to be unreadable. */
const surveyState = defineState(() => ({ current: new Set<string>() }))

export function followOutlines(editor: Editor): void {
  editor.project.onLevelChanged((id) => editor.get(surveyState).current.delete(id))
  editor.watch(projectState, ({ document }, before) => {
    if (document?.id === before.document?.id) return
    editor.set(surveyState, { current: new Set() })
    editor.set(outlinesState, { outlines: new Map() })
  })
}

/** Loads a level, and outlines it while it is at hand. `null` if it can't be read, which the project notes. */
export async function loadAndOutline(editor: Editor, id: string): Promise<Level | null> {
  const { current } = editor.get(surveyState)
  const loaded = await editor.project.load(id).catch((error: unknown) => {
    if (!['InputError', 'AbortError'].includes((error as Error).name)) console.warn(error)
    return null
  })
  // It may have been edited during the wait.
  const level = loaded && (editor.project.peek(id) ?? loaded)
  if (current.has(id) || current !== editor.get(surveyState).current) return level
  current.add(id)
  const outlines = new Map(editor.get(outlinesState).outlines)
  if (level) outlines.set(id, outlineOfLevel(level, id))
  else outlines.delete(id)
  editor.set(outlinesState, { outlines })
  return level
}

/** Outlines whichever levels lack a true outline. */
export async function surveyProject(editor: Editor): Promise<void> {
  const next = (): string[] => {
    const { current } = editor.get(surveyState)
    return (editor.project.value?.levels ?? []).map(({ id }) => id).filter((id) => !current.has(id))
  }
  if (editor.get(outlinesState).isSurveying || next().length === 0) return
  editor.set(outlinesState, { isSurveying: true })
  try {
    for (let ids = next(); ids.length > 0; ids = next())
      await Promise.all(ids.slice(0, READ_AT_ONCE).map((id) => loadAndOutline(editor, id)))
  } finally {
    editor.set(outlinesState, { isSurveying: false })
  }
}

/** Every level's outline, as each arrives. */
export function useOutlines(): Outlines {
  const editor = useEditor()
  useEffect(() => void surveyProject(editor), [editor])
  return useEditorState(outlinesState)
}

/** One level's outline, kept true. `undefined` while it is read, or if it can't be. */
export function useOutline(id: string | undefined): LevelOutline | undefined {
  const editor = useEditor()
  const isListed = useEditorState(
    projectState,
    ({ document }) => !!document?.project.levels.some((entry) => entry.id === id),
  )
  useEffect(() => {
    if (id === undefined || !isListed) return undefined
    if (!editor.get(surveyState).current.has(id)) void loadAndOutline(editor, id)
    return editor.project.onLevelChanged((changed) => changed === id && void loadAndOutline(editor, id))
  }, [editor, id, isListed])
  return useEditorState(outlinesState, ({ outlines }) => (isListed ? outlines.get(id!) : undefined))
}
