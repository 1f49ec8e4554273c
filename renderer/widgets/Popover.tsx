import { Popover as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { keepOpenWhileTyping } from './focus'
import type { TooltipSide } from './Tooltip'
import styles from './Menu.module.css'

interface PopoverProps {
  readonly label: string
  readonly trigger: ReactElement
  readonly width?: number
  /** Its place in the manual. */
  readonly help?: string
  readonly side?: TooltipSide
  readonly align?: 'start' | 'center' | 'end'
  /** For a popover that a command opens too. */
  readonly open?: boolean
  readonly onOpenChange?: (open: boolean) => void
  readonly children: ReactNode
}

export function Popover({
  label,
  trigger,
  width = 264,
  help,
  side,
  align,
  children,
  ...state
}: PopoverProps): ReactNode {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={styles.popover}
          style={{ width }}
          aria-label={label}
          data-help={help}
          side={side}
          align={align}
          sideOffset={6}
          collisionPadding={8}
          onEscapeKeyDown={keepOpenWhileTyping}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
