import type { ReactNode } from 'react'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Divider } from '../../widgets/Divider'
import { NumberField } from '../../widgets/NumberField'
import { toolSettingsState } from '../toolSettings'
import { MendOption } from './MendOption'
import { SymmetryOptions } from './SymmetryOptions'

const MAX_SIZE = 32

export function EraserOptions(): ReactNode {
  const editor = useEditor()
  const eraserSize = useEditorState(toolSettingsState, (settings) => settings.eraserSize)
  return (
    <>
      <NumberField
        label="Eraser size"
        prefix="Size"
        width={80}
        integer
        min={1}
        max={MAX_SIZE}
        value={eraserSize}
        onCommit={(size) => editor.set(toolSettingsState, { eraserSize: size })}
      />
      <MendOption />
      <Divider />
      <SymmetryOptions />
    </>
  )
}
