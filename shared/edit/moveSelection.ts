import { clamp, type Point } from '../level/geometry'
import type { Level } from '../level/level'
import { placeClip, takeClip, type Clip, type Placed } from './clip'
import { part, type Job } from './job'
import { keepingShape } from './latticeCells'
import type { Destination } from './layInks'
import { withSidesJoined, type Mask } from './mask'
import { carryObjects } from './objects/carryObjects'
import { eraseCells } from './paintCells'
import { layersToEdit, type Target } from './targetLayers'
import type { Turn } from './turnCell'
import { turnStamp } from './turnStamp'

/** The target that stands for the layers that a selection works on. */
export function scopeOf({ target, allLayers }: Destination): Target {
  return allLayers ? 'auto' : target
}

/** Selected cells in mid-air, and the level that they left. */
interface Lifted {
  readonly clip: Clip
  readonly rest: Level
}

function* liftSelection(level: Level, destination: Destination, selection: Mask): Job<Lifted | null> {
  const layers = layersToEdit(level, scopeOf(destination))
  const clip = yield* part(takeClip(withSidesJoined(level, destination.joinsSides), layers, selection), 0, 2)
  const ids = layers.map(({ id }) => id)
  const mend = destination.mendsTerrain ?? false
  return clip && { clip, rest: yield* part(eraseCells(level, ids, selection, { mend }), 1, 2) }
}

/** `copy` leaves the cells where they were too. `withObjects` takes those along in a move of all layers. */
export function* moveSelection(
  level: Level,
  destination: Destination,
  selection: Mask,
  by: Point,
  { copy = false, withObjects = false } = {},
): Job<Placed> {
  const lifted = yield* part(liftSelection(level, destination, selection), 0, 2)
  if (!lifted) return { level, selection }
  const { clip, rest } = lifted
  const corner = { x: clip.corner.x + by.x, y: clip.corner.y + by.y }
  const carries = withObjects && scopeOf(destination) === 'auto'
  const left = copy ? level : carries ? carryObjects(rest, selection, by) : rest
  return yield* part(placeClip(left, destination, clip, corner), 1, 2)
}

/** Mirrors or turns the selected cells about their middle, nudging them so that none falls off the level. */
export function* turnSelection(
  level: Level,
  destination: Destination,
  selection: Mask,
  turn: Turn,
): Job<Placed> {
  const lifted = yield* part(liftSelection(level, destination, selection), 0, 3)
  if (!lifted) return { level, selection }
  const { clip, rest } = lifted
  const turned = yield* part(turnStamp(level, clip, turn), 1, 3)
  const x = clip.corner.x + Math.trunc((clip.width - turned.width) / 2)
  const y = clip.corner.y + Math.trunc((clip.height - turned.height) / 2)
  const within = (start: number, room: number): number => (room < 0 ? start : clamp(start, 0, room))
  const corner = {
    x: level.wrap ? x : within(x, level.width - turned.width),
    y: within(y, level.height - turned.height),
  }
  return yield* part(
    placeClip(rest, destination, turned, keepingShape(level.layout, clip.corner, corner)),
    2,
    3,
  )
}
