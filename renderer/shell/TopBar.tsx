import { Menubar, VisuallyHidden } from 'radix-ui'
import type { ReactNode } from 'react'
import { session } from '../bridge/bridge'
import { ViewSwitch } from '../canvas/ViewSwitch'
import { CommandButton } from '../editor/commands/CommandButton'
import { commandSections } from '../editor/commands/commandSections'
import { commandMenus, type CommandMenu } from '../editor/commands/menus'
import type { Editor } from '../editor/Editor'
import { leaveHome } from '../editor/home'
import { useEditor } from '../editor/useEditor'
import { PlayControls } from '../play/PlayControls'
import { restFocus } from '../widgets/focus'
import { MenuContent, type MenuEntry } from '../widgets/MenuItems'
import { useIsWorldShown } from '../world/worldState'
import styles from './TopBar.module.css'

function entriesOf(editor: Editor, { sections }: CommandMenu): MenuEntry[] {
  return commandSections(editor, ...sections.map((commands) => commands.map(({ id }) => id)))
}

/** The browser shell's menus. Electron has its own. */
function MenuBar(): ReactNode {
  const editor = useEditor()
  return (
    <Menubar.Root className={styles.menus} aria-label="Menus">
      {commandMenus(editor).map((menu) => (
        <Menubar.Menu key={menu.title}>
          <Menubar.Trigger className={styles.menuTitle}>{menu.title}</Menubar.Trigger>
          <MenuContent
            kit={Menubar}
            items={() => entriesOf(editor, menu)}
            sideOffset={4}
            // The keys go back to the level, as they do from a native menu.
            onCloseAutoFocus={(event) => {
              event.preventDefault()
              if (document.activeElement === document.body) restFocus()
            }}
          />
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}

export function TopBar(): ReactNode {
  const editor = useEditor()
  const inWorld = useIsWorldShown()
  return (
    <header className={styles.bar}>
      <div className={styles.group}>
        <VisuallyHidden.Root asChild>
          <h1>Belfry</h1>
        </VisuallyHidden.Root>
        {session().shell === 'browser' && <MenuBar />}
      </div>
      <div className={styles.group} onClickCapture={() => leaveHome(editor)}>
        {!inWorld && <ViewSwitch />}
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
