import { withSidesJoined, type Extent } from '../../shared/edit/cells/mask'
import type { Cell } from '../../shared/level/cell'
import type { Point } from '../../shared/level/geometry'
import { defineState } from './defineState'
import type { Editor } from './Editor'

/** What a click would do, shown under the pointer in every pane. An empty cell is only outlined. */
export type Ghost = readonly (Point & { readonly cell: Cell })[]

interface Pointer {
  /** The level's cell under the pointer or the keyboard's cursor. */
  readonly hovered: Point | null
  /** The same place on the grid that the tool works on, where that is a layer's own. The ghost is then on it too. */
  readonly ownCell: Point | null
  readonly ghost: Ghost
  /** The pane that it was last in shows the level's two sides joined, whether or not the level wraps. */
  readonly joinsSides: boolean
}

export const pointerState = defineState<Pointer>(() => ({
  hovered: null,
  ownCell: null,
  ghost: [],
  joinsSides: false,
}))

/** For finding the cells that the pointer reaches. */
export function underPointer<E extends Extent>(editor: Editor, level: E): E {
  return withSidesJoined(level, editor.get(pointerState).joinsSides)
}

export function showGhost(editor: Editor, ghost: Ghost): void {
  editor.set(pointerState, { ghost })
}
