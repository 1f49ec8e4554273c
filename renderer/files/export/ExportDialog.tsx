import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react'
import { join } from 'pathe'
import { RadioGroup } from 'radix-ui'
import { useEffect, useState, type ReactNode } from 'react'
import { formatById, FORMATS, takesOption } from '../../../shared/formats/formats'
import { usualGifScale } from '../../../shared/formats/gif/gifScale'
import { countOf } from '../../../shared/formats/phrases'
import { PROJECT_FORMATS } from '../../../shared/formats/projectFormats'
import type { Level } from '../../../shared/level/level'
import { brokenLinks } from '../../../shared/project/brokenLinks'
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
import { asksForShadows, requestFor, type AnyFormatId, type Choices } from './exportChoices'
import { prepareProjectExport, projectExtensionOf, trialProjectPath } from './exportProject'
import styles from '../files.module.css'

interface Trial {
  readonly choices: Choices
  readonly brokenLinks?: readonly string[]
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
        {asksForShadows(choices.format) ? 'Ready to export.' : 'Nothing is left out.'}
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

function BrokenLinks({ brokenLinks = [] }: Trial): ReactNode {
  return (
    brokenLinks.length > 0 && (
      <>
        <p className={styles.verdict}>
          <TriangleAlert size={16} color="var(--warning)" />{' '}
          {countOf(brokenLinks.length, 'link leads', 'links lead')} nowhere:
        </p>
        <ul className={styles.losses}>
          {brokenLinks.map((link, index) => (
            <li key={index}>{link.replace('Broken link in', 'In')}</li>
          ))}
        </ul>
      </>
    )
  )
}

async function tryExport(
  editor: Editor,
  level: Level,
  choices: Choices,
  path: string,
  signal: AbortSignal,
): Promise<Trial> {
  if (choices.isWhole) {
    const { losses, brokenLinks } = await prepareProjectExport(editor, choices, path, {
      signal,
      progress() {},
    })
    return { choices, losses, brokenLinks }
  }
  const { levelId } = editor.document
  const losses = await lossesInWorker(level, requestFor(choices, path), signal)
  return {
    choices,
    losses,
    brokenLinks: levelId === undefined ? [] : await brokenLinks(editor.project.source, [levelId]),
  }
}

/** Tries the export without writing it, and says what would be dropped. */
function ExportPreview({ level, choices }: { readonly level: Level; readonly choices: Choices }): ReactNode {
  const editor = useEditor()
  const [trial, setTrial] = useState<Trial | null>(null)
  useEffect(() => {
    const controller = new AbortController()
    const path = choices.isWhole ? trialProjectPath(editor, choices) : trialPath(editor, choices)
    const inDialogWords = (message: string): string =>
      message.replace(`${path}: `, '').replace('--scale', 'a scale of')
    tryExport(editor, level, choices, path, controller.signal).then(
      (tried) => controller.signal.aborted || setTrial(tried),
      (error: Error) =>
        controller.signal.aborted || setTrial({ choices, problem: inDialogWords(error.message) }),
    )
    return () => controller.abort()
  }, [level, choices, editor])
  const isCurrent = trial?.choices === choices
  return (
    <output className={styles.preview} aria-label="What is left out" aria-busy={!isCurrent}>
      {isCurrent ? <Outcome {...trial} /> : <p className={styles.aside}>Checking…</p>}
      {isCurrent && <BrokenLinks {...trial} />}
    </output>
  )
}

const ABOUT: Partial<Record<AnyFormatId, string>> = {
  belfry: 'A copy of the working document, with everything in it.',
  level: 'For games: walls, walkable cells, shadows, things and layers, ready for JSON.parse.',
  tmx: 'For Tiled, and for engines that load its XML maps.',
  tmj: 'For Tiled, and for engines that load its JSON maps.',
  tower: 'For the rotating-tower game: platforms, ladders, coins and monsters.',
  txt: 'One character a cell, for roguelikes and quick edits.',
  png: 'A picture of the whole level, in any view.',
  gif: 'An animated picture of the tower, turning once round in a loop.',
  html: 'One page that anyone can play in a browser, with nothing to install.',
}

const ABOUT_WHOLE: Partial<Record<AnyFormatId, string>> = {
  project: 'A copy of the project, with its levels in a folder beside it.',
  ldtk: 'For LDtk, and for engines that load its projects.',
  level: 'For games: a world file with each level’s place, neighbours and links, and a folder of level JSON.',
  tmx: 'For Tiled: a world, and a folder of XML maps.',
  tmj: 'For Tiled: a world, and a folder of JSON maps.',
  png: 'A picture of every level in its place, floor by floor.',
  html: 'One page that plays the whole game in a browser, with nothing to install.',
}

interface Row {
  readonly id: AnyFormatId
  readonly title: string
  readonly extension: string
}

const LEVEL_ROWS: readonly Row[] = FORMATS.map(({ id, title, extensions }) => ({
  id,
  title,
  extension: extensions[0]!,
}))

/** A Tiled world is listed by its maps' formats. */
const WHOLE_ROWS: readonly Row[] = [...PROJECT_FORMATS, ...LEVEL_ROWS]
  .filter(({ id }) => id in ABOUT_WHOLE)
  .map(({ id, title }) => ({
    id,
    title: title.replace('Tiled map', 'Tiled world'),
    extension: projectExtensionOf(id),
  }))

const SCOPE_OPTIONS = [
  { value: 'level', label: 'This level' },
  { value: 'project', label: 'Whole project' },
] as const

const VIEW_OPTIONS = VIEW_IDS.map((value) => ({ value, label: VIEWS[value].title }))

function paneTurn(editor: Editor, level: Level, id: ViewId): number {
  const { view, camera } = paneOf(editor, id)
  return view.round ? Number(turnOfTower(level, camera).toFixed(2)) % 360 : view.turn
}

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
  const { format, view, shadows, bakeShadows, scale, turn = 0 } = choices
  const { isWhole = false } = choices
  const { round, tiling } = createView(view, level)
  // Each of a project's levels is shown in its own view.
  const asksForView = !isWhole && takesOption(format, 'view')

