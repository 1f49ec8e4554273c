import type { ReactNode } from 'react'
import styles from './Panel.module.css'

interface PanelProps {
  readonly title: string
  /** Small buttons at the right of the title. */
  readonly actions?: ReactNode
  readonly children: ReactNode
}

/** Fills its parent: a title bar over a column that scrolls. */
export function Panel({ title, actions, children }: PanelProps): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      <div className={styles.header}>
        <h2 className={styles.title}>{title}</h2>
        {actions}
      </div>
      <div className={styles.body}>{children}</div>
    </section>
  )
}
