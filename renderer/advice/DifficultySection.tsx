import { ArrowDownToLine, Coins, DoorOpen, LoaderCircle, Spline, Timer, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatCount } from '../../shared/level/limits'
import { MAX_SLACK } from '../../shared/level/slack'
import {
  hardestOf,
  missText,
  slackText,
  worstMissOf,
  type Difficulty,
  type Route,
} from '../../shared/play/advice/difficulty/difficulty'
import type { Spot } from '../../shared/play/progress/devices'
import { clockText } from '../../shared/play/session/clockText'
import { projectState } from '../editor/project/projectDocument'
import { useEditor, useEditorState } from '../editor/useEditor'
import { checkState } from '../play/liveCheck'
import { overlaysState } from '../play/overlays'
import { IconButton } from '../widgets/IconButton'
import { reportError } from '../widgets/reportError'
import { Toggle } from '../widgets/Toggle'
import { Tooltip } from '../widgets/Tooltip'
import { difficultyState } from './liveDifficulty'
import { goToRoute, pickGoal, showRoute } from './routeActions'
import { colorOfSlack, SLACK_BANDS } from './slackColors'
import rows from '../play/problems/ProblemsPanel.module.css'
import styles from './DifficultySection.module.css'

const MAX_LISTED_GOALS = 5

interface RowProps {
  readonly icon: ReactNode
  readonly title: string
  readonly spot: Spot
  readonly detail: string
  /** The title ends in a number, which the place would run into. */
  readonly isPlaceInDetail?: boolean
  readonly hint: string
  readonly onPick: () => Promise<void>
  readonly onShow?: () => Promise<void>
}

function Row({ icon, title, spot, detail, isPlaceInDetail, hint, onPick, onShow }: RowProps): ReactNode {
  const levelName = useEditorState(
    projectState,
    ({ document }) => document?.project.levels.find(({ id }) => id === spot.level)?.name,
  )
  const name = `${title} at ${spot.x}, ${spot.y}`
  return (
    <div className={styles.row}>
      <Tooltip label={hint} side="left">
        <button
          type="button"
          className={rows.finding}
          aria-label={name}
          onClick={() => void onPick().catch(reportError)}
        >
          {icon}
          {title}
          {!isPlaceInDetail && <span className={rows.quiet}>{`${spot.x}, ${spot.y}`}</span>}
          <span className={rows.cause}>{levelName ? `${detail}, in ${levelName}` : detail}</span>
        </button>
      </Tooltip>
      {onShow && (
        <Tooltip label="Play it as it should be done" side="left">
          <button
            type="button"
            className={rows.showMe}
            aria-label={`Show me: ${name}`}
            onClick={() => void onShow().catch(reportError)}
          >
            Show me
          </button>
        </Tooltip>
      )}
    </div>
  )
}

const Dot = ({ color }: { readonly color: string }): ReactNode => (
  <span className={styles.dot} style={{ background: color }} />
)

function RouteRows({ route }: { readonly route: Route }): ReactNode {
  const editor = useEditor()
  const { goal, seconds, jumps } = route
  const [hardest, worst] = [hardestOf(jumps), worstMissOf(jumps)]
  const fall = hardest?.miss ? `; a miss ${missText(hardest.miss)}` : ''
  return (
    <>
      <Row
        icon={<Timer size={14} className={rows.quiet} />}
        title={`Par ${clockText(Math.ceil(seconds))}`}
        spot={goal}
        detail={`To the ${goal.name ?? goal.role} at ${goal.x}, ${goal.y}`}
        isPlaceInDetail
        hint={`How long the ${jumps.length > 0 ? 'easiest' : 'shortest'} way takes with no miss`}
        onPick={() => goToRoute(editor, goal)}
        onShow={() => showRoute(editor, route)}
      />
      {hardest && (
        <Row
          icon={<Dot color={colorOfSlack(hardest.slack)} />}
          title="Hardest jump"
          spot={hardest}
          detail={slackText(hardest.slack).replace(/^n/, 'N') + fall}
          hint={`It may be ${hardest.early} early or ${hardest.late} late, in sixtieths of a second`}
          onPick={() => goToRoute(editor, hardest)}
          onShow={() => showRoute(editor, route, hardest)}
        />
      )}
      {worst && worst !== hardest && (
        <Row
          icon={<ArrowDownToLine size={14} className={rows.quiet} />}
          title="Worst miss"
          spot={worst}
          detail={`It ${missText(worst.miss!)}`}
          hint="The jump that costs most to get wrong"
          onPick={() => goToRoute(editor, worst)}
          onShow={() => showRoute(editor, route, worst)}
        />
      )}
    </>
  )
}

