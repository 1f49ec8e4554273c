import type { ReactNode } from 'react'
import styles from './Panel.module.css'

interface SectionProps {
  readonly title?: string
  readonly actions?: ReactNode
  readonly children: ReactNode
}

/** A run of fields in a dialog or panel. A line parts it from the section before. */
export function Section({ title, actions, children }: SectionProps): ReactNode {
  return (
    <div className={styles.section}>
      {title && (
        <div className={styles.sectionHeader}>
          <h3 className={styles.title}>{title}</h3>
          {actions}
        </div>
      )}
      {children}
    </div>
  )
}
