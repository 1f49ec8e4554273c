import { Check, type LucideIcon } from 'lucide-react'
import type { ContextMenu, DropdownMenu, Menubar } from 'radix-ui'
import type { ReactNode } from 'react'
import { keepMovedFocus } from './focus'
import { shortcutText } from './shortcut'
import styles from './Menu.module.css'

export interface MenuItem {
  readonly label: string
  readonly icon?: LucideIcon
  readonly shortcut?: string
  readonly checked?: boolean
  readonly disabled?: boolean
  readonly onSelect: () => void
}

export type MenuEntry = MenuItem | 'separator'

/** A function is called each time the menu opens. */
export type MenuEntries = readonly MenuEntry[] | (() => readonly MenuEntry[])

interface MenuItemsProps {
  readonly kit: typeof DropdownMenu | typeof ContextMenu | typeof Menubar
  readonly items: MenuEntries
}

function MenuItems({ kit: Kit, items }: MenuItemsProps): ReactNode {
  return (typeof items === 'function' ? items() : items).map((item, index) => {
    if (item === 'separator') return <Kit.Separator key={index} className={styles.separator} />
    const { label, shortcut, checked, disabled, onSelect } = item
    const Icon = checked === undefined ? item.icon : checked ? Check : undefined
    const row = { className: styles.item, 'aria-label': label, textValue: label, disabled, onSelect }
    const content = (
      <>
        <span className={styles.mark}>{Icon && <Icon size={14} />}</span>
        <span className={styles.title}>{label}</span>
        {shortcut && <span className={styles.shortcut}>{shortcutText(shortcut)}</span>}
      </>
    )
    return checked === undefined ? (
      <Kit.Item key={index} {...row}>
        {content}
      </Kit.Item>
    ) : (
      <Kit.CheckboxItem key={index} checked={checked} {...row}>
        {content}
      </Kit.CheckboxItem>
    )
  })
}

type Placing = Pick<
  DropdownMenu.DropdownMenuContentProps,
  'side' | 'align' | 'sideOffset' | 'onCloseAutoFocus'
>

/** What any of the three kinds of menu shows once it is open. */
export function MenuContent({ kit: Kit, items, ...placing }: MenuItemsProps & Placing): ReactNode {
  return (
    <Kit.Portal>
      <Kit.Content
        className={styles.menu}
        collisionPadding={8}
        onCloseAutoFocus={keepMovedFocus}
        {...placing}
      >
        <MenuItems kit={Kit} items={items} />
      </Kit.Content>
    </Kit.Portal>
  )
}
