import { beforeEach, vi } from 'vitest'
import { chooseTool, useActiveTool } from '../../editor/activeTool'
import { beginGesture, endGesture } from '../../editor/gesture'
import { usePointer } from '../../editor/pointer'
import { useBrush } from '../../painting/brush'
import { useToolSettings } from '../../painting/toolSettings'
import { useClipboard } from '../../selection/clipboard'
import { editCommands } from '../../selection/editCommands'
import { pressTool } from '../../selection/pressTool'
import { useNotices } from '../../widgets/notify'
import { findTool } from '../tools'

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
