import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import { useFocusReturn } from './focus'
import { MenuItems, type MenuEntries } from './MenuItems'
import styles from './Menu.module.css'

interface PointMenuProps {
  readonly label: string
  /** In the window. */
  readonly at: Point
  readonly items: MenuEntries
  readonly onClose: () => void
}

/** A context menu that is open while it is mounted, for where only some right-clicks should bring one. */
export function PointMenu({ label, at, items, onClose }: PointMenuProps): ReactNode {
  const returnFocus = useFocusReturn()

  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger
        aria-label={label}
        tabIndex={-1}
        style={{ position: 'fixed', left: at.x, top: at.y }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          onCloseAutoFocus={returnFocus}
        >
          <MenuItems kit={DropdownMenu} items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
