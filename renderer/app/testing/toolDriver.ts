import { beforeEach, vi } from 'vitest'
import { pressTool } from '../../selection/pressTool'
import { useNotices } from '../../widgets/notify'
import { editor } from './testEditor'

beforeEach(() => {
  // With the clock stopped, every edit fits in its first slice.
  vi.spyOn(performance, 'now').mockReturnValue(0)
  useNotices.setState(useNotices.getInitialState())
})

export const at = (x, y, keys = {}) => ({
  cell: { x, y },
  shift: false,
  alt: false,
  mod: false,
  clicks: 1,
  ...keys,
})
export const activeTool = () => editor.tools.active
export const notices = () => useNotices.getState().notices

export function command(id) {
  const { run, enabled } = editor.commands.find(`edit.${id}`)
  return { run: () => run(editor), enabled: () => enabled(editor) }
}

/** Presses and moves as a pane would, and gives the release. */
export function hold(pointers, button = 'press') {
  let gesture = pressTool(editor, pointers[0], button === 'press' ? 'primary' : 'secondary')
  if (gesture) {
    editor.gesture.begin(() => {
      gesture.cancel?.()
      gesture = null
    })
  }
  for (const pointer of pointers.slice(1)) gesture?.move(pointer)
  return () => {
    editor.gesture.end()
    gesture?.release(pointers.at(-1))
  }
}

export function drag(toolId, ...pointers) {
  editor.tools.choose(toolId)
  hold(pointers)()
}
