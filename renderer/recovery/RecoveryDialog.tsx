import { LifeBuoy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useEditor } from '../editor/useEditor'
import { confirmAction } from '../widgets/ask'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Empty } from '../widgets/Empty'
import { formatMoment } from '../widgets/formatMoment'
import { reportError } from '../widgets/reportError'
import { claimWork, discardLogs, type AbandonedLog } from './abandonedLogs'
import { restoreWork } from './restoreWork'
import styles from '../widgets/cardList.module.css'

export interface Offer {
  readonly found: readonly AbandonedLog[]
}

export function RecoveryDialog({ found, close }: Offer & DialogProps): ReactNode {
  const editor = useEditor()
  const [left, setLeft] = useState(found)

  async function handle(
    chosen: readonly AbandonedLog[],
    act: (work: AbandonedLog) => Promise<void>,
  ): Promise<void> {
    if (chosen.length === left.length) close()
    else setLeft(left.filter((work) => !chosen.includes(work)))
    for (const work of chosen.toReversed()) await act(work).catch(reportError)
  }

  async function discard(work: AbandonedLog): Promise<void> {
    const discards = await confirmAction('Discard it', {
      title: `Discard the unsaved work on ${work.name}?`,
      message: 'This can’t be undone.',
    })
    if (discards) await handle([work], async () => discardLogs(await claimWork(work)))
  }

  if (found.length === 0) {
    return (
      <Dialog title="Restore unsaved work" width={540}>
        <Empty icon={LifeBuoy} title="Nothing to restore">
          If Belfry ever closes with unsaved work, it will be waiting here.
        </Empty>
      </Dialog>
    )
  }
  const footer = (
    <>
      <Button onClick={() => close()}>Later</Button>
      <Button
        variant="primary"
        data-autofocus
        onClick={() => void handle(left, (work) => restoreWork(editor, work))}
      >
        {left.length > 1 ? 'Restore all' : 'Restore'}
      </Button>
    </>
  )
  return (
    <Dialog
      help="safety#after-a-crash"
      title="Restore unsaved work"
      description="Belfry closed before this was saved. Later keeps it in the File menu."
      width={540}
      footer={footer}
    >
      <ul className={styles.list}>
        {left.map((work) => (
          <li key={work.id} className={styles.item}>
            <span className={styles.about}>
              <span className={styles.name}>{work.name}</span>
              <span className={styles.aside}>{work.path ?? 'Never saved to a file'}</span>
              <span className={styles.aside}>Last edited {formatMoment(work.changedAt)}</span>
            </span>
            <Button variant="quiet" aria-label={`Discard ${work.name}`} onClick={() => void discard(work)}>
              Discard…
            </Button>
            {left.length > 1 && (
              <Button
                aria-label={`Restore ${work.name}`}
                onClick={() => void handle([work], (work) => restoreWork(editor, work))}
              >
                Restore
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
