/** What the one selected level offers the pointer: its edges, and buttons for a new level beside it. */
import { distance } from '../../../shared/edit/objects/pointMaths'
import { growRect, type Point, type Rect } from '../../../shared/level/geometry'
import { isLinear, newLevelSize, roomBeside } from '../../../shared/project/arrange'
import type { Editor } from '../../editor/Editor'
import { outlinesState } from '../../objects/projectOutlines'
import { cameraOf, planOf, selectedEntries } from '../worldState'
import { middleOf, rectOnScreen } from './worldCamera'
import { boxOf, holds, type Box } from './worldPlan'

const SMALLEST_SIDE = 36
const EDGE_REACH = 5
export const BUTTON_RADIUS = 10
const BUTTON_DISTANCE = 22

export interface LevelHandles {
  readonly box: Box
  /** On screen, as are the buttons. */
  readonly shown: Rect
  /** A diamond's sides don't lie along its box. */
  readonly isResizable: boolean
  readonly buttons: readonly (Point & { readonly room: Rect })[]
}

export function handlesOf(editor: Editor): LevelHandles | null {
  const [entry, ...others] = selectedEntries(editor)
  const plan = planOf(editor)
  const box = others.length === 0 ? boxOf(plan, entry?.id) : undefined
  const shown = box && rectOnScreen(box, cameraOf(editor))
  if (!box || !shown || Math.max(shown.width, shown.height) < SMALLEST_SIDE) return null
  const middle = middleOf(shown)
  const room = roomBeside(plan.project, box.entry, newLevelSize(plan.project, plan.world))
  const isLast =
    !isLinear(plan.world) ||
    plan.project.levels.findLast(({ world }) => world === plan.world.id) === box.entry
  return {
    box,
    shown,
    isResizable: editor.get(outlinesState).outlines.get(box.entry.id)?.isDiamond === false,
    buttons: (isLast ? room : []).map(({ way, ...place }) => ({
      x: middle.x + way.x * (shown.width / 2 + BUTTON_DISTANCE),
      y: middle.y + way.y * (shown.height / 2 + BUTTON_DISTANCE),
      room: place,
    })),
  }
}

export const buttonAt = ({ buttons }: LevelHandles, at: Point): Rect | undefined =>
  buttons.find((button) => distance(button, at) <= BUTTON_RADIUS + 1)?.room

/** Which edges a point is on: (1, 0) is the right one, (-1, -1) the top left corner. */
export function gripAt({ shown, isResizable }: LevelHandles, at: Point): Point | undefined {
  if (!isResizable || !holds(growRect(shown, EDGE_REACH), at)) return undefined
  const along = (place: number, start: number, length: number): number =>
    place > start + length - EDGE_REACH ? 1 : place < start + EDGE_REACH ? -1 : 0
  const grip = { x: along(at.x, shown.x, shown.width), y: along(at.y, shown.y, shown.height) }
  return grip.x === 0 && grip.y === 0 ? undefined : grip
}
