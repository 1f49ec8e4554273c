import { VisuallyHidden } from 'radix-ui'
import type { ReactNode } from 'react'
import { session } from '../bridge/bridge'
import { ViewSwitch } from '../canvas/ViewSwitch'
import { CommandButton } from '../editor/commands/CommandButton'
import { leaveHome } from '../editor/home'
import { PlayControls } from '../play/PlayControls'
import { MenuBar } from './MenuBar'
import styles from './TopBar.module.css'

export function TopBar(): ReactNode {
  return (
    <header className={styles.bar}>
      <div className={styles.group}>
        <VisuallyHidden.Root asChild>
          <h1>Belfry</h1>
        </VisuallyHidden.Root>
        {session().shell === 'browser' && <MenuBar />}
      </div>
      <div className={styles.group} onClickCapture={leaveHome}>
        <ViewSwitch />
      </div>
      <div className={styles.end} onClickCapture={leaveHome}>
        <PlayControls />
        <span className={styles.export}>
          <CommandButton id="file.export" variant="primary">
            Export
          </CommandButton>
        </span>
      </div>
    </header>
  )
}
