import { Tooltip as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { Keys } from './Keys'
import styles from './Tooltip.module.css'

export type TooltipSide = 'top' | 'right' | 'bottom' | 'left'

interface TooltipProps {
  readonly label: string
  readonly shortcut?: string
  readonly side?: TooltipSide
  readonly children: ReactElement
}

export function Tooltip({ label, shortcut, side = 'bottom', children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger
        asChild
        // Focus that a closing menu or dialog hands back isn't a request for help.
        onFocus={(event) =>
          (event.relatedTarget && event.target.matches(':focus-visible')) || event.preventDefault()
        }
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.tooltip} side={side} sideOffset={6} collisionPadding={8}>
          {label}
          {shortcut && <Keys shortcut={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
