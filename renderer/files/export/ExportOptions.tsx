import type { ReactNode } from 'react'
import { takesOption } from '../../../shared/formats/formats'
import { usualGifScale } from '../../../shared/formats/gif/gifScale'
import type { Level } from '../../../shared/level/level'
import { createView } from '../../../shared/views/createView'
import { turnOfTower } from '../../../shared/views/homeCamera'
import { turnStepOf } from '../../../shared/views/turnedTiling'
import { canTurn, VIEW_IDS, VIEWS, type ViewId } from '../../../shared/views/viewId'
import { paneOf } from '../../editor/cameras'
import type { ExportChoices } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { Checkbox } from '../../widgets/Checkbox'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { asksForShadows, type AnyFormatId, type Choices } from './exportChoices'

const VIEW_OPTIONS = VIEW_IDS.map((value) => ({ value, label: VIEWS[value].title }))

export function paneTurn(editor: Editor, level: Level, id: ViewId): number {
  const { view, camera } = paneOf(editor, id)
  return view.round ? Number(turnOfTower(level, camera).toFixed(2)) % 360 : view.turn
}

interface ExportOptionsProps {
  readonly level: Level
  readonly choices: Choices
  readonly change: (changes: Partial<ExportChoices<AnyFormatId>>) => void
}

/** The fields that make a difference to the chosen format. */
export function ExportOptions({ level, choices, change }: ExportOptionsProps): ReactNode {
  const editor = useEditor()
  const { format, view, shadows, bakeShadows, bundle = false, scale, turn = 0 } = choices
  const { round, tiling } = createView(view, level)
  // Each of a project's levels is shown in its own view.
  const asksForView = !choices.isWhole && takesOption(format, 'view')
  const isTurning = takesOption(format, 'rows')
  const unroll = round && takesOption(format, 'unroll') && choices.unroll === true
  const shownRows = choices.rows ?? { first: 0, last: level.height - 1 }

  function chooseRows(part: Partial<typeof shownRows>): void {
    const rows = { ...shownRows, ...part }
    const isAll = rows.first === 0 && rows.last === level.height - 1
    change({ rows: isAll ? undefined : rows, scale: usualGifScale(level, rows) })
  }

  return (
    <>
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
      {takesOption(format, 'bundle') && (
        <Checkbox
          label="Bundle: copy the files it needs beside it"
          checked={bundle}
          onChange={(value) => change({ bundle: value })}
        />
      )}
    </>
  )
}
