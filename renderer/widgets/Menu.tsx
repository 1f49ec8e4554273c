import { DropdownMenu } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { keepMovedFocus } from './focus'
import { MenuItems, type MenuEntries } from './MenuItems'
import styles from './Menu.module.css'

interface MenuProps {
  readonly trigger: ReactElement
  readonly items: MenuEntries
  readonly align?: 'start' | 'center' | 'end'
}

export function Menu({ trigger, items, align = 'end' }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={keepMovedFocus}
        >
          <MenuItems kit={DropdownMenu} items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
