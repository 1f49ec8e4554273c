import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Keys } from '../keys'

/** One mode's rules for the avatar. `between` is how far time has gone from the last step to the next, 0 to 1. */
export interface Game {
  readonly pose: AvatarPose
  readonly facesLeft: boolean
  /** In rows. */
  readonly height: number
  /** The cell that the avatar is in. */
  readonly cell: Point
  /** Where its trail passes. */
  readonly trailPoint: GridPoint
  /** `view` is the one that the player is looking at, which gives the arrow keys their meaning. */
  step(keys: Keys, view: View): void
  forEachTouched(visit: (index: number) => void): void
  feet(view: View, between: number): GridPoint
  /** Called after cells have been painted. */
  adapt(): void
}
