import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './Button'
import { IconButton } from './IconButton'
import { dismissNotice, useNotices, type Notice } from './notify'
import { reportError } from './reportError'
import { useTasks, type Task } from './runTask'
import styles from './Notices.module.css'

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert }

function NoticeCard({ id, message, kind = 'info', details, action, earlier }: Notice): ReactNode {
  const Icon = ICONS[kind]
  async function act(): Promise<void> {
    dismissNotice(id)
    await action?.run()
  }
  return (
    <div
      className={styles.notice}
      data-earlier={earlier}
      role={kind === 'error' || kind === 'warning' ? 'alert' : 'status'}
    >
      <Icon size={16} className={styles[kind]} />
      <div className={styles.text}>
        {message}
        {details && (
          <ul>
            {details.map((detail, index) => (
              <li key={index}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
      {action && <Button onClick={() => void act().catch(reportError)}>{action.label}</Button>}
      <IconButton label="Dismiss" icon={X} tooltipSide="top" onClick={() => dismissNotice(id)} />
    </div>
  )
}

function TaskCard({ title, fraction, cancel }: Task): ReactNode {
  return (
    <div className={styles.notice}>
      <div className={styles.text}>
        {title}
        <progress className={styles.progress} aria-label={title} value={fraction ?? undefined} />
      </div>
      <Button variant="quiet" onClick={cancel}>
        Cancel
      </Button>
    </div>
  )
}

/** Messages and running tasks. A live region, which an open dialog leaves within reach. */
export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices)
  const tasks = useTasks((state) => state.tasks)
  return (
    <section className={styles.notices} aria-label="Notifications" aria-live="polite">
      {notices.map((notice) => (
        <NoticeCard key={notice.id} {...notice} />
      ))}
      {tasks.map((task) => (
        <TaskCard key={task.id} {...task} />
      ))}
    </section>
  )
}
