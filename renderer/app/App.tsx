import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import type { Editor } from '../editor/Editor'
import { EditorContext } from '../editor/useEditor'
import { openManual } from '../help/manual/openManual'
import { ReferenceField } from '../objects/fields/ReferenceField'
import { ObjectField } from '../properties/ValueField'
import { ConnectionBanner, CrashGuard } from '../shell/failures'
import { StatusBar } from '../shell/StatusBar'
import { TopBar } from '../shell/TopBar'
import { Workspace } from '../shell/Workspace'
import { DialogStack } from '../widgets/Dialog'
import { OpenHelp } from '../widgets/dialogs'
import { Notices } from '../widgets/Notices'
import styles from '../shell/Workspace.module.css'

export function App({ editor }: { readonly editor: Editor }): ReactNode {
  return (
    <EditorContext value={editor}>
      <ObjectField value={ReferenceField}>
        <Tooltip.Provider delayDuration={450} disableHoverableContent>
          <CrashGuard editor={editor}>
            <div className={styles.app}>
              <ConnectionBanner />
              <TopBar />
              <Workspace />
              <StatusBar />
            </div>
          </CrashGuard>
          <OpenHelp value={openManual}>
            <DialogStack />
          </OpenHelp>
          <Notices />
        </Tooltip.Provider>
      </ObjectField>
    </EditorContext>
  )
}
