import { Check, type LucideIcon } from 'lucide-react'
import type { ContextMenu, DropdownMenu, Menubar } from 'radix-ui'
import type { ReactNode } from 'react'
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

/** The rows of any of the three kinds of menu. */
export function MenuItems({ kit: Kit, items }: MenuItemsProps): ReactNode {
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
