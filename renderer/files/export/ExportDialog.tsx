import { RadioGroup } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { takesOption } from '../../../shared/formats/formats'
import { usualGifScale } from '../../../shared/formats/gif/gifScale'
import type { Level } from '../../../shared/level/level'
import type { ExportChoices } from '../../editor/documents/levelDocument'
import { useEditor } from '../../editor/useEditor'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Segmented } from '../../widgets/Segmented'
import { SubmitButtons } from '../../widgets/SubmitButtons'
import type { AnyFormatId, Choices } from './exportChoices'
import { ExportOptions, paneTurn } from './ExportOptions'
import { ExportPreview } from './ExportPreview'
import { aboutFormat, formatRows } from './formatRows'
import styles from '../files.module.css'

const SCOPE_OPTIONS = [
  { value: 'level', label: 'This level' },
  { value: 'project', label: 'Whole project' },
] as const

export interface ExportDialogProps {
  readonly level: Level
  readonly initial: Choices
  /** What may be exported. */
  readonly scope: 'level' | 'project' | 'either'
}

export function ExportDialog({
  level,
  initial,
  scope,
  close,
}: ExportDialogProps & DialogProps<Choices>): ReactNode {
  const editor = useEditor()
  const [choices, setChoices] = useState<Choices>(() => ({
    ...initial,
    turn: paneTurn(editor, level, takesOption(initial.format, 'rows') ? 'tower' : initial.view),
    ...(takesOption(initial.format, 'rows') &&
      initial.scale === 1 && { scale: usualGifScale(level, initial.rows) }),
  }))
  const change = (changes: Partial<ExportChoices<AnyFormatId>> & { isWhole?: boolean }): void =>
    setChoices({ ...choices, ...changes } as Choices)
  const { format, view, isWhole = false } = choices
  const isTurning = takesOption(format, 'rows')

  /** A turning tower has its own idea of a fit scale, and is turned as the Tower pane is. */
  function chooseFormat(id: AnyFormatId): void {
    const turns = takesOption(id, 'rows')
    if (turns === isTurning) return change({ format: id })
    const usual = turns ? usualGifScale(level, choices.rows) : 1
    change({ format: id, scale: usual, turn: paneTurn(editor, level, turns ? 'tower' : view) })
  }

  function chooseScope(toWhole: boolean): void {
    const rows = formatRows(toWhole)
    change({
      ...(isTurning && { scale: 1 }),
      unroll: false,
      isWhole: toWhole,
      format: (rows.find(({ id }) => id === format) ?? rows[0]!).id,
    })
  }

  return (
    <Dialog
      help="exporting"
      title={scope === 'project' ? 'Export the project' : 'Export'}
      width={660}
      onSubmit={() => close(choices)}
      footer={<SubmitButtons>Export…</SubmitButtons>}
    >
      <div className={styles.export}>
        <RadioGroup.Root
          className={styles.rows}
          aria-label="Format"
          value={format}
          onValueChange={(id) => chooseFormat(id as AnyFormatId)}
          onKeyDown={({ key }) => key === 'Enter' && close(choices)}
        >
          {formatRows(isWhole).map(({ id, title, extension }) => (
            <RadioGroup.Item
              key={id}
              value={id}
              className={styles.row}
              aria-label={title}
              data-autofocus={id === initial.format || undefined}
            >
              {title}
              <span className={styles.aside}>.{extension}</span>
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        <div className={styles.options}>
          {scope === 'either' && (
            <Segmented
              label="What to export"
              value={isWhole ? 'project' : 'level'}
              options={SCOPE_OPTIONS}
              onChange={(value) => chooseScope(value === 'project')}
            />
          )}
          <p className={styles.about}>{aboutFormat(format, isWhole)}</p>
          <ExportOptions level={level} choices={choices} change={change} />
          <ExportPreview level={level} choices={choices} />
        </div>
      </div>
    </Dialog>
  )
}
