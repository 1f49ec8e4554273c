import type { Level } from '../../shared/level/level'
import { remembered } from '../../shared/level/remembered'
import { STEPS_PER_SECOND } from '../../shared/play/platform/tuning'
import { sameRules } from '../../shared/play/RoleMap'
import { LedgePicture } from '../../shared/play/session/LedgePicture'
import { homesOf, liftThings, type Lifted } from '../../shared/play/session/liftThings'
import { movingActors } from '../../shared/play/session/movingActors'
import type { Editor } from '../editor/Editor'
import { playEffectsState } from '../editor/playEffects'
import type { LevelMotion } from './levelMotion'

const [SHORTEST_SPAN, LONGEST_SPAN] = [2, 60]

/** In seconds: long enough for the slowest thing to come round once. */
export function previewSpan({ motion }: LevelMotion): number {
  const blinking = motion.ledges.filter(({ thing }) => thing.role === 'blink')
  const periods = [...blinking, ...[...motion.lifts, ...motion.monsters].map(({ track }) => track)]
  const longest = periods.reduce((most, { period }) => Math.max(most, period), 0) / STEPS_PER_SECOND
  return Math.min(LONGEST_SPAN, Math.max(SHORTEST_SPAN, longest))
}

/** Shows one level in the panes as it is some time after play begins, with nobody in it. */
export class MotionPreview {
  readonly #ledges = new LedgePicture()
  readonly #lifted = remembered<Level, Lifted>()
  #standIn: ((level: Level) => Level) | null = null
  #shown: Level | null = null

  constructor(
    private readonly editor: Editor,
    private readonly moving: LevelMotion,
  ) {}

  show(seconds: number): void {
    const { editor } = this
    const { level, roles, motion } = this.moving
    const time = seconds * STEPS_PER_SECOND
    const lifted = (painted: Level): Lifted =>
      this.#lifted(painted, [], () => liftThings(painted, homesOf(motion)))
    const shown = (painted: Level): Level =>
      this.#ledges.of(lifted(painted).level, { motion, clock: Math.floor(time), crumbled: null })
    const documentId = editor.document.id
    // The panes ask again only when the function is new.
    if (this.#shown !== (this.#shown = shown(level)))
      this.#standIn = (painted) =>
        editor.document.id === documentId && sameRules(painted, level) ? shown(painted) : painted
    const stage = { level, roles, moverArt: lifted(level).art }
    const movers = [...motion.lifts, ...motion.monsters]
    editor.set(playEffectsState, {
      standIn: this.#standIn,
      actors: (view) => movingActors(stage, motion, movers, view, time),
    })
  }

  /** Play may have taken the panes over already. */
  end(): void {
    if (this.#standIn && this.editor.get(playEffectsState).standIn === this.#standIn)
      this.editor.set(playEffectsState, { standIn: null, actors: null })
  }
}
