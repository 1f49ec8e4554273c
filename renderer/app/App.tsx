import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { ConnectionBanner } from '../shell/ConnectionBanner'
import { CrashGuard } from '../shell/CrashGuard'
import { StatusBar } from '../shell/StatusBar'
import { TopBar } from '../shell/TopBar'
import { Workspace } from '../shell/Workspace'
import { DialogStack } from '../widgets/DialogStack'
import { Notices } from '../widgets/Notices'
import styles from '../shell/Workspace.module.css'

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <CrashGuard>
        <div className={styles.app}>
          <ConnectionBanner />
          <TopBar />
          <Workspace />
          <StatusBar />
        </div>
      </CrashGuard>
      <DialogStack />
      <Notices />
    </Tooltip.Provider>
  )
}
