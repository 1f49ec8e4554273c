import { LocateFixed } from 'lucide-react'
import type { ReactNode } from 'react'
import { materialOf } from '../../shared/level/builtInTiles'
import { tileIdOf, type Cell } from '../../shared/level/cell'
import type { Point } from '../../shared/level/geometry'
import { formatCount } from '../../shared/level/limits'
import { topTileOf } from '../../shared/level/stacks'
import { tilesetOf } from '../../shared/level/tileRoles'
import { SIDES, type Site } from '../../shared/merge/conflict'
import type { OpenConflict } from '../../shared/merge/mergeLevels'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditor, useLevel } from '../editor/useEditor'
import { latestConflicts, noteConflicts } from '../files/outside/showConflicts'
import { TileThumb } from '../tiles/TileThumb'
import { Button } from '../widgets/Button'
import { classNames } from '../widgets/classNames'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import cards from '../widgets/cardList.module.css'
import styles from './ConflictsDialog.module.css'

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

function takeTheirs(editor: Editor, conflict: OpenConflict, cell?: Point): void {
  const { level, conflicts } = conflict.takeTheirs(editor.level, cell)
  noteConflicts(level, conflicts)
  editor.commit('Take theirs', level)
}

function Tile({ cell: held }: { readonly cell: Cell }): ReactNode {
  const cell = useLevel((level) => topTileOf(level, held))
  const tileset = useLevel((level) => tilesetOf(level, cell))
  if (cell === 0) return <span className={cards.aside}>Empty</span>
  return (
    <span className={styles.tile}>
      {tileset && <TileThumb tileset={tileset} tileId={tileIdOf(cell)} size={24} />}
      {materialOf(cell)?.name ??
        tileset?.tiles[tileIdOf(cell)]?.value?.name ??
        `${tileset?.name ?? 'Tile'} ${tileIdOf(cell)}`}
    </span>
  )
}

interface CardProps {
  readonly conflict: OpenConflict
  readonly visit: (site: Site) => void
}

function ConflictCard({ conflict, visit }: CardProps): ReactNode {
  const editor = useEditor()
  const { subject, cause, ours, theirs, cells = [], tiles, numbers, cellCount = 0 } = conflict
  return (
    <li className={classNames(cards.item, styles.card)}>
      <div className={styles.heading}>
        <span className={cards.about}>
          <span className={cards.name}>{capitalised(subject)}</span>
          <span className={cards.aside}>{capitalised(cause)}</span>
        </span>
        {cellCount > 1 && <Button onClick={() => takeTheirs(editor, conflict)}>Take all theirs</Button>}
      </div>
      <div className={styles.sides}>
        <span className={styles.label}>Yours</span>
        <span className={styles.label}>Theirs</span>
        {ours !== undefined && (
          <div className={styles.row}>
            <span>{capitalised(ours)}</span>
            <span>{capitalised(theirs ?? '')}</span>
            <Button icon={LocateFixed} aria-label={`Show ${subject}`} onClick={() => visit(conflict)}>
              Show
            </Button>
            <Button aria-label={`Take theirs for ${subject}`} onClick={() => takeTheirs(editor, conflict)}>
              Take theirs
            </Button>
          </div>
        )}
        {cells.map(({ x, y }, i) => (
          <div key={`${x} ${y}`} className={styles.row}>
            {SIDES.map((side) =>
              tiles ? (
                <Tile key={side} cell={tiles[i]![side]} />
              ) : (
                <span key={side}>{numbers?.[i]?.[side]}</span>
              ),
            )}
            <Button
              icon={LocateFixed}
              aria-label={`Go to ${x}, ${y}`}
              onClick={() => visit({ at: { x, y } })}
            >
              {`${x}, ${y}`}
            </Button>
            <Button
              aria-label={`Take theirs at ${x}, ${y}`}
              onClick={() => takeTheirs(editor, conflict, { x, y })}
            >
              Take theirs
            </Button>
          </div>
        ))}
      </div>
      {cellCount > cells.length && (
        <span className={cards.aside}>and {formatCount(cellCount - cells.length)} more</span>
      )}
    </li>
  )
}

/** Closes with the place to visit. */
export function ConflictsDialog({ close }: DialogProps<Site>): ReactNode {
  const conflicts = latestConflicts(useActiveDocument(({ history }) => history))
  return (
    <Dialog
      help="safety#outside-changes"
      title="Merge conflicts"
      description="Your side of each was kept, and the rest was merged. Nothing is saved yet, and Undo takes back each choice, then the merge."
      width={600}
      footer={
        <Button variant="primary" data-autofocus onClick={() => close()}>
          Done
        </Button>
      }
    >
      {conflicts.length === 0 && <p className={cards.aside}>No conflicts are left.</p>}
      <ul className={cards.list}>
        {conflicts.map((conflict, index) => (
          <ConflictCard key={index} conflict={conflict} visit={close} />
        ))}
      </ul>
    </Dialog>
  )
}
