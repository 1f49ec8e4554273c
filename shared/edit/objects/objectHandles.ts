import type { Point } from '../../level/geometry'
import { hasPoints, placeInBox } from '../../level/objectOutline'
import type { ObjectGroup } from './objectSpace'
import { between, distance } from './pointMaths'
import { projectPixel, type SeenPoint, type Sight } from './projectPixels'

export type Handle = { readonly pixel: Point; readonly screen: SeenPoint } & (
  | { readonly kind: 'resize'; readonly share: Point }
  | { readonly kind: 'rotate'; readonly stem: Point }
  /** Dragging an `insert` handle adds a point at `index`. */
  | { readonly kind: 'point' | 'insert'; readonly index: number }
)

/** All in screen pixels. Handles that would crowd a small object are left out, so that it can still be dragged. */
const HANDLE_REACH = 6
const ROTATE_STEM = 20
const ROOM_FOR_CORNERS = 16
const ROOM_FOR_MIDDLE = 36

const SHARES = [0, 0.5, 1].flatMap((y) => [0, 0.5, 1].map((x) => ({ x, y })))

/** The handles that resize and rotate a group. */
export function boxHandles(sight: Sight, group: ObjectGroup): Handle[] {
  const at = (share: Point): Pick<Handle, 'pixel' | 'screen'> => {
    const pixel = group.toPixel(placeInBox(group.box, share))
    return { pixel, screen: projectPixel(sight, pixel) }
  }
  const [top, bottom] = [at({ x: 0.5, y: 0 }), at({ x: 0.5, y: 1 })]
  const width = distance(at({ x: 0, y: 0.5 }).screen, at({ x: 1, y: 0.5 }).screen)
  const height = distance(top.screen, bottom.screen)
  if (Math.max(width, height) < ROOM_FOR_CORNERS) return []
  const hasRoom = ({ x, y }: Point): boolean =>
    x === 0.5 ? y !== 0.5 && width >= ROOM_FOR_MIDDLE : y !== 0.5 || height >= ROOM_FOR_MIDDLE
  const resizers = SHARES.filter(hasRoom).map((share): Handle => ({ kind: 'resize', share, ...at(share) }))
  const above = projectPixel(sight, group.toPixel(placeInBox({ ...group.box, height: 1 }, { x: 0.5, y: -1 })))
  const screen = between(top.screen, above, ROTATE_STEM / (distance(top.screen, above) || 1))
  const rotator: Handle = { kind: 'rotate', pixel: top.pixel, stem: top.screen, screen }
  return [...resizers.filter((handle) => !handle.screen.far), ...(top.screen.far ? [] : [rotator])]
}

/** A handle on each of a polygon's points, and one between each two. */
export function pointHandles(sight: Sight, group: ObjectGroup): Handle[] {
  const { object } = group.members[0]!
  if (!hasPoints(object)) return []
  const handle = (kind: 'point' | 'insert', index: number, pixel: Point): Handle => ({
    kind,
    index,
    pixel,
    screen: projectPixel(sight, pixel),
  })
  const points = object.points.map((point, index) => handle('point', index, group.toPixel(point)))
  const inserts = points.flatMap((from, index) => {
    const to = points[index + 1] ?? (object.shape === 'polygon' ? points[0] : undefined)
    const hasRoom = to && distance(from.screen, to.screen) >= 4 * HANDLE_REACH
    return hasRoom ? [handle('insert', index + 1, between(from.pixel, to.pixel))] : []
  })
  return [...inserts, ...points].filter(({ screen }) => !screen.far)
}

export function handleAt(handles: readonly Handle[], point: Point): Handle | undefined {
  return handles
    .filter(({ screen }) => distance(screen, point) <= HANDLE_REACH)
    .toSorted((a, b) => distance(a.screen, point) - distance(b.screen, point))[0]
}
