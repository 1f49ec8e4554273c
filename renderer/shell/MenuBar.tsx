import { Menubar } from 'radix-ui'
import type { ReactNode } from 'react'
import { commandSections } from '../editor/commands/commandSections'
import { commandMenus, type CommandMenu } from '../editor/commands/menus'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { restFocus } from '../widgets/focus'
import { MenuItems, type MenuEntry } from '../widgets/MenuItems'
import menuStyles from '../widgets/Menu.module.css'
import styles from './TopBar.module.css'

function entriesOf(editor: Editor, { sections }: CommandMenu): MenuEntry[] {
  return commandSections(editor, ...sections.map((commands) => commands.map(({ id }) => id)))
}

/** The browser shell's menus. Electron has its own. */
export function MenuBar(): ReactNode {
  const editor = useEditor()
  return (
    <Menubar.Root className={styles.menus} aria-label="Menus">
      {commandMenus(editor).map((menu) => (
        <Menubar.Menu key={menu.title}>
          <Menubar.Trigger className={styles.menuTitle}>{menu.title}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className={menuStyles.menu}
              sideOffset={4}
              collisionPadding={8}
              // The keys go back to the level, as they do from a native menu.
              onCloseAutoFocus={(event) => {
                event.preventDefault()
                if (document.activeElement === document.body) restFocus()
              }}
            >
              <MenuItems kit={Menubar} items={() => entriesOf(editor, menu)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}
