import { findLayer } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { ruleSetOf, type Condition, type RuleLayer, type RuleSet } from '../../shared/level/rules'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditorState, useLevel } from '../editor/useEditor'

/** The list, the guided start, or the rule or group with this id. */
export type RulePage = 'list' | 'sheet' | number

interface RuleEditor {
  /** The rule layer that each open level is editing, by the document's id. */
  readonly layers: Readonly<Record<string, number | undefined>>
  readonly page: RulePage
  /** The rule or group that the list's keys act on. */
  readonly cursor: number | null
  readonly folded: ReadonlySet<number>
  /** The rules whose cells are lit. */
  readonly lit: readonly number[]
  /** What a click in a pattern asks for. `null` is the first that the source offers. */
  readonly pen: Condition | null
}

export const ruleEditorState = defineState<RuleEditor>(() => ({
  layers: {},
  page: 'list',
  cursor: null,
  folded: new Set(),
  lit: [],
  pen: null,
}))

export interface Editing {
  readonly level: Level
  readonly layer: RuleLayer
  readonly set: RuleSet
}

function editingIn(level: Level, layerId: number | undefined): Editing | undefined {
  const layer = layerId === undefined ? undefined : findLayer(level, layerId)?.layer
  const set = layer?.type === 'tiles' ? ruleSetOf(level, layer) : undefined
  return set && { level, layer: layer as RuleLayer, set }
}

/** `undefined` while the rule editor is shut. */
export function editingOf(editor: Editor): Editing | undefined {
  return editingIn(editor.level, editor.get(ruleEditorState).layers[editor.document.id])
}

export function useEditing(): Editing | undefined {
  const id = useActiveDocument((document) => document.id)
  const layerId = useEditorState(ruleEditorState, ({ layers }) => layers[id])
  return editingIn(
    useLevel((level) => level),
    layerId,
  )
}

export function showPage(editor: Editor, page: RulePage): void {
  editor.set(ruleEditorState, { page, lit: [], ...(typeof page === 'number' && { cursor: page }) })
}

export function startAfresh(editor: Editor, layers = editor.get(ruleEditorState).layers): void {
  editor.set(ruleEditorState, { ...ruleEditorState.initial(), layers })
}

/** `undefined` shuts the rule editor. */
export function editRulesOf(editor: Editor, layerId: number | undefined): void {
  const { layers } = editor.get(ruleEditorState)
  if (layers[editor.document.id] === layerId) return
  startAfresh(editor, { ...layers, [editor.document.id]: layerId })
}

/** For an element that stands for some rules. */
export function lighting(
  editor: Editor,
  ids: () => readonly number[],
): { onPointerEnter(): void; onPointerLeave(): void } {
  return {
    onPointerEnter: () => editor.set(ruleEditorState, { lit: ids() }),
    onPointerLeave: () => editor.set(ruleEditorState, { lit: [] }),
  }
}
