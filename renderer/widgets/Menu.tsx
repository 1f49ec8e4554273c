import { ContextMenu as Radix, DropdownMenu } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import type { Point } from '../../shared/level/geometry'
import { useFocusReturn } from './focus'
import { MenuContent, type MenuEntries } from './MenuItems'

interface MenuProps {
  readonly trigger: ReactElement
  readonly items: MenuEntries
  readonly align?: 'start' | 'center' | 'end'
}

export function Menu({ trigger, items, align = 'end' }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <MenuContent kit={DropdownMenu} items={items} align={align} sideOffset={4} />
    </DropdownMenu.Root>
  )
}

interface ContextMenuProps {
  readonly items: MenuEntries
  readonly children: ReactElement
}

export function ContextMenu({ items, children }: ContextMenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <MenuContent kit={Radix} items={items} />
    </Radix.Root>
  )
}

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
      <MenuContent
        kit={DropdownMenu}
        items={items}
        side="right"
        align="start"
        sideOffset={2}
        onCloseAutoFocus={returnFocus}
      />
    </DropdownMenu.Root>
  )
}
