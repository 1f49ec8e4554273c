import { History } from 'lucide-react'
import { basename, dirname } from 'pathe'
import { Toolbar } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { bridge } from '../bridge/bridge'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Empty } from '../widgets/Empty'
import styles from './files.module.css'

export interface RecentFiles {
  readonly paths: readonly string[]
}

export function RecentFilesDialog({ paths, close }: RecentFiles & DialogProps<string>): ReactNode {
  const [shown, setShown] = useState(paths)
  const clear = (): void => void bridge.clearRecentFiles().then(() => setShown([]))
  return (
    <Dialog
      title="Open recent"
      width={520}
      footer={shown.length > 0 && <Button onClick={clear}>Clear list</Button>}
    >
      {shown.length === 0 ? (
        <Empty icon={History} title="No recent files">
          Levels that you open or save are listed here.
        </Empty>
      ) : (
        <Toolbar.Root className={styles.rows} orientation="vertical" aria-label="Recent files">
          {shown.map((path) => (
            <Toolbar.Button key={path} className={styles.row} title={path} onClick={() => close(path)}>
              {basename(path)}
              <span className={styles.aside}>{dirname(path)}</span>
            </Toolbar.Button>
          ))}
        </Toolbar.Root>
      )}
    </Dialog>
  )
}
