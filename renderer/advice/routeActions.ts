import type { Jump, Route } from '../../shared/play/advice/difficulty/difficulty'
import { STEPS_PER_SECOND } from '../../shared/play/platform/tuning'
import type { Spot } from '../../shared/play/progress/devices'
import type { Editor } from '../editor/Editor'
import { overlaysState } from '../play/overlays'
import { playLevel, stepsOfReplay } from '../play/playLevel'
import { goToSpot } from '../play/problems/goToSpot'
import { notify } from '../widgets/notify'
import { difficultyState } from './liveDifficulty'

/** A jump is shown with this much of what leads up to it. */
const LEAD_STEPS = 2 * STEPS_PER_SECOND

/** Plays a route, or just one of its jumps. */
export async function showRoute(editor: Editor, { replay }: Route, jump?: Jump): Promise<void> {
  if (editor.get(difficultyState).isRating) return void notify('The level is still being rated')
  if (!jump) return playLevel(editor, { replay })
  const skippedSteps = Math.max(0, stepsOfReplay(replay.slice(0, jump.at)) - LEAD_STEPS)
  return playLevel(editor, { replay: replay.slice(0, jump.overAt), skippedSteps })
}

export async function goToRoute(editor: Editor, spot: Spot): Promise<void> {
  editor.set(overlaysState, { route: true })
  await goToSpot(editor, spot)
}

/** Makes the way to a goal the route that is drawn and described, until the next edit. */
export async function pickGoal(editor: Editor, { level, x, y }: Spot): Promise<void> {
  const { worker, difficulty } = editor.get(difficultyState)
  const route = await worker?.routeTo({ level, x, y })
  if (route && difficulty === editor.get(difficultyState).difficulty) editor.set(difficultyState, { route })
  await goToRoute(editor, { level, x, y })
}
