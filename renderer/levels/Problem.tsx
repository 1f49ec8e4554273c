import type { ReactNode } from 'react'
import styles from './levelDialogs.module.css'

/** Why a dialog can't be submitted, shown in place of a field's hint. */
export function Problem({ children }: { readonly children: string }): ReactNode {
  return (
    <span role="alert" className={styles.problem}>
      {children}.
    </span>
  )
}
