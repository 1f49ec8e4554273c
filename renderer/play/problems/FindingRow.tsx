import { Coins, DoorOpen, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Point } from '../../../shared/level/geometry'
import type { Editor } from '../../editor/Editor'
import { goToCell } from '../../editor/panes'
import { pointerState } from '../../editor/pointer'
import { useEditor } from '../../editor/useEditor'
import { reportError } from '../../widgets/reportError'
import { Tooltip } from '../../widgets/Tooltip'
import { showMe } from '../showMe'
import type { Finding } from './problemRows'
import styles from './ProblemsPanel.module.css'

const ICONS = { problem: TriangleAlert, exit: DoorOpen, coin: Coins }

function goTo(editor: Editor, { x, y }: Point): void {
  goToCell(editor, { x, y })
  editor.set(pointerState, { hovered: { x, y } })
}

export function FindingRow({ kind, title, advice, cause, cell, purpose }: Finding): ReactNode {
  const editor = useEditor()
  const Icon = ICONS[kind]
  const icon = <Icon size={14} className={kind === 'problem' ? styles.alert : styles.quiet} />
  if (!cell) {
    return (
      <p className={styles.note}>
        {icon}
        <span>
          {title} <span className={styles.quiet}>{advice}</span>
        </span>
      </p>
    )
  }
  const name = `${title} at ${cell.x}, ${cell.y}`
  return (
    <>
      <Tooltip label={advice} side="left">
        <button type="button" className={styles.finding} aria-label={name} onClick={() => goTo(editor, cell)}>
          {icon}
          {title}
          <span className={styles.quiet}>{`${cell.x}, ${cell.y}`}</span>
          {cause && <span className={styles.cause}>{cause}</span>}
        </button>
      </Tooltip>
      {purpose && (
        <Tooltip label="Play the way here from the start" side="left">
          <button
            type="button"
            className={styles.showMe}
            aria-label={`Show me: ${name}`}
            onClick={() => void showMe(editor, cell, purpose).catch(reportError)}
          >
            Show me
          </button>
        </Tooltip>
      )}
    </>
  )
}
