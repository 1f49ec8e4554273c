import { useState, type ReactNode } from 'react'
import { maskBounds } from '../../shared/edit/cells/maskBounds'
import {
  deleteLines,
  insertLines,
  linesProblem,
  type Lines,
  type LinesChange,
} from '../../shared/edit/levels/reshape'
import { clamp } from '../../shared/level/geometry'
import { seamProblem } from '../../shared/level/stagger'
import type { Editor } from '../editor/Editor'
import { levelSelection } from '../editor/gridInHand'
import { pointerState } from '../editor/pointer'
import { runEdit } from '../editor/runEdit'
import { useEditor, useLevel } from '../editor/useEditor'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { SubmitButtons } from '../widgets/SubmitButtons'
import { Problem } from './Problem'

/** The selection's lines, else the one under the pointer, else the first. */
function likelySpan(editor: Editor, lines: Lines, length: number): { at: number; count: number } {
  const selection = levelSelection(editor.document)
  const cell = editor.get(pointerState).hovered ?? { x: 0, y: 0 }
  const area = (selection && maskBounds(editor.level, selection)) ?? { ...cell, width: 1, height: 1 }
  const [first, count] = lines === 'rows' ? [area.y, area.height] : [area.x, area.width]
  const at = clamp(first, 0, length - 1)
  return { at, count: Math.min(count, length - at) }
}

export function LinesDialog({ verb, lines, close }: LinesChange & DialogProps): ReactNode {
  const editor = useEditor()
  const level = useLevel((whole) => whole)
  const length = lines === 'rows' ? level.height : level.width
  const [span, setSpan] = useState(() => likelySpan(editor, lines, length))
  const inserts = verb === 'Insert'
  const title = `${verb} ${lines}`
  const startLabel = `${inserts ? 'Before' : 'From'} ${lines.slice(0, -1)}`
  const { count } = span
  const newLength = length + (inserts ? count : -count)
  const problem =
    linesProblem(level, { verb, lines }, span.at, count) ??
    (lines === 'columns' ? seamProblem(level, { width: newLength }) : null)

  function apply(): void {
    if (problem) return
    close()
    const along = (cells: number) => (lines === 'rows' ? { x: 0, y: cells } : { x: cells, y: 0 })
    const travel = { from: along(span.at), by: along(inserts ? count : -count) }
    void runEdit(
      editor,
      title,
      (current) => (inserts ? insertLines : deleteLines)(current, lines, span.at, count),
      travel,
    )
  }

  return (
    <Dialog
      help="layers-and-levels#the-level"
      title={title}
      width={380}
      onSubmit={apply}
      footer={<SubmitButtons>{verb}</SubmitButtons>}
    >
      <Field label={startLabel} hint={`Counting from 0 at the ${lines === 'rows' ? 'top' : 'left'}.`}>
        <NumberField
          aria-invalid={problem !== null}
          label={startLabel}
          value={span.at}
          onCommit={(at) => setSpan({ ...span, at })}
        />
      </Field>
      <Field
        label="How many"
        hint={
          problem ? <Problem>{problem}</Problem> : `The level will have ${newLength}, in place of ${length}.`
        }
      >
        <NumberField
          aria-invalid={problem !== null}
          label="How many"
          value={count}
          onCommit={(typed) => setSpan({ ...span, count: typed })}
        />
      </Field>
    </Dialog>
  )
}
