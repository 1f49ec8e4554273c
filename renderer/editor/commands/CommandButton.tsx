import type { ReactNode } from 'react'
import { Button, type ButtonVariant } from '../../widgets/Button'
import { IconButton } from '../../widgets/IconButton'
import { Tooltip, type TooltipSide } from '../../widgets/Tooltip'
import { useCommandStatus, useEditor } from '../useEditor'
import type { CommandId } from './command'

interface CommandButtonProps {
  readonly id: CommandId
  /** Text to show. Without it, a command that has an icon shows that alone. */
  readonly children?: string
  readonly variant?: ButtonVariant
  readonly small?: boolean
  readonly tooltipSide?: TooltipSide
}

export function CommandButton({ id, children, variant, small, tooltipSide }: CommandButtonProps): ReactNode {
  const editor = useEditor()
  const command = editor.commands.find(id)
  const { enabled, checked } = useCommandStatus(command)
  if (!command) return null
  const title = command.title.replace(/…$/, '')
  const shortcut = editor.commands.shortcutOf(command)
  const button = { disabled: !enabled, 'aria-pressed': checked, onClick: () => void editor.commands.run(id) }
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
