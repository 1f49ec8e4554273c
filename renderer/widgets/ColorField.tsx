import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { classNames } from './classNames'
import { TextField } from './TextField'
import styles from './fields.module.css'

interface ColorFieldProps {
  readonly label: string
  /** `#rrggbb`, `#aarrggbb` with `alpha`, or empty when unset. */
  readonly value: string
  readonly onCommit: (color: string) => void
  /** Clearing the text commits an empty string. */
  readonly optional?: boolean
  readonly alpha?: boolean
}

export function ColorField({ label, value, onCommit, optional, alpha }: ColorFieldProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  const commitPicked = useEffectEvent((rgb: string) => onCommit(`#${value.slice(1, -6)}${rgb.slice(1)}`))

  // React's onChange fires all through a drag in the picker; the native event fires once, as it closes.
  useEffect(() => {
    const input = picker.current!
    const onChange = (): void => commitPicked(input.value)
    input.value = value ? `#${value.slice(-6)}` : '#808080'
    input.addEventListener('change', onChange)
    return () => input.removeEventListener('change', onChange)
  }, [value])

  function commitText(text: string): void {
    const digits = text.trim().replace(/^#/, '').toLowerCase()
    if (digits === '' && optional) onCommit('')
    else if (/^[\da-f]{3}$/.test(digits)) onCommit(`#${digits.replace(/./g, '$&$&')}`)
    else if (/^[\da-f]{6}$/.test(digits) || (alpha && /^[\da-f]{8}$/.test(digits))) onCommit(`#${digits}`)
  }

  const swatch = (
    <input
      ref={picker}
      type="color"
      aria-label={`Pick ${label.toLowerCase()}`}
      className={classNames(styles.swatch, !value && styles.unset)}
    />
  )
  return <TextField label={label} value={value} onCommit={commitText} placeholder="None" prefix={swatch} />
}
