import { Check } from 'lucide-react'
import { Checkbox as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import styles from './fields.module.css'

interface CheckboxProps {
  readonly label: string
  readonly checked: boolean
  readonly onChange: (checked: boolean) => void
  /** For a row that already shows the label. */
  readonly hideLabel?: boolean
  readonly disabled?: boolean
}

export function Checkbox({ label, checked, onChange, hideLabel, disabled }: CheckboxProps): ReactNode {
  return (
    <label className={styles.checkboxRow}>
      <Radix.Root
        className={styles.checkbox}
        aria-label={label}
        checked={checked}
        onCheckedChange={(state) => onChange(state === true)}
        disabled={disabled}
      >
        {checked && <Check size={11} />}
      </Radix.Root>
      {!hideLabel && label}
    </label>
  )
}
