import { useState, type ReactNode } from 'react'
import { layersOfType } from '../../shared/level/layerTree'
import { useEditor } from '../editor/useEditor'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { Select } from '../widgets/Select'
import { SubmitButtons } from '../widgets/SubmitButtons'

export type LayerChoice = number | 'new'

export function MoveToLayerDialog({
  from,
  close,
}: DialogProps<LayerChoice> & { readonly from: number }): ReactNode {
  const editor = useEditor()
  const options: { value: LayerChoice; label: string }[] = [
    ...layersOfType(editor.level, 'objects')
      .map(({ layer }) => ({ value: layer.id, label: layer.name }))
      .toReversed(),
    { value: 'new', label: 'A new layer' },
  ]
  const [chosen, setChosen] = useState(options.find(({ value }) => value !== from)!.value)
  return (
    <Dialog
      title="Move to layer"
      width={340}
      onSubmit={() => close(chosen)}
      footer={<SubmitButtons>Move</SubmitButtons>}
    >
      <Field label="Layer">
        <Select label="Layer" value={chosen} options={options} onChange={setChosen} />
      </Field>
    </Dialog>
  )
}
