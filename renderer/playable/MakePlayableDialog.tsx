import {
  CircleCheck,
  Footprints,
  LoaderCircle,
  MapPin,
  PersonStanding,
  Play,
  TriangleAlert,
} from 'lucide-react'
import { useCallback, useMemo, useState, type ReactNode } from 'react'
import type { Images } from '../../shared/draw/bitmap'
import {
  checkGame,
  completeGame,
  type Additions,
  type Checked,
} from '../../shared/edit/playable/completeGame'
import type { Goal } from '../../shared/edit/playable/goals'
import { cellsOfParts, partsAt } from '../../shared/edit/playable/partsOnMap'
import {
  applyPlan,
  heroAtStart,
  isSetUp,
  startingRoles,
  type Plan,
  type Roles,
} from '../../shared/edit/playable/plan'
import { suggestMode } from '../../shared/edit/playable/suggestMode'
import type { TypeProperties } from '../../shared/edit/playable/suggestProperties'
import { suggestRoles } from '../../shared/edit/playable/suggestRoles'
import { surveyLevels } from '../../shared/edit/playable/survey'
import type { Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { summaryOf, titleOf } from '../../shared/play/check/problem'
import type { GameLevels } from '../../shared/play/session/gameLevels'
import { Button } from '../widgets/Button'
import { Checkbox } from '../widgets/Checkbox'
import { Dialog } from '../widgets/Dialog'
import type { DialogProps } from '../widgets/dialogs'
import { Segmented } from '../widgets/Segmented'
import { Select } from '../widgets/Select'
import { Toggle } from '../widgets/Toggle'
import { PartList } from './PartList'
import { PlanPreview } from './PlanPreview'
import { useJob } from './useJob'
import frame from '../widgets/Dialog.module.css'
import styles from './playable.module.css'

export interface Playable {
  readonly levels: ReadonlyMap<string, Level>
  /** Gives any other level the same roles, mode and hero. */
  readonly apply: (level: Level) => Level
  readonly thenPlay: boolean
}

interface MakePlayableProps extends DialogProps<Playable> {
  readonly game: GameLevels
  readonly images: Images
  /** The level to preview first. */
  readonly levelId: string
}

const MODES = [
  { value: 'walk', label: 'Walk, from above', icon: Footprints },
  { value: 'platform', label: 'Platform, from the side', icon: PersonStanding },
] as const

const GOALS = { start: 'a start', exit: 'an exit' } as const

function Verdict({ checked }: { readonly checked: Checked | undefined }): ReactNode {
  const problems = checked?.findings.problems ?? []
  const Icon = checked ? (problems.length > 0 ? TriangleAlert : CircleCheck) : LoaderCircle
  const kinds = [...new Set(problems.map(titleOf))].slice(0, 3).join(', ')
  return (
    <output
      className={styles.verdict}
      aria-label="Verdict"
      aria-busy={!checked}
      data-alert={problems.length > 0 || undefined}
    >
      <Icon size={14} />
      {checked ? `${summaryOf(problems.length, checked.findings)}${kinds && `: ${kinds}`}` : 'Checking…'}
    </output>
  )
}

/** Nothing changes until it is confirmed. */
export function MakePlayableDialog({ game, images, levelId: firstId, close }: MakePlayableProps): ReactNode {
  const survey = useMemo(() => surveyLevels([...game.levels.values()], images), [game, images])
  const modeHint = useMemo(() => suggestMode(survey), [survey])
  const present = game.levels.get(firstId)!.mode
  const isDecided = present === 'platform' || survey.levels.some(isSetUp)
  const [chosenMode, setMode] = useState(isDecided ? present : undefined)
  const mode = chosenMode ?? modeHint.mode
  const keepsModes = isDecided && mode === present
  const [chosenRoles, setRoles] = useState<Roles>(new Map())
  const [properties, setProperties] = useState<ReadonlyMap<string, TypeProperties>>(new Map())
  const [usesHero, setUsesHero] = useState(!isDecided)
  const [additions, setAdditions] = useState<Additions>({})
  const [levelId, setLevelId] = useState(firstId)
  const [picked, setPicked] = useState<readonly string[]>([])
  const [hovered, setHovered] = useState<readonly string[] | null>(null)
  const [placing, setPlacing] = useState<Goal | null>(null)

  const suggestions = useMemo(() => suggestRoles(survey, mode), [survey, mode])
  const plan = useMemo(
    (): Plan => ({
      mode,
      keepsModes,
      properties,
      roles: new Map([...startingRoles(survey, suggestions.hints), ...chosenRoles]),
    }),
    [survey, suggestions, mode, keepsModes, chosenRoles, properties],
  )
  const hero = useMemo(
    () => survey.levels.map((level) => heroAtStart(applyPlan(level, survey, plan))).find(Boolean),
    [survey, plan],
  )
  const apply = useCallback(
    (level: Level) => applyPlan(level, survey, { ...plan, hero: usesHero ? hero : undefined }),
    [survey, plan, hero, usesHero],
  )
  const planned = useMemo(
    () => new Map([...game.levels].map(([id, level]) => [id, apply(level)])),
    [game, apply],
  )
  const { result, isCurrent } = useJob(
    useCallback(() => completeGame({ ...game, levels: planned }, additions), [game, planned, additions]),
  )
  const outcome = isCurrent ? result : undefined
  // A long check doesn't hold up Apply.
  const checking = useJob(
    useCallback(
      function* () {
        return outcome && (yield* checkGame({ ...game, levels: outcome.levels }))
      },
      [game, outcome],
    ),
  )
  const checked = checking.isCurrent ? checking.result : undefined
  const level = (outcome?.levels ?? planned).get(levelId)!
  const spotlit = useMemo(
    () => hovered && cellsOfParts(game.levels.get(levelId)!, new Set(hovered)),
    [game, levelId, hovered],
  )

  function pick(cell: Point): void {
    if (placing) setAdditions({ ...additions, [placing]: { ...cell, level: levelId } })
    else {
      const parts = partsAt(planned.get(levelId)!, cell).filter((key) => plan.roles.has(key))
      // Each further click goes to what lies under.
      const next = parts[(parts.indexOf(picked[0] ?? '') + 1) % parts.length]
      setPicked(next ? [next] : [])
    }
    setPlacing(null)
  }

  const footer = (
    <>
      <p className={frame.footnote}>One undo step. Roles of tiles are kept in their tileset.</p>
      <Button onClick={() => close()}>Cancel</Button>
      <Button disabled={!outcome} onClick={() => close({ levels: outcome!.levels, apply, thenPlay: false })}>
        Apply
      </Button>
      <Button
        variant="primary"
        icon={Play}
        disabled={!outcome?.goals.start}
        onClick={() => close({ levels: outcome!.levels, apply, thenPlay: true })}
      >
        Apply and play
      </Button>
    </>
  )
  return (
    <Dialog help="make-playable" title="Make playable" width={1180} workspace footer={footer}>
      <div className={styles.columns}>
        <div className={styles.stage}>
          <div className={styles.modeLine}>
            <Segmented label="Mode" value={mode} options={MODES} onChange={setMode} />
            <p className={styles.aside}>{mode === modeHint.mode && modeHint.reason}</p>
            {game.levels.size > 1 && (
              <Select
                label="Level to preview"
                width={180}
                value={levelId}
                options={[...game.levels].map(([value, { name }]) => ({ value, label: name }))}
                onChange={setLevelId}
              />
            )}
          </div>
          <PlanPreview
            level={level}
            images={images}
            spotlit={spotlit}
            reachable={checked?.reachable.get(levelId)}
            pins={(['start', 'exit'] as const).flatMap((goal) => {
              const spot = result?.goals[goal]
              return spot?.level === levelId ? { ...spot, goal } : []
            })}
            onPick={pick}
          />
          <div className={styles.additions}>
            {(['start', 'exit'] as const).map(
              (goal) =>
                result?.lacks[goal] && (
                  <span key={goal} className={styles.line}>
                    <Checkbox
                      label={`Add ${GOALS[goal]}`}
                      checked={additions[goal] !== null}
                      onChange={(adds) => setAdditions({ ...additions, [goal]: adds ? undefined : null })}
                    />
                    <Toggle
                      small
                      label={`Choose where the ${goal} goes`}
                      icon={MapPin}
                      pressed={placing === goal}
                      onChange={(isOn) => setPlacing(isOn ? goal : null)}
                    />
                  </span>
                ),
            )}
            {result?.lacks.floor && (
              <Checkbox
                label="Lay a floor beneath"
                checked={additions.floor !== false}
                onChange={(floor) => setAdditions({ ...additions, floor })}
              />
            )}
            {hero && mode === 'platform' && (
              <Checkbox
                label="Play as the start’s picture, at its size"
                checked={usesHero}
                onChange={setUsesHero}
              />
            )}
            <p className={styles.aside}>
              {placing ? `Click where the ${placing} goes.` : 'Click the map to find a part in the list.'}
            </p>
          </div>
          <Verdict checked={checked} />
        </div>
        <PartList
          {...{ survey, suggestions, plan, picked }}
          onPick={setPicked}
          onHover={setHovered}
          onRoles={(keys, role) => {
            setRoles(new Map([...chosenRoles, ...keys.map((key) => [key, role] as const)]))
            setHovered(null)
          }}
          onProperties={(name, chosen) => setProperties(new Map(properties).set(name, chosen))}
        />
      </div>
    </Dialog>
  )
}
