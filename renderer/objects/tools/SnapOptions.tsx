import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Select } from '../../widgets/Select'
import { objectSettingsState } from '../objectSettings'

const DIVISIONS = [
  { value: 1, label: 'Cell' },
  { value: 2, label: '½ cell' },
  { value: 4, label: '¼ cell' },
] as const

export function SnapOptions(): ReactNode {
  const editor = useEditor()
  const value = useEditorState(objectSettingsState, (settings) => settings.divisions)
  return (
    <>
      <CommandButton id="objects.snap" />
      <Select
        label="Snapping step"
        width={76}
        value={value}
        options={DIVISIONS}
        onChange={(divisions) => editor.set(objectSettingsState, { divisions, snap: true })}
      />
    </>
  )
}
