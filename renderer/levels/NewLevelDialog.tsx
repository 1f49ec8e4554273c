import { Cylinder, Footprints, Hexagon, Square, SquareDashed } from 'lucide-react'
import { RadioGroup } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { SQUARE_BOARD, type Board } from '../../shared/edit/levels/boards'
import {
  startingLevel,
  startingSizeProblem,
  usualBoard,
  type LevelKind,
} from '../../shared/edit/levels/startingLevel'
import type { Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Field } from '../widgets/Field'
import { SubmitButtons } from '../widgets/SubmitButtons'
import { TextField } from '../widgets/TextField'
import { BoardFields } from './BoardFields'
import { SizeField } from './SizeField'
import styles from './levelDialogs.module.css'

const KINDS = {
  room: {
    title: 'Room',
    about: 'Walls around a floor, to walk in',
    icon: Square,
    help: 'room',
    hasLayouts: true,
    size: { width: 24, height: 16 },
  },
  board: {
    title: 'Hex board',
    about: 'Open grass, with six neighbours a cell',
    icon: Hexagon,
    help: 'tactics',
    hasLayouts: true,
    size: { width: 16, height: 14 },
  },
  tower: {
    title: 'Tower',
    about: 'A platform level that wraps around',
    icon: Cylinder,
    help: 'tower',
    hasLayouts: false,
    size: { width: 20, height: 48 },
  },
  platformer: {
    title: 'Platformer',
    about: 'Seen from the side, with ground to jump from',
    icon: Footprints,
    help: 'platformers',
    hasLayouts: false,
    size: { width: 40, height: 18 },
  },
  empty: {
    title: 'Empty',
    about: 'Bare layers, for your own art',
    icon: SquareDashed,
    help: 'tilesets',
    hasLayouts: true,
    size: { width: 30, height: 20 },
  },
} as const

export function NewLevelDialog({ close }: DialogProps<Level>): ReactNode {
  const [kind, setKind] = useState<LevelKind>('room')
  const [name, setName] = useState('Untitled')
  const [typedSize, setTypedSize] = useState<Size | null>(null)
  const size = typedSize ?? KINDS[kind].size
  const [chosenBoard, setBoard] = useState<Board | null>(null)
  const board = chosenBoard ?? usualBoard(kind)
  const problem = startingSizeProblem(size)

  function create(): void {
    if (problem) return
    close(startingLevel(kind, { ...size, name: name.trim() || 'Untitled' }, board))
  }

  function chooseKind(chosen: LevelKind): void {
    setKind(chosen)
    if (chosen === 'board' || kind === 'board' || !KINDS[chosen].hasLayouts) setBoard(null)
  }

  return (
    <Dialog
      help={KINDS[kind].help}
      title="New level"
      width={720}
      onSubmit={create}
      footer={<SubmitButtons>Create</SubmitButtons>}
    >
      <RadioGroup.Root
        className={styles.kinds}
        aria-label="Kind of level"
        value={kind}
        onValueChange={(value) => chooseKind(value as LevelKind)}
        onKeyDown={({ key }) => key === 'Enter' && create()}
      >
        {Object.entries(KINDS).map(([value, { title, about, icon: Icon }]) => (
          <RadioGroup.Item
            key={value}
            value={value}
            className={styles.kind}
            aria-label={title}
            aria-description={about}
          >
            <Icon size={22} />
            <strong>{title}</strong>
            {about}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Field label="Name">
        <TextField data-autofocus label="Name" value={name} onCommit={setName} />
      </Field>
      {KINDS[kind].hasLayouts && <BoardFields board={board} first={SQUARE_BOARD} onChange={setBoard} />}
      <SizeField
        size={size}
        onChange={setTypedSize}
        problem={problem}
        hint="In cells. You can resize it later."
      />
    </Dialog>
  )
}
