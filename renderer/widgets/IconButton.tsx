import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { classNames } from './classNames'
import { Tooltip, type TooltipSide } from './Tooltip'
import styles from './Button.module.css'

export interface IconButtonProps extends ComponentProps<'button'> {
  /** The accessible name and the tooltip. */
  readonly label: string
  readonly icon: LucideIcon
  readonly shortcut?: string
  readonly small?: boolean
  readonly tooltipSide?: TooltipSide
}

export function IconButton({
  label,
  icon: Icon,
  shortcut,
  small,
  tooltipSide,
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip label={label} shortcut={shortcut} side={tooltipSide}>
      <button
        type="button"
        aria-label={label}
        className={classNames(styles.iconButton, small && styles.small, className)}
        {...rest}
      >
        <Icon size={small ? 14 : 16} />
      </button>
    </Tooltip>
  )
}
