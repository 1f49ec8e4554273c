import { useState, type ReactNode } from 'react'
import { maskBounds } from '../../../shared/edit/maskBounds'
import { deleteLines, insertLines, type Lines } from '../../../shared/edit/reshape'
import { activeDocument, currentLevel, useLevel } from '../../state/documents'
import { usePointer } from '../../state/pointer'
import { runEdit } from '../../tools/runEdit'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { SubmitButtons } from '../../widgets/SubmitButtons'

export interface LinesChange {
  readonly verb: 'Insert' | 'Delete'
  readonly lines: Lines
}

/** The selection's lines, else the one under the pointer, else the first. */
function likelySpan(lines: Lines): { at: number; count: number } {
  const { selection } = activeDocument()
  const cell = usePointer.getState().hovered ?? { x: 0, y: 0 }
  const area = (selection && maskBounds(currentLevel(), selection)) ?? { ...cell, width: 1, height: 1 }
  return lines === 'rows' ? { at: area.y, count: area.height } : { at: area.x, count: area.width }
}

export function LinesDialog({ verb, lines, close }: LinesChange & DialogProps): ReactNode {
  const length = useLevel((level) => (lines === 'rows' ? level.height : level.width))
  const [span, setSpan] = useState(() => likelySpan(lines))
  const inserts = verb === 'Insert'
  const title = `${verb} ${lines}`
  const startLabel = `${inserts ? 'Before' : 'From'} ${lines.slice(0, -1)}`
  const mostLines = inserts ? undefined : Math.min(length - span.at, length - 1)
  const count = Math.min(span.count, mostLines ?? Infinity)

  function apply(): void {
    close()
    const along = (cells: number) => (lines === 'rows' ? { x: 0, y: cells } : { x: cells, y: 0 })
    const travel = { from: along(span.at), by: along(inserts ? count : -count) }
    void runEdit(
      title,
      (level) => (inserts ? insertLines : deleteLines)(level, lines, span.at, count),
      travel,
    )
  }

  return (
    <Dialog title={title} width={380} onSubmit={apply} footer={<SubmitButtons>{verb}</SubmitButtons>}>
      <Field label={startLabel} hint={`Counting from 0 at the ${lines === 'rows' ? 'top' : 'left'}.`}>
        <NumberField
          integer
          label={startLabel}
          min={0}
          max={inserts ? length : length - 1}
          value={span.at}
          onCommit={(at) => setSpan({ ...span, at })}
        />
      </Field>
      <Field
        label="How many"
        hint={`The level will have ${length + (inserts ? count : -count)}, in place of ${length}.`}
      >
        <NumberField
          integer
          label="How many"
          min={1}
          max={mostLines}
          value={count}
          onCommit={(typed) => setSpan({ ...span, count: typed })}
        />
      </Field>
    </Dialog>
  )
}
