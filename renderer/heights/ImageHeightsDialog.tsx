import { useState, type ReactNode } from 'react'
import type { HeightRange } from '../../shared/edit/heights/imageHeights'
import { MAX_HEIGHT } from '../../shared/level/heights'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { SubmitButtons } from '../widgets/SubmitButtons'

export interface ImageHeights {
  readonly name: string
  readonly isInSelection: boolean
}

export function ImageHeightsDialog({
  name,
  isInSelection,
  close,
}: ImageHeights & DialogProps<HeightRange>): ReactNode {
  const [range, setRange] = useState<HeightRange>({ low: 0, high: 8 })
  const field = (end: keyof HeightRange, label: string): ReactNode => (
    <Field label={label}>
      <NumberField
        label={label}
        suffix="steps"
        integer
        min={0}
        max={MAX_HEIGHT}
        value={range[end]}
        onCommit={(height) => setRange((now) => ({ ...now, [end]: height }))}
      />
    </Field>
  )
  return (
    <Dialog
      help="heights#shaping-the-ground"
      title={`Heights from ${name}`}
      description={`The image is stretched over the ${isInSelection ? 'selection' : 'level'}. Two steps are as high as a wall.`}
      width={380}
      onSubmit={() => close(range)}
      footer={<SubmitButtons>Set heights</SubmitButtons>}
    >
      {field('low', 'Black is')}
      {field('high', 'White is')}
    </Dialog>
  )
}
