import type { ReactNode } from 'react'
import { IconButton, type IconButtonProps } from './IconButton'

interface ToggleProps extends Omit<IconButtonProps, 'onChange'> {
  readonly pressed: boolean
  readonly onChange: (pressed: boolean) => void
}

/** An icon button that stays down. */
export function Toggle({ pressed, onChange, ...rest }: ToggleProps): ReactNode {
  return <IconButton aria-pressed={pressed} onClick={() => onChange(!pressed)} {...rest} />
}
