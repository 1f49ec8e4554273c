import type { Point } from '../../level/geometry'
import type { Keys } from '../keys'

/**
 * A play from the game's start. In a platform level each entry is the keys of one step. In a walk level it is the
 * next cell to step into, which lies just outside the level for a step across a shared edge. After a teleport, a
 * death or a crossing, it goes on from where the player arrives.
 */
export type Replay = readonly (Keys | Point)[]
