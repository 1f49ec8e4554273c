import {
  CircleCheck,
  Info,
  LoaderCircle,
  Play,
  ScanEye,
  Square,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { isFlat } from '../../shared/level/heights'
import type { Report } from '../../shared/play/check/LiveCheck'
import { headlineOf } from '../../shared/play/check/problem'
import { useEditor, useEditorState } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import { Tooltip } from '../widgets/Tooltip'
import { checkState } from './liveCheck'
import { playState } from './playState'
import styles from './PlayControls.module.css'

const OVERLAY_COMMANDS = [
  'play.reachable',
  'play.walkable',
  'play.jumpArc',
  'play.route',
  'play.problemMarks',
] as const
const HEIGHT_OVERLAY_COMMANDS = ['view.contours', 'view.heightNumbers'] as const
const MOST_COUNTED = 99

function statusOf(report: Report | null): {
  label: string
  icon: LucideIcon
  count?: number
} {
  if (!report) return { label: 'Checking the level', icon: LoaderCircle }
  const { problemCount: count, problems, warnings, coins, exits } = report
  const label = headlineOf(count, report)
  if (count === 0) return { label, icon: warnings.length > 0 ? Info : CircleCheck }
  // A map with nothing to reach may never be meant for play, so it gets no warning.
  if (problems[0]!.kind === 'no-start' && coins + exits === 0)
    return { label: 'No start to check from', icon: Info }
  return { label, icon: TriangleAlert, count }
}

function ProblemCount(): ReactNode {
  const editor = useEditor()
  const { label, icon, count } = statusOf(useEditorState(checkState, ({ report }) => report))
  return (
    <Tooltip label={label}>
      <Button
        variant="quiet"
        className={styles.count}
        data-alert={count ? '' : undefined}
        icon={icon}
        aria-label={label}
        onClick={() => void editor.commands.run('play.problems')}
      >
        {count ? (count > MOST_COUNTED ? `${MOST_COUNTED}+` : count) : null}
      </Button>
    </Tooltip>
  )
}

export function PlayControls(): ReactNode {
  const editor = useEditor()
  const playing = useEditorState(playState, ({ tally }) => tally !== null)
  return (
    <div className={styles.controls}>
      <ProblemCount />
      <Menu
        trigger={<IconButton label="Overlays" icon={ScanEye} />}
        items={() =>
          editor.commands.items(...OVERLAY_COMMANDS, ...(isFlat(editor.level) ? [] : HEIGHT_OVERLAY_COMMANDS))
        }
      />
      <Tooltip
        label={playing ? 'Return to editing' : 'Play from the start'}
        shortcut={playing ? 'Escape' : 'G'}
      >
        <Button
          className={styles.play}
          icon={playing ? Square : Play}
          onClick={() => void editor.commands.run('play.toggle')}
        >
          {playing ? 'Stop' : 'Play'}
        </Button>
      </Tooltip>
    </div>
  )
}
