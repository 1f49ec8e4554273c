import { Coins, DoorOpen, Info, LoaderCircle, TriangleAlert } from 'lucide-react'
import { useMemo, useRef, type ReactNode } from 'react'
import type { Fault } from '../../../shared/mend/mend'
import { sameJson } from '../../../shared/plainValues'
import { progressOf, summaryOf, type Problem } from '../../../shared/play/check/problem'
import type { Spot } from '../../../shared/play/progress/devices'
import { CommandButton } from '../../editor/commands/CommandButton'
import { projectState } from '../../editor/project/projectDocument'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Empty } from '../../widgets/Empty'
import { reportError } from '../../widgets/reportError'
import { Tooltip } from '../../widgets/Tooltip'
import { useVirtualRows } from '../../widgets/useVirtualRows'
import { checkState } from '../liveCheck'
import { mendState, startMending, stopMending } from '../mend/mending'
import { MendOffers } from '../mend/MendOffers'
import { FlowMap } from './FlowMap'
import { goToSpot } from './goToSpot'
import { problemRows, type Finding, type ProblemRow } from './problemRows'
import { showMe } from './showMe'
import styles from './ProblemsPanel.module.css'

const ICONS = { problem: TriangleAlert, warning: Info, exit: DoorOpen, coin: Coins }

/** These say that the level hasn't been set up for play yet. */
const SET_UP_KINDS: readonly Problem['kind'][] = ['no-start', 'no-goal', 'nothing-solid']

/** Starts a problem's mending, or ends it. The offers go on a line of their own. */
function MendButton({ fault, name }: { readonly fault: Fault & Spot; readonly name: string }): ReactNode {
  const editor = useEditor()
  const isOpen = useEditorState(mendState, (mending) => sameJson(mending.fault, fault))
  const isSearching = useEditorState(mendState, ({ done }) => done !== null)
  const verb = isOpen ? (isSearching ? 'Cancel' : 'Close') : 'Mend'
  return (
    <>
      <Tooltip label={isOpen ? 'Leave the level as it is' : 'Find small edits that cure it'} side="left">
        <button
          type="button"
          className={styles.showMe}
          aria-label={`${verb}: ${name}`}
          aria-expanded={isOpen}
          onClick={() => (isOpen ? stopMending(editor) : void startMending(editor, fault).catch(reportError))}
        >
          {verb}
        </button>
      </Tooltip>
      {isOpen && <MendOffers />}
    </>
  )
}

function FindingRow({ kind, title, advice, cause, spot: cell, purpose, fault }: Finding): ReactNode {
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
        <button
          type="button"
          className={styles.finding}
          aria-label={name}
          onClick={() => void goToSpot(editor, cell).catch(reportError)}
        >
          {icon}
          {title}
          <span className={styles.quiet}>{`${cell.x}, ${cell.y}`}</span>
          {cause && <span className={styles.cause}>{cause}</span>}
        </button>
      </Tooltip>
      {purpose && (
        <Tooltip
          label={purpose === 'soft-lock' ? 'Play the way that spoils it' : 'Play the way here from the start'}
          side="left"
        >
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
      {fault && <MendButton fault={fault} name={name} />}
    </>
  )
}

const ROW_HEIGHT = 26

interface PanelProps {
  /** Shown below the problems, once there is anything to reach. */
  readonly difficulty: ReactNode
}

function Rows({ rows, difficulty }: PanelProps & { readonly rows: readonly ProblemRow[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualRows(rows.length, ROW_HEIGHT, () => scroller.current, 16)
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
              ) : 'isDifficulty' in row ? (
                difficulty
              ) : 'flow' in row ? (
                <FlowMap areas={row.flow} />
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

export function ProblemsPanel({ difficulty }: PanelProps): ReactNode {
  const report = useEditorState(checkState, (check) => check.report ?? check.soFar)
  const isPartial = useEditorState(checkState, (check) => !check.report)
  const checking = useEditorState(checkState, (check) => check.checking)
  const entries = useEditorState(projectState, ({ document }) => document?.project.levels)
  const rows = useMemo(
    () => (report ? problemRows(report, new Map(entries?.map(({ id, name }) => [id, name]))) : []),
    [report, entries],
  )
  if (!report) return <Empty icon={LoaderCircle} title="Checking the level…" />
  return (
    <div className={styles.panel}>
      <output className={styles.summary} aria-label="Check" aria-busy={checking}>
        {isPartial ? progressOf(report) : summaryOf(report.problemCount, report)}
        {checking && <LoaderCircle size={12} className={styles.spinner} aria-label="Checking" />}
      </output>
      <Rows rows={rows} difficulty={isPartial ? null : difficulty} />
      {[...report.problems, ...report.warnings].some(({ kind }) => SET_UP_KINDS.includes(kind)) && (
        <div className={styles.action}>
          <CommandButton id="play.makePlayable">Make playable…</CommandButton>
        </div>
      )}
    </div>
  )
}
