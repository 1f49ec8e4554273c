import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react'
import { join } from 'pathe'
import { RadioGroup } from 'radix-ui'
import { useEffect, useState, type ReactNode } from 'react'
import type { FormatId } from '../../../shared/formats/format'
import { formatById, FORMATS, takesOption } from '../../../shared/formats/formats'
import type { Level } from '../../../shared/level/level'
import { createView } from '../../../shared/views/createView'
import { turnOfTower } from '../../../shared/views/homeCamera'
import { turnStepOf } from '../../../shared/views/turnedTiling'
import { canTurn, VIEW_IDS, VIEWS, type ViewId } from '../../../shared/views/viewId'
import { session } from '../../bridge/bridge'
import { paneOf } from '../../editor/cameras'
import type { ExportChoices } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { Checkbox } from '../../widgets/Checkbox'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { SubmitButtons } from '../../widgets/SubmitButtons'
import { suggestedPath } from '../filePaths'
import { lossesInWorker } from '../worker/inWorker'
import { asksForShadows, requestFor } from './exportChoices'
import styles from '../files.module.css'

interface Trial {
  readonly choices: ExportChoices
  readonly losses?: readonly string[]
  readonly problem?: string
}

function trialPath(editor: Editor, { format }: ExportChoices): string {
  const document = editor.document
  const path = suggestedPath(document, `export.${formatById(format).extensions[0]}`)
  return document.file ? path : join(session().roots[0] ?? '/', path)
}

function Outcome({ choices, losses = [], problem }: Trial): ReactNode {
  if (problem) {
    return (
      <p className={styles.verdict}>
        <CircleX size={16} color="var(--danger)" /> This can't be exported: {problem}.
      </p>
    )
  }
  if (losses.length === 0) {
    return (
      <p className={styles.verdict}>
        <CircleCheck size={16} color="var(--success)" />
        {formatById(choices.format).loadReader ? 'Nothing is left out.' : 'Ready to export.'}
      </p>
    )
  }
  return (
    <>
      <p className={styles.verdict}>
        <TriangleAlert size={16} color="var(--warning)" /> This format leaves out:
      </p>
      <ul className={styles.losses}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </>
  )
}

/** Tries the export without writing it, and says what would be dropped. */
function ExportPreview({
  level,
  choices,
}: {
  readonly level: Level
  readonly choices: ExportChoices
}): ReactNode {
  const editor = useEditor()
  const [trial, setTrial] = useState<Trial | null>(null)
  useEffect(() => {
    const controller = new AbortController()
    const path = trialPath(editor, choices)
    const inDialogWords = (message: string): string =>
      message.replace(`${path}: `, '').replace('--scale', 'a scale of')
    lossesInWorker(level, requestFor(choices, path), controller.signal).then(
      (losses) => setTrial({ choices, losses }),
      (error: Error) =>
        controller.signal.aborted || setTrial({ choices, problem: inDialogWords(error.message) }),
    )
    return () => controller.abort()
  }, [level, choices, editor])
  const isCurrent = trial?.choices === choices
  return (
    <output className={styles.preview} aria-label="What is left out" aria-busy={!isCurrent}>
      {isCurrent ? <Outcome {...trial} /> : <p className={styles.aside}>Checking…</p>}
    </output>
  )
}

const ABOUT: Partial<Record<FormatId, string>> = {
  belfry: 'A copy of the working document, with everything in it.',
  level: 'For games: walls, walkable cells, shadows, things and layers, ready for JSON.parse.',
  tmx: 'For Tiled, and for engines that load its XML maps.',
  tmj: 'For Tiled, and for engines that load its JSON maps.',
  tower: 'For the rotating-tower game: platforms, ladders, coins and monsters.',
  txt: 'One character a cell, for roguelikes and quick edits.',
  png: 'A picture of the whole level, in any view.',
  html: 'One page that anyone can play in a browser, with nothing to install.',
}

const VIEW_OPTIONS = VIEW_IDS.map((value) => ({ value, label: VIEWS[value].title }))

function paneTurn(editor: Editor, level: Level, id: ViewId): number {
  const { view, camera } = paneOf(editor, id)
  return view.round ? Number(turnOfTower(level, camera).toFixed(2)) % 360 : view.turn
}

export interface ExportDialogProps {
  readonly level: Level
  readonly initial: ExportChoices
}

export function ExportDialog({
  level,
  initial,
  close,
}: ExportDialogProps & DialogProps<ExportChoices>): ReactNode {
  const editor = useEditor()
  const [choices, setChoices] = useState<ExportChoices>(() => ({
    ...initial,
    turn: paneTurn(editor, level, initial.view),
  }))
  const change = (changes: Partial<ExportChoices>): void => setChoices({ ...choices, ...changes })
  const { format, view, shadows, bakeShadows, scale, turn = 0 } = choices
  const { round, tiling } = createView(view, level)
  return (
    <Dialog
      title="Export"
      width={660}
      onSubmit={() => close(choices)}
      footer={<SubmitButtons>Export…</SubmitButtons>}
    >
      <div className={styles.export}>
        <RadioGroup.Root
          className={styles.rows}
          aria-label="Format"
          value={format}
          onValueChange={(id) => change({ format: id as FormatId })}
          onKeyDown={({ key }) => key === 'Enter' && close(choices)}
        >
          {FORMATS.map(({ id, title, extensions }) => (
            <RadioGroup.Item
              key={id}
              value={id}
              className={styles.row}
              aria-label={title}
              data-autofocus={id === initial.format || undefined}
            >
              {title}
              <span className={styles.aside}>.{extensions[0]}</span>
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        <div className={styles.options}>
          <p className={styles.about}>{ABOUT[format]}</p>
          {takesOption(format, 'view') && (
            <Segmented
              label="View"
              value={view}
              options={VIEW_OPTIONS}
              onChange={(value) => change({ view: value, turn: paneTurn(editor, level, value) })}
            />
          )}
          {takesOption(format, 'scale') && (
            <Field label="Scale">
              <NumberField
                label="Scale"
                width={90}
                value={scale}
                min={0.001}
                max={64}
                step={0.25}
                onCommit={(value) => change({ scale: value })}
              />
            </Field>
          )}
          {takesOption(format, 'turn') && canTurn(view) && (
            <Field label="Turn (degrees)">
              <NumberField
                label="Turn"
                width={90}
                value={turn}
                step={round ? 15 : turnStepOf(tiling)}
                onCommit={(value) => change({ turn: round ? value : createView(view, level, value).turn })}
              />
            </Field>
          )}
          {asksForShadows(format) && (
            <Checkbox label="Shadows" checked={shadows} onChange={(value) => change({ shadows: value })} />
          )}
          {takesOption(format, 'bakeShadows') && (
            <Checkbox
              label="Bake shadows into a tile layer"
              checked={bakeShadows}
              onChange={(value) => change({ bakeShadows: value })}
            />
          )}
          <ExportPreview level={level} choices={choices} />
        </div>
      </div>
    </Dialog>
  )
}
