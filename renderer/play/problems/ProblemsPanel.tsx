import { useVirtualizer } from '@tanstack/react-virtual'
import { CircleCheck, LoaderCircle } from 'lucide-react'
import { useMemo, useRef, type ReactNode } from 'react'
import { summaryOf } from '../../../shared/play/check/problem'
import { useEditorState } from '../../editor/useEditor'
import { Empty } from '../../widgets/Empty'
import { checkState } from '../liveCheck'
import { FindingRow } from './FindingRow'
import { problemRows, type ProblemRow } from './problemRows'
import styles from './ProblemsPanel.module.css'

const ROW_HEIGHT = 26

function Rows({ rows }: { readonly rows: readonly ProblemRow[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- That concerns the React Compiler, which isn't in use.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 16,
  })
  return (
    <div ref={scroller} className={styles.scroller}>
      <ul className={styles.list} style={{ height: list.getTotalSize() }} aria-label="Findings">
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index]!
          return (
            <li
              key={index}
              ref={list.measureElement}
              data-index={index}
              className={styles.row}
              style={{ top: start }}
            >
              {typeof row === 'string' ? (
                <span className={styles.heading}>{row}</span>
              ) : (
                <FindingRow {...row} />
              )}
            </li>
          )
        })}
      </ul>
    </div>
  )
}

export function ProblemsPanel(): ReactNode {
  const report = useEditorState(checkState, (check) => check.report)
  const checking = useEditorState(checkState, (check) => check.checking)
  const rows = useMemo(() => (report ? problemRows(report) : []), [report])
  if (!report) return <Empty icon={LoaderCircle} title="Checking the level…" />
  if (rows.length === 0) {
    return (
      <Empty icon={CircleCheck} title="No problems">
        Place coins and an exit, and any that can’t be reached will be listed here.
      </Empty>
    )
  }
  return (
    <div className={styles.panel}>
      <output className={styles.summary} aria-label="Check" aria-busy={checking}>
        {summaryOf(report.problemCount, report)}
        {checking && <LoaderCircle size={12} className={styles.spinner} aria-label="Checking" />}
      </output>
      <Rows rows={rows} />
    </div>
  )
}