  const isTurning = takesOption(format, 'rows')
  const unroll = round && takesOption(format, 'unroll') && choices.unroll === true
  const shownRows = choices.rows ?? { first: 0, last: level.height - 1 }

  /** A turning tower has its own idea of a fit scale, and is turned as the Tower pane is. */
  function chooseFormat(id: AnyFormatId): void {
    const turns = takesOption(id, 'rows')
    if (turns === isTurning) return change({ format: id })
    const usual = turns ? usualGifScale(level, choices.rows) : 1
    change({ format: id, scale: usual, turn: paneTurn(editor, level, turns ? 'tower' : view) })
  }

  function chooseRows(part: Partial<typeof shownRows>): void {
    const rows = { ...shownRows, ...part }
    const isAll = rows.first === 0 && rows.last === level.height - 1
    change({ rows: isAll ? undefined : rows, scale: usualGifScale(level, rows) })
  }

  function chooseScope(toWhole: boolean): void {
    const rows = toWhole ? WHOLE_ROWS : LEVEL_ROWS
    change({
      ...(isTurning && { scale: 1 }),
      unroll: false,
      isWhole: toWhole,
      format: (rows.find(({ id }) => id === format) ?? rows[0]!).id,
    })
  }

  return (
    <Dialog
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
          {(isWhole ? WHOLE_ROWS : LEVEL_ROWS).map(({ id, title, extension }) => (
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
          <p className={styles.about}>{(isWhole ? ABOUT_WHOLE : ABOUT)[format]}</p>
          {asksForView && (
            <Segmented
              label="View"
              value={view}
              options={VIEW_OPTIONS}
              onChange={(value) => change({ view: value, turn: paneTurn(editor, level, value) })}
            />
          )}
          {asksForView && round && takesOption(format, 'unroll') && (
            <Checkbox
              label="Unrolled: every side, laid flat"
              checked={unroll}
              onChange={(value) => change({ unroll: value })}
            />
          )}
          {isTurning && (
            <Field label="Rows">
              <NumberField
                label="First row"
                width={90}
                integer
                value={shownRows.first}
                min={0}
                max={shownRows.last}
                onCommit={(first) => chooseRows({ first })}
              />
              to
              <NumberField
                label="Last row"
                width={90}
                integer
                value={shownRows.last}
                min={shownRows.first}
                max={level.height - 1}
                onCommit={(last) => chooseRows({ last })}
              />
            </Field>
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
          {asksForView && takesOption(format, 'turn') && canTurn(view) && !unroll && (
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
