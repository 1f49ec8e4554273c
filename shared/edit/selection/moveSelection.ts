import { part, type Job } from '../../job'
import { clamp, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { keepingShape } from '../cells/latticeCells'
import { withSidesJoined } from '../cells/mask'
import type { Turn } from '../cells/turnCell'
import { carryObjects } from '../objects/carryObjects'
import type { Destination } from '../paint/layInks'
import { turnStamp } from '../paint/turnStamp'
import type { Placed, Selection } from './clip'
import { boxOfClip, floatAt, liftSelection, placeClip } from './floating'

/** `copy` leaves the cells where they were too. `withObjects` takes those along in a move of all layers. */
export function* moveSelection(
  level: Level,
  destination: Destination,
  selection: Selection,
  by: Point,
  { copy = false, withObjects = false } = {},
): Job<Placed> {
  const lifted = yield* part(liftSelection(level, destination, selection), 0, 2)
  if (!lifted) return { level, selection }
  const { clip, riders } = lifted
  const corner = { x: clip.corner.x + by.x, y: clip.corner.y + by.y }
  if (copy) return yield* part(placeClip(level, destination, clip, corner), 1, 2)
  const { wrap } = withSidesJoined(level, destination.joinsSides)
  const under = withObjects ? carryObjects(lifted.under, riders, by, wrap) : lifted.under
  return yield* part(floatAt({ ...lifted, under, home: boxOfClip({ ...clip, corner }) }, corner), 1, 2)
}

/** Mirrors or turns the selected cells about their middle, nudging them into the level if they fit there. */
export function* turnSelection(
  level: Level,
  destination: Destination,
  selection: Selection,
  turn: Turn,
): Job<Placed> {
  const lifted = yield* part(liftSelection(level, destination, selection), 0, 3)
  if (!lifted) return { level, selection }
  const { home } = lifted
  const clip = yield* part(turnStamp(level, lifted.clip, turn), 1, 3)
  const x = home.x + Math.trunc((home.width - clip.width) / 2)
  const y = home.y + Math.trunc((home.height - clip.height) / 2)
  const within = (start: number, room: number): number => (room < 0 ? start : clamp(start, 0, room))
  const isOnSeam = destination.joinsSides && (home.x < 0 || home.x + home.width > level.width)
  const corner = {
    x: level.wrap || isOnSeam ? x : within(x, level.width - clip.width),
    y: within(y, level.height - clip.height),
  }
  return yield* part(floatAt({ ...lifted, clip }, keepingShape(level.layout, home, corner)), 2, 3)
}
