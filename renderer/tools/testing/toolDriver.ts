import { beforeEach, vi } from 'vitest'
import { editCommands } from '../../commands/editCommands'
import { chooseTool, useActiveTool } from '../../state/activeTool'
import { useBrush } from '../../state/brush'
import { beginGesture, endGesture } from '../../state/gesture'
import { usePointer } from '../../state/pointer'
import { useNotices } from '../../widgets/notify'
import { pressTool } from '../pressTool'
import { useClipboard } from '../selection/clipboard'
import { findTool } from '../tools'
import { useToolSettings } from '../toolSettings'

beforeEach(() => {
  // With the clock stopped, every edit fits in its first slice.
  vi.spyOn(performance, 'now').mockReturnValue(0)
  chooseTool('brush')
  for (const store of [useBrush, useToolSettings, useClipboard, useNotices, usePointer])
    store.setState(store.getInitialState())
})

export const at = (x, y, keys = {}) => ({
  cell: { x, y },
  shift: false,
  alt: false,
  mod: false,
  clicks: 1,
  ...keys,
})
export const activeTool = () => findTool(useActiveTool.getState().toolId)
export const notices = () => useNotices.getState().notices
export const command = (id) => editCommands.find((candidate) => candidate.id === `edit.${id}`)

/** Presses and moves as a pane would, and gives the release. */
export function hold(pointers, button = 'press') {
  let gesture = pressTool(activeTool(), pointers[0], button === 'press' ? 'primary' : 'secondary')
  if (gesture) {
    beginGesture(() => {
      gesture.cancel?.()
      gesture = null
    })
  }
  for (const pointer of pointers.slice(1)) gesture?.move(pointer)
  return () => {
    endGesture()
    gesture?.release(pointers.at(-1))
  }
}

export function drag(toolId, ...pointers) {
  chooseTool(toolId)
  hold(pointers)()
}
