import { create } from 'zustand'
import type { Cell } from '../../shared/level/cell'
import type { Point } from '../../shared/level/geometry'

/** What a click would do, shown under the pointer in every pane. An empty cell is only outlined. */
export type Ghost = readonly (Point & { readonly cell: Cell })[]

interface Pointer {
  /** The level's cell under the pointer or the keyboard's cursor. */
  readonly hovered: Point | null
  readonly ghost: Ghost
}

export const usePointer = create<Pointer>(() => ({ hovered: null, ghost: [] }))

export function showGhost(ghost: Ghost): void {
  usePointer.setState({ ghost })
}
