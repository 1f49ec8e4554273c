import type { Point } from '../../shared/level/geometry'
import type { Keys } from '../../shared/play/keys'
import type { Held } from '../../shared/play/session/heldItems'
import type { GridPoint } from '../../shared/views/spaces'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'

/** What the HUD shows of the run under way. */
export interface Tally {
  readonly collected: number
  readonly coins: number
  readonly score: number
  /** Whole ones, so that the HUD changes seldom. */
  readonly seconds: number
  readonly finished: boolean
  readonly canDash: boolean
  readonly held: readonly Held[]
  /** What the gate that has just been walked into needs. */
  readonly barred: string | null
  /** The keys that a replay is holding; `null` when the player is in control. */
  readonly replayKeys: Keys | null
}

interface PlayState {
  /** `null` while editing. */
  readonly tally: Tally | null
  /** Where the avatar is walking to. */
  readonly target: Point | null
  /** In walk mode, a click paints instead of walking. */
  readonly clickPaints: boolean
  /** The way that the last run went. */
  readonly trail: { readonly documentId: string; readonly paths: readonly (readonly GridPoint[])[] } | null
}

export const playState = defineState<PlayState>(() => ({
  tally: null,
  target: null,
  clickPaints: false,
  trail: null,
}))

export function isPlaying(editor: Editor): boolean {
  return editor.get(playState).tally !== null
}
