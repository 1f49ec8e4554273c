import type { ReactNode } from 'react'
import type { Point } from '../../../shared/level/geometry'
import { formatCount } from '../../../shared/level/limits'
import type { Conflict } from '../../../shared/merge/conflict'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import styles from '../../widgets/cardList.module.css'

export interface Conflicts {
  readonly conflicts: readonly Conflict[]
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Closes with the cell to go to. */
export function ConflictsDialog({ conflicts, close }: Conflicts & DialogProps<Point>): ReactNode {
  return (
    <Dialog
      title="Merge conflicts"
      description="Your side of each was kept, and the rest was merged. Nothing is saved yet, and Undo takes the merge back."
      width={520}
      footer={
        <Button variant="primary" data-autofocus onClick={() => close()}>
          Done
        </Button>
      }
    >
      <ul className={styles.list}>
        {conflicts.map(({ subject, cause, cells = [], cellCount = 0 }, index) => (
          <li key={index} className={styles.item}>
            <span className={styles.about}>
              <span className={styles.name}>{capitalised(subject)}</span>
              <span className={styles.aside}>{capitalised(cause)}</span>
              <span className={styles.cells}>
                {cells.map(({ x, y }) => (
                  <Button key={`${x} ${y}`} aria-label={`Go to ${x}, ${y}`} onClick={() => close({ x, y })}>
                    {`${x}, ${y}`}
                  </Button>
                ))}
                {cellCount > cells.length && `and ${formatCount(cellCount - cells.length)} more`}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
