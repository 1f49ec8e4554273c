import { CircleCheck, LoaderCircle, Play, ScanEye, Square, TriangleAlert } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { commandItems, runCommand } from '../commands/registry'
import { Button } from '../widgets/Button'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import { Tooltip } from '../widgets/Tooltip'
import { startLiveCheck, useCheck } from './liveCheck'
import { startWashes } from './overlays'
import styles from './PlayControls.module.css'
import { usePlay } from './playState'

const OVERLAY_COMMANDS = ['play.reachable', 'play.walkable', 'play.jumpArc', 'play.problemMarks']
const MOST_COUNTED = 99

function ProblemCount(): ReactNode {
  const count = useCheck(({ report }) => report?.problemCount)
  const label =
    count === undefined ? 'Checking the level' : count === 1 ? '1 problem' : `${count || 'No'} problems`
  return (
    <Tooltip label={label}>
      <Button
        variant="quiet"
        className={styles.count}
        data-alert={count ? '' : undefined}
        icon={count === undefined ? LoaderCircle : count ? TriangleAlert : CircleCheck}
        aria-label={label}
        onClick={() => void runCommand('play.problems')}
      >
        {count ? (count > MOST_COUNTED ? `${MOST_COUNTED}+` : count) : null}
      </Button>
    </Tooltip>
  )
}

export function PlayControls(): ReactNode {
  const playing = usePlay(({ tally }) => tally !== null)
  useEffect(startLiveCheck, [])
  useEffect(startWashes, [])
  return (
    <div className={styles.controls}>
      <ProblemCount />
      <Menu
        trigger={<IconButton label="Overlays" icon={ScanEye} />}
        items={() => commandItems(...OVERLAY_COMMANDS)}
      />
      <Tooltip
        label={playing ? 'Return to editing' : 'Play from the start'}
        shortcut={playing ? 'Escape' : 'G'}
      >
        <Button
          className={styles.play}
          icon={playing ? Square : Play}
          onClick={() => void runCommand('play.toggle')}
        >
          {playing ? 'Stop' : 'Play'}
        </Button>
      </Tooltip>
    </div>
  )
}
