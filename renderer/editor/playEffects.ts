import type { Actor } from '../../shared/draw/actor'
import type { Wash } from '../../shared/draw/look'
import type { Level } from '../../shared/level/level'
import type { AnyView } from '../../shared/views/createView'
import { defineState } from './defineState'
import type { ToolPointer } from './toolPointer'

/** What play and the check add to the panes. */
interface PlayEffects {
  /** Changes the level on its way to the screen, as by taking out coins that have been collected. */
  readonly standIn: ((level: Level) => Level) | null
  /** A new function for each frame in which something moves. */
  readonly actors: ((view: AnyView) => readonly Actor[]) | null
  readonly wash: Wash | null
  /** Is offered each left press before the tool, and says whether it took it. */
  readonly takePress: ((pointer: ToolPointer) => boolean) | null
  /** The grid is hidden and the tower doesn't spin by itself. */
  readonly playing: boolean
}

export const playEffectsState = defineState<PlayEffects>(() => ({
  standIn: null,
  actors: null,
  wash: null,
  takePress: null,
  playing: false,
}))
