import { objectKinds } from '../../../shared/edit/objects/objectKinds'
import type { Editor } from '../../editor/Editor'
import { useActiveTool, useEditorState } from '../../editor/useEditor'
import { objectSettingsState, PLACE_OBJECT_ID } from '../objectSettings'

/** Readies the placing tool for objects of a type or a class, shaped like the last of them. */
export function chooseKind(editor: Editor, typeName: string): void {
  const model = objectKinds(editor.level).find(({ name }) => name === typeName)?.model
  const shape = !model || model.shape === 'capsule' ? 'rectangle' : model.shape
  editor.tools.choose(PLACE_OBJECT_ID)
  editor.set(objectSettingsState, { typeName, shape, isFromPalette: true })
}

/** The type or class that a click on the level would place. */
export function useChosenKind(): string | null {
  const typeName = useEditorState(objectSettingsState, (settings) => settings.typeName)
  return useActiveTool().id === PLACE_OBJECT_ID && typeName ? typeName : null
}
