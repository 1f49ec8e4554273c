import { z } from 'zod'
import { create } from 'zustand'
import { remember } from '../../bridge/remember'

export interface Hint {
  readonly id: string
  readonly text: string
  /** The commands whose keys it shows. Running one, or doing what it says, retires the hint. */
  readonly commands: readonly string[]
}

/** Shown one at a time, in this order. */
export const HINTS: readonly Hint[] = [
  { id: 'paint', text: 'Choose a tile, then drag on the level to paint', commands: [] },
  {
    id: 'views',
    text: 'See it four ways, and paint in any',
    commands: ['view.square', 'view.iso', 'view.hex', 'view.tower'],
  },
  { id: 'play', text: 'Try your level at any time', commands: ['play.toggle'] },
  { id: 'export', text: 'Export it for your game', commands: ['file.export'] },
]

export const useHints = create<{ retired: readonly string[] }>(() => ({ retired: [] }))

remember('hints', useHints, { retired: z.array(z.string()) })

export function retireHint(id: string): void {
  const { retired } = useHints.getState()
  if (!retired.includes(id)) useHints.setState({ retired: [...retired, id] })
}

export function nextHint({ retired } = useHints.getState()): Hint | undefined {
  return HINTS.find(({ id }) => !retired.includes(id))
}

export function toggleHints(): void {
  useHints.setState({ retired: nextHint() ? HINTS.map(({ id }) => id) : [] })
}
