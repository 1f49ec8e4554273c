import { BUILT_IN_SLOT, materialOf } from '../../level/builtInTiles'
import { EMPTY, FLIP_HORIZONTAL, makeCell, type Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { ageOf, type Crumbled, type Ledge } from '../motion/ledges'
import type { Motion } from '../motion/Motion'
import { restyle } from './restyle'

/** What the look of the things that move depends on. */
export interface Moment {
  readonly motion: Motion
  readonly clock: number
  readonly crumbled: Crumbled | null
}

const [WHOLE, CRACKED, GOING, GONE] = [0, 1, 2, 3]
/** A blinking ledge flickers for this long before it goes. */
const WARNING_STEPS = 30
const FLICKER_STEPS = 10

function stageOf(ledge: Ledge, { clock, crumbled }: Moment): number {
  const { thing, onSteps } = ledge
  const age = onSteps === 0 ? -1 : ageOf(ledge, clock, crumbled)
  if (age < 0) return WHOLE
  if (age >= onSteps) return GONE
  if (thing.role === 'crumble') return 2 * age < onSteps ? CRACKED : GOING
  const left = onSteps - age
  return left < Math.min(WARNING_STEPS, onSteps / 2) && (left + 3) % FLICKER_STEPS < 3 ? GONE : WHOLE
}

/** Built-in art has a picture for each stage. A designer's own is mirrored as it cracks. */
function lookAt(stage: number, look: Cell): Cell {
  const material = materialOf(look)
  if (material?.role === 'blink' && stage === GONE) return makeCell(BUILT_IN_SLOT, material.tileId + 1)
  if (stage === GONE) return EMPTY
  if (material?.role === 'crumble') return makeCell(BUILT_IN_SLOT, material.tileId + stage)
  return stage === CRACKED ? (look ^ FLIP_HORIZONTAL) >>> 0 : look
}

/** A level's picture with its ledges as they are at a moment. It is the same level until one of them changes. */
export class LedgePicture {
  #last: { painted: Level; motion: Motion; stages: readonly number[]; level: Level } | null = null

  of(painted: Level, moment: Moment): Level {
    const { motion } = moment
    if (motion.ledges.length === 0) return painted
    const stages = motion.ledges.map((ledge) => stageOf(ledge, moment))
    const last = this.#last
    if (
      last?.painted === painted &&
      last.motion === motion &&
      stages.every((stage, i) => stage === last.stages[i])
    )
      return last.level
    const level = [CRACKED, GOING, GONE].reduce((shown, stage) => {
      const pieces = motion.ledges.filter((_, i) => stages[i] === stage).map(({ thing }) => thing)
      return restyle(shown, painted, pieces, (look) => lookAt(stage, look))
    }, painted)
    this.#last = { painted, motion, stages, level }
    return level
  }
}
