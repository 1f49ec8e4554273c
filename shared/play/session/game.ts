import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Arrival, Departure } from '../check/lowerStorey'
import type { Keys } from '../keys'
import type { Device } from '../progress/devices'
import type { Progress } from '../progress/progress'
import type { GameLevels } from './gameLevels'
import type { Moment } from './LedgePicture'
import type { PlayedLevel } from './PlayedLevel'

/** What a game asks of the run that it is part of. */
export interface Run {
  /** The level that the player is in. */
  readonly stage: PlayedLevel
  readonly project: GameLevels['project']
  /** The game replaces it as the player comes onto devices. */
  progress: Progress
  stageOf(levelId: string): PlayedLevel
  /** The player has walked into a gate that won't open. */
  bump(gate: Device): void
  /** Takes the next cell of a replay, if that is what comes next. */
  nextReplayedCell(): Point | undefined
}

/** One mode's rules for the avatar. `between` is how far time has gone from the last step to the next, 0 to 1. */
export interface Game extends Moment {
  /** It is in a tunnel. */
  readonly isHidden: boolean
  readonly pose: AvatarPose
  readonly facesLeft: boolean
  /** In rows. */
  readonly height: number
  /** The cell that the avatar is in. */
  readonly cell: Point
  /** Where its trail passes. */
  readonly trailPoint: GridPoint
  /** `view` is the one that the player is looking at, which gives the arrow keys their meaning. */
  step(keys: Keys, view: View): Departure | undefined
  /** Moves the avatar to another part of its level. */
  arrive(arrival: Arrival): void
  /** The run takes the coins, exits and checkpoints in these cells. All else is the game's to do. */
  forEachTouched(visit: (index: number) => void): void
  feet(view: View, between: number): GridPoint
  /** Called after cells have been painted. */
  adapt(): void
}
