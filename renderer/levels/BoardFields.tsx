import { RadioGroup } from 'radix-ui'
import type { ReactNode } from 'react'
import {
  BOARD_KINDS,
  boardKindOf,
  boardOfKind,
  longestSide,
  withCellSize,
  type Board,
  type BoardKind,
} from '../../shared/edit/levels/boards'
import type { Size } from '../../shared/level/geometry'
import type { Layout, Stagger } from '../../shared/level/level'
import { isStaggered } from '../../shared/level/stagger'
import { Field } from '../widgets/Field'
import { NumberField } from '../widgets/NumberField'
import { Segmented } from '../widgets/Segmented'
import { BoardPicture } from './BoardPicture'
import styles from './levelDialogs.module.css'

const TILE_SIDE = { integer: true, min: 1, max: 1024, suffix: 'px' }
const TITLES: Readonly<Record<BoardKind, string>> = {
  square: 'Square',
  isometric: 'Isometric',
  staggered: 'Staggered',
  pointy: 'Pointy hex',
  flat: 'Flat hex',
}

interface BoardFieldsProps {
  readonly board: Board
  /** The board that other kinds take their size from, and that choosing its own kind comes back to. */
  readonly first: Board
  readonly onChange: (board: Board) => void
  readonly hint?: string
}

function StaggerField({
  layout,
  onChange,
}: {
  readonly layout: Extract<Layout, Stagger>
  readonly onChange: (layout: Layout) => void
}): ReactNode {
  const shifts = (layout.kind === 'staggered' ? (['y', 'x'] as const) : [layout.staggerAxis]).flatMap(
    (staggerAxis) =>
      (['odd', 'even'] as const).map((staggerIndex) => ({
        value: `${staggerIndex} ${staggerAxis}`,
        label: `${staggerIndex === 'odd' ? 'Odd' : 'Even'} ${staggerAxis === 'y' ? 'rows' : 'columns'}`,
        stagger: { staggerAxis, staggerIndex },
      })),
  )
  return (
    <Field label="Shifted">
      <Segmented
        label="Stagger"
        value={`${layout.staggerIndex} ${layout.staggerAxis}`}
        options={shifts}
        onChange={(chosen) =>
          onChange({ ...layout, ...shifts.find(({ value }) => value === chosen)!.stagger })
        }
      />
    </Field>
  )
}

/** A level's layout and the size of its cells. */
export function BoardFields({ board, first, onChange, hint }: BoardFieldsProps): ReactNode {
  const { layout, tileWidth, tileHeight } = board
  const chosen = boardKindOf(layout)
  const resize = (size: Partial<Size>): void =>
    onChange(withCellSize(board, { width: tileWidth, height: tileHeight, ...size }))
  return (
    <>
      <Field label="Layout" hint={hint}>
        <RadioGroup.Root
          className={styles.boards}
          aria-label="Layout"
          value={chosen}
          onValueChange={(kind) => onChange(boardOfKind(kind as BoardKind, first))}
        >
          {BOARD_KINDS.map((kind) => (
            <RadioGroup.Item
              key={kind}
              value={kind}
              className={styles.board}
              aria-label={`${TITLES[kind]} layout`}
            >
              <BoardPicture board={kind === chosen ? board : boardOfKind(kind)} />
              {TITLES[kind]}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      </Field>
      {isStaggered(layout) && (
        <StaggerField layout={layout} onChange={(changed) => onChange({ ...board, layout: changed })} />
      )}
      <Field label="Tile size">
        <NumberField
          {...TILE_SIDE}
          label="Tile width"
          prefix="W"
          value={tileWidth}
          onCommit={(width) => resize({ width })}
        />
        <NumberField
          {...TILE_SIDE}
          label="Tile height"
          prefix="H"
          value={tileHeight}
          onCommit={(height) => resize({ height })}
        />
        {layout.kind === 'hexagonal' && (
          <NumberField
            {...TILE_SIDE}
            max={longestSide(board)}
            label="Side length"
            prefix="Side"
            value={layout.sideLength}
            onCommit={(sideLength) => onChange({ ...board, layout: { ...layout, sideLength } })}
          />
        )}
      </Field>
    </>
  )
}
