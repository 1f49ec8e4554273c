import { History } from 'lucide-react'
import { basename } from 'pathe'
import type { ReactNode } from 'react'
import { formatCount } from '../../../shared/level/limits'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Empty } from '../../widgets/Empty'
import { formatMoment } from '../../widgets/formatMoment'
import type { SavedMoment } from './savedMoments'
import styles from '../../widgets/cardList.module.css'

export interface Versions {
  readonly name: string
  /** Newest first. */
  readonly versions: readonly SavedMoment[]
}

export function VersionsDialog({ name, versions, close }: Versions & DialogProps<SavedMoment>): ReactNode {
  return (
    <Dialog
      help="safety#earlier-versions"
      title={`Saved versions of ${name}`}
      description="Restoring one is a step that you can undo. The file stays as it is until you save."
      width={500}
    >
      {versions.length === 0 ? (
        <Empty icon={History} title="No saved versions yet">
          Each time that you save, Belfry keeps a copy here.
        </Empty>
      ) : (
        <ul className={styles.list}>
          {versions.map((version, index) => (
            <li key={version.savedAt} className={styles.item}>
              <span className={styles.about}>
                <span>{formatMoment(version.savedAt)}</span>
                {version.tilesets.length > 0 && (
                  <span className={styles.aside}>
                    With changes to {version.tilesets.map((path) => basename(path)).join(', ')}
                  </span>
                )}
              </span>
              <span className={styles.aside}>
                {index === 0 && 'Last save, '}
                {formatCount(Math.ceil(version.level.size / 1000))} kB
              </span>
              <Button aria-label={`Restore ${formatMoment(version.savedAt)}`} onClick={() => close(version)}>
                Restore
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  )
}
