import { z } from 'zod'
import type { CommandId } from '../../editor/commands/command'
import { defineState } from '../../editor/defineState'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { panesState } from '../../editor/panes'

export interface Hint {
  readonly id: string
  readonly text: string
  /** The commands whose keys it shows. Running one, or doing what it says, retires the hint. */
  readonly commands: readonly CommandId[]
}

/** Shown one at a time, in this order. */
const HINTS: readonly Hint[] = [
  { id: 'paint', text: 'Choose a tile, then drag on the level to paint', commands: [] },
  {
    id: 'views',
    text: 'See it four ways, and paint in any',
    commands: ['view.square', 'view.iso', 'view.hex', 'view.tower'],
  },
  { id: 'play', text: 'Try your level at any time', commands: ['play.toggle'] },
  { id: 'export', text: 'Export it for your game', commands: ['file.export'] },
]

export const hintsState = defineState<{ retired: readonly string[] }>(() => ({ retired: [] }), {
  name: 'hints',
  fields: { retired: z.array(z.string()) },
})

export function retireHint(editor: Editor, id: string): void {
  const { retired } = editor.get(hintsState)
  if (!retired.includes(id)) editor.set(hintsState, { retired: [...retired, id] })
}

export function nextHint(editor: Editor, { retired } = editor.get(hintsState)): Hint | undefined {
  return HINTS.find(({ id }) => !retired.includes(id))
}

export function toggleHints(editor: Editor): void {
  editor.set(hintsState, { retired: nextHint(editor) ? HINTS.map(({ id }) => id) : [] })
}

/** Retires each hint once the user has done what it teaches. */
export function startHints(editor: Editor): void {
  editor.commands.onRun(({ id }) => {
    for (const hint of HINTS) if (hint.commands.some((other) => other === id)) retireHint(editor, hint.id)
  })
  editor.watch(panesState, ({ active, count }, before) => {
    if (active !== before.active || count !== before.count) retireHint(editor, 'views')
  })
  editor.watch(documentsState, ({ documents }) => {
    if (documents.some(({ history }) => history.index > 0)) retireHint(editor, 'paint')
  })
}
