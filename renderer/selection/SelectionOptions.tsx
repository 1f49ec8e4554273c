import { SquareDashed, SquaresIntersect, SquaresSubtract, SquaresUnite } from 'lucide-react'
import type { ReactNode } from 'react'
import { layersOfType } from '../../shared/level/layerTree'
import { CommandButton } from '../editor/commands/CommandButton'
import { useActiveDocument, useLevel, useSetting } from '../editor/useEditor'
import { CloseTerrainOption, TurnButtons } from '../painting/options/toolOptions'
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
  const [mode, setMode] = useSetting(selectionSettingsState, 'selectionMode')
  const [allLayers, setAllLayers] = useSetting(selectionSettingsState, 'allLayers')
  const [withObjects, setWithObjects] = useSetting(selectionSettingsState, 'withObjects')
  const isAuto = useActiveDocument(({ target }) => target === 'auto')
  const hasObjects = useLevel((level) => layersOfType(level, 'objects').length > 0)
  return (
    <>
      <Segmented label="Selection mode" iconsOnly value={mode} options={MODES} onChange={setMode} />
      <Checkbox label="All layers" checked={allLayers || isAuto} disabled={isAuto} onChange={setAllLayers} />
      {hasObjects && (allLayers || isAuto) && (
        <Checkbox label="Drag objects" checked={withObjects} onChange={setWithObjects} />
      )}
      <CloseTerrainOption />
      <Divider />
      <TurnButtons />
      <Divider />
      <CommandButton id="edit.crop" />
      <CommandButton id="edit.delete" />
    </>
  )
}
