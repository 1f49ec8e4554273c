import type { ReactNode } from 'react'
import styles from './Panel.module.css'

/** An upright line between groups of controls in a bar. */
export function Divider(): ReactNode {
  return <span className={styles.divider} />
}
