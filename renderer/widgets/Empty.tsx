import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Panel.module.css'

interface EmptyProps {
  readonly icon?: LucideIcon
  readonly title: string
  /** What to do next. */
  readonly children?: ReactNode
  readonly action?: ReactNode
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={20} />}
      <p className={styles.emptyTitle}>{title}</p>
      {children && <p>{children}</p>}
      {action && <div className={styles.emptyAction}>{action}</div>}
    </div>
  )
}
