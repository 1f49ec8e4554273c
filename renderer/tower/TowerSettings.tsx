import { Castle, ImagePlus, X } from 'lucide-react'
import { basename } from 'pathe'
import type { ReactNode } from 'react'
import { DEFAULT_TOWER_COLORS } from '../../shared/level/createLevel'
import type { TowerColors } from '../../shared/level/level'
import {
  PLAIN_TOWER_LOOK,
  TOWER_BASES,
  TOWER_CELL_SIDE,
  TOWER_SKIES,
  TOWER_TOPS,
  towerLookOf,
  unstretchedCell,
} from '../../shared/level/towerLook'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { Checkbox } from '../widgets/Checkbox'
import { ColorField } from '../widgets/ColorField'
import { Field } from '../widgets/Field'
import { IconButton } from '../widgets/IconButton'
import { NumberField } from '../widgets/NumberField'
import { Popover } from '../widgets/Popover'
import { reportError } from '../widgets/reportError'
import { Segmented } from '../widgets/Segmented'
import { changeTowerLook, chooseSkyImage, revealEnd } from './towerActions'
import { towerSettingsState } from './towerCommands'
import styles from './TowerSettings.module.css'

const titled = (word: string): string => word[0]!.toUpperCase() + word.slice(1)

const CHOICES = { top: TOWER_TOPS, base: TOWER_BASES, sky: TOWER_SKIES }
const DETAILS = ['windows', 'doors', 'scenery'] as const
const PARTS = [
  ['wall', 'Bricks'],
  ['platform', 'Stone'],
  ['stroke', 'Outlines'],
] as const

function LookFields(): ReactNode {
  const editor = useEditor()
  const look = useLevel(towerLookOf)
  const choice = (key: keyof typeof CHOICES): ReactNode => (
    <Field label={titled(key)}>
      <Segmented<string>
        label={titled(key)}
        value={look[key]}
        options={CHOICES[key].map((value) => ({ value, label: titled(value) }))}
        onChange={(value) => {
          changeTowerLook(editor, `Tower ${key}`, { [key]: value })
          if (key !== 'sky') revealEnd(editor, key)
        }}
      />
    </Field>
  )
  return (
    <>
      {choice('top')}
      {choice('base')}
      {choice('sky')}
      <Field label="Sky image">
        <Button
          className={styles.image}
          icon={ImagePlus}
          onClick={() => void chooseSkyImage(editor).catch(reportError)}
        >
          <span>{look.skyImage ? basename(look.skyImage) : 'Choose an image…'}</span>
        </Button>
        {look.skyImage && (
          <IconButton
            label="Remove sky image"
            icon={X}
            onClick={() => changeTowerLook(editor, 'Remove sky image', { skyImage: undefined })}
          />
        )}
      </Field>
      <Field label="Show">
        <div className={styles.choices}>
          {DETAILS.map((key) => (
            <Checkbox
              key={key}
              label={titled(key)}
              checked={look[key]}
              onChange={(on) => changeTowerLook(editor, `Tower ${key}`, { [key]: on })}
            />
          ))}
        </div>
      </Field>
    </>
  )
}

function SizeFields(): ReactNode {
  const editor = useEditor()
  const { columnWidth, rowHeight } = useLevel(towerLookOf)
  const radiusPerPixel = useLevel(({ width }) => width / (2 * Math.PI))
  const aspect = useLevel(({ tileWidth, tileHeight, layout }) =>
    layout.kind === 'orthogonal' ? tileHeight / tileWidth : 1,
  )
  const { min, max } = TOWER_CELL_SIDE
  const plain = { columnWidth: PLAIN_TOWER_LOOK.columnWidth, rowHeight: PLAIN_TOWER_LOOK.rowHeight }
  const unstretched = unstretchedCell(aspect)
  const sizes = [
    { value: plain, label: 'Wide' },
    { value: unstretched, label: 'As drawn' },
  ]
  const isAsDrawn = Math.abs(rowHeight - columnWidth * aspect) < 0.5
  const isPlain = columnWidth === plain.columnWidth && rowHeight === plain.rowHeight
  return (
    <>
      <Field label="Cells">
        <Segmented
          label="Cells"
          value={isAsDrawn ? unstretched : isPlain ? plain : null}
          options={sizes}
          onChange={(size) => changeTowerLook(editor, 'Tower cells', size!)}
        />
      </Field>
      <Field label="Radius">
        <NumberField
          label="Radius"
          width={90}
          value={Math.round(columnWidth * radiusPerPixel)}
          min={Math.ceil(min * radiusPerPixel)}
          max={Math.floor(max * radiusPerPixel)}
          step={4}
          onCommit={(radius) =>
            changeTowerLook(editor, 'Tower radius', { columnWidth: radius / radiusPerPixel })
          }
        />
      </Field>
      <Field label="Row height" hint={`A cell is ${Math.round(columnWidth)} × ${Math.round(rowHeight)} px.`}>
        <NumberField
          label="Row height"
          width={90}
          value={rowHeight}
          min={min}
          max={max}
          onCommit={(height) => changeTowerLook(editor, 'Tower row height', { rowHeight: height })}
        />
      </Field>
    </>
  )
}

function ColorFields(): ReactNode {
  const editor = useEditor()
  const colors = useLevel((level) => level.towerColors)
  const change = (towerColors: TowerColors | undefined): void =>
    editor.edit('Tower colours', (level) => ({ ...level, towerColors }))
  return (
    <>
      <Field label="Colours">
        <Checkbox
          label="Its own, with bricks in every view"
          checked={colors !== undefined}
          onChange={(on) => change(on ? DEFAULT_TOWER_COLORS : undefined)}
        />
      </Field>
      {colors &&
        PARTS.map(([part, label]) => (
          <Field key={part} label={label}>
            <ColorField
              label={`${label} colour`}
              value={colors[part]}
              onCommit={(color) => change({ ...colors, [part]: color })}
            />
          </Field>
        ))}
    </>
  )
}

/** Each change shows at once on the tower beside it, and is one undo step. */
export function TowerSettings(): ReactNode {
  const editor = useEditor()
  const isOpen = useEditorState(towerSettingsState, (state) => state.isOpen)
  return (
    <Popover
      label="Tower settings"
      help="tower#dress-it"
      width={372}
      align="start"
      open={isOpen}
      onOpenChange={(open) => editor.set(towerSettingsState, { isOpen: open })}
      trigger={<IconButton label="Tower settings" icon={Castle} small />}
    >
      <LookFields />
      <SizeFields />
      <ColorFields />
    </Popover>
  )
}
