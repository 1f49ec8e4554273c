import { SquareDashed, SquaresIntersect, SquaresSubtract, SquaresUnite } from 'lucide-react'
import type { ReactNode } from 'react'
import { layersOfType } from '../../shared/level/layerTree'
import { CommandButton } from '../editor/commands/CommandButton'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { MendOption } from '../painting/options/MendOption'
import { TurnButtons } from '../painting/options/TurnButtons'
import { Checkbox } from '../widgets/Checkbox'
import { Divider } from '../widgets/Divider'
import { Segmented } from '../widgets/Segmented'
import { selectionSettingsState } from './selectionSettings'

const MODES = [
  { value: 'replace', label: 'New selection', icon: SquareDashed },
  { value: 'add', label: 'Add to selection', icon: SquaresUnite },
  { value: 'subtract', label: 'Subtract from selection', icon: SquaresSubtract },
  { value: 'intersect', label: 'Intersect with selection', icon: SquaresIntersect },
] as const

export function SelectionOptions(): ReactNode {
  const editor = useEditor()
  const { selectionMode, allLayers, withObjects } = useEditorState(selectionSettingsState)
  const isAuto = useActiveDocument(({ target }) => target === 'auto')
  const hasObjects = useLevel((level) => layersOfType(level, 'objects').length > 0)
  return (
    <>
      <Segmented
        label="Selection mode"
        iconsOnly
        value={selectionMode}
        options={MODES}
        onChange={(mode) => editor.set(selectionSettingsState, { selectionMode: mode })}
      />
      <Checkbox
        label="All layers"
        checked={allLayers || isAuto}
        disabled={isAuto}
        onChange={(all) => editor.set(selectionSettingsState, { allLayers: all })}
      />
      {hasObjects && (allLayers || isAuto) && (
        <Checkbox
          label="Drag objects"
          checked={withObjects}
          onChange={(along) => editor.set(selectionSettingsState, { withObjects: along })}
        />
      )}
      <MendOption />
      <Divider />
      <TurnButtons />
      <Divider />
      <CommandButton id="edit.crop" />
      <CommandButton id="edit.delete" />
    </>
  )
}
