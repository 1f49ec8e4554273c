import type { ReactNode } from 'react'
import styles from './fields.module.css'

interface FieldProps {
  readonly label: string
  readonly hint?: ReactNode
  readonly children: ReactNode
}

/** A caption beside one or more controls, which carry their own accessible names. */
export function Field({ label, hint, children }: FieldProps): ReactNode {
  return (
    <div className={styles.field}>
      <span className={styles.fieldLabel}>{label}</span>
      <div className={styles.controls}>{children}</div>
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  )
}
