import { VisuallyHidden } from 'radix-ui'
import type { ReactNode } from 'react'
import { session } from '../bridge/bridge'
import { ViewSwitch } from '../canvas/ViewSwitch'
import { CommandButton } from '../editor/commands/CommandButton'
import { leaveHome } from '../editor/home'
import { useEditor } from '../editor/useEditor'
import { PlayControls } from '../play/PlayControls'
import { MenuBar } from './MenuBar'
import styles from './TopBar.module.css'

export function TopBar(): ReactNode {
  const editor = useEditor()
  return (
    <header className={styles.bar}>
      <div className={styles.group}>
        <VisuallyHidden.Root asChild>
          <h1>Belfry</h1>
        </VisuallyHidden.Root>
        {session().shell === 'browser' && <MenuBar />}
      </div>
      <div className={styles.group} onClickCapture={() => leaveHome(editor)}>
        <ViewSwitch />
      </div>
      <div className={styles.end} onClickCapture={() => leaveHome(editor)}>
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
