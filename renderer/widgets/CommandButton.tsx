import type { ReactNode } from 'react'
import { useCommandStatus } from '../commands/commandStatus'
import { findCommand, runCommand, shownShortcut } from '../commands/registry'
import { Button, type ButtonVariant } from './Button'
import { IconButton } from './IconButton'
import { Tooltip, type TooltipSide } from './Tooltip'

interface CommandButtonProps {
  readonly id: string
  /** Text to show. Without it, a command that has an icon shows that alone. */
  readonly children?: string
  readonly variant?: ButtonVariant
  readonly small?: boolean
  readonly tooltipSide?: TooltipSide
}

export function CommandButton({ id, children, variant, small, tooltipSide }: CommandButtonProps): ReactNode {
  const command = findCommand(id)
  const { enabled, checked } = useCommandStatus(command)
  if (!command) return null
  const title = command.title.replace(/…$/, '')
  const shortcut = shownShortcut(command)
  const button = { disabled: !enabled, 'aria-pressed': checked, onClick: () => void runCommand(id) }
  if (command.icon && !children) {
    return (
      <IconButton
        label={title}
        icon={command.icon}
        shortcut={shortcut}
        small={small}
        tooltipSide={tooltipSide}
        {...button}
      />
    )
  }
  return (
    <Tooltip label={title} shortcut={shortcut} side={tooltipSide}>
      <Button variant={variant} icon={command.icon} {...button}>
        {children ?? command.title}
      </Button>
    </Tooltip>
  )
}