/** Those that are frame-perfect, or harder than the main route. */
function HardGoals({ difficulty: { goals, route } }: { readonly difficulty: Difficulty }): ReactNode {
  const editor = useEditor()
  const usual = hardestOf(route?.jumps ?? [])?.slack ?? MAX_SLACK
  const hard = goals.filter(({ slack }) => slack === 0 || slack < usual).toSorted((a, b) => a.slack - b.slack)
  const unlisted = hard.length - MAX_LISTED_GOALS
  return (
    <>
      {hard.slice(0, MAX_LISTED_GOALS).map((goal) => {
        const Icon = goal.role === 'exit' ? DoorOpen : Coins
        return (
          <Row
            key={`${goal.role} ${goal.x} ${goal.y} ${goal.level}`}
            icon={<Icon size={14} className={goal.slack === 0 ? rows.alert : rows.quiet} />}
            title={`${goal.slack === 0 ? 'Frame-perfect' : 'Harder'} ${goal.name ?? goal.role}`}
            spot={goal}
            detail={`The way to it has a jump with ${slackText(goal.slack)}`}
            hint="Draw the easiest way to it"
            onPick={() => pickGoal(editor, goal)}
          />
        )
      })}
      {unlisted > 0 && <p className={styles.more}>and {formatCount(unlisted)} more</p>}
    </>
  )
}

export function DifficultySection(): ReactNode {
  const editor = useEditor()
  const { difficulty, route, isRating, done } = useEditorState(difficultyState)
  const isChecked = useEditorState(checkState, ({ report }) => report !== null)
  const isDrawn = useEditorState(overlaysState, (overlays) => overlays.route)
  return (
    <section className={styles.section} aria-label="Difficulty" aria-busy={isRating}>
      <header className={styles.header}>
        <span className={rows.heading}>Difficulty</span>
        {isRating && <LoaderCircle size={12} className={rows.spinner} aria-label="Rating" />}
        {isRating && done > 0 && <span className={styles.done}>{`${Math.floor(100 * done)}%`}</span>}
        <span className={styles.actions}>
          {difficulty?.route && route !== difficulty.route && (
            <IconButton
              small
              icon={Undo2}
              label="Back to the main route"
              onClick={() => editor.set(difficultyState, { route: difficulty.route })}
            />
          )}
          <Toggle
            small
            icon={Spline}
            label="Draw the easiest route"
            shortcut="Shift+J"
            pressed={isDrawn}
            onChange={(pressed) => editor.set(overlaysState, { route: pressed })}
          />
        </span>
      </header>
      {route && <RouteRows route={route} />}
      {isDrawn && route && route.jumps.length > 0 && (
        <p className={styles.legend}>
          Slack
          {SLACK_BANDS.map(({ label, color }) => (
            <span key={label}>
              <Dot color={color} />
              {label}
            </span>
          ))}
        </p>
      )}
      {difficulty && <HardGoals difficulty={difficulty} />}
      {difficulty?.isComplete === false && (
        <p className={styles.more}>There was too much to try, so there may be an easier way.</p>
      )}
      {!difficulty && !isRating && (
        <p className={styles.more}>
          {isChecked
            ? 'A game this large is rated when its route is drawn.'
            : 'Rated once the check has finished.'}
        </p>
      )}
    </section>
  )
}
