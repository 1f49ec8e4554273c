import { ContextMenu as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { keepMovedFocus } from './focus'
import { MenuItems, type MenuEntries } from './MenuItems'
import styles from './Menu.module.css'

interface ContextMenuProps {
  readonly items: MenuEntries
  readonly children: ReactElement
}

export function ContextMenu({ items, children }: ContextMenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.menu} collisionPadding={8} onCloseAutoFocus={keepMovedFocus}>
          <MenuItems kit={Radix} items={items} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
