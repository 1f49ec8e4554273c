import { useState, type ReactNode } from 'react'
import { LIMITS } from '../../shared/level/limits'
import { useEditor } from '../editor/useEditor'
import { shiftWithSelection } from '../selection/shiftWithSelection'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { SubmitButtons } from '../widgets/SubmitButtons'

const DISTANCE = { integer: true, suffix: 'cells', min: -LIMITS.cellsPerSide, max: LIMITS.cellsPerSide }

export function ShiftDialog({ close }: DialogProps): ReactNode {
  const editor = useEditor()
  const [by, setBy] = useState({ x: 0, y: 0 })

  function shift(): void {
    close()
    void shiftWithSelection(editor, by)
  }

  return (
    <Dialog
      help="layers-and-levels#the-level"
      title="Shift level"
      description="What leaves at one side comes back at the other. A negative number goes the other way."
      width={380}
      onSubmit={shift}
      footer={<SubmitButtons>Shift</SubmitButtons>}
    >
      <Field label="Right">
        <NumberField {...DISTANCE} label="Right" value={by.x} onCommit={(x) => setBy({ ...by, x })} />
      </Field>
      <Field label="Down">
        <NumberField {...DISTANCE} label="Down" value={by.y} onCommit={(y) => setBy({ ...by, y })} />
      </Field>
    </Dialog>
  )
}
