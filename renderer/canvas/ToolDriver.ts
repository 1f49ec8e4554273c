import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { findTool } from '../app/tools'
import { useActiveTool } from '../editor/activeTool'
import { currentLevel } from '../editor/documents/documents'
import { beginGesture, cancelGesture, endGesture } from '../editor/gesture'
import { revealCell, shownViews } from '../editor/panes'
import { underPointer, usePointer, type Ghost } from '../editor/pointer'
import { refuseDuringJob } from '../editor/runningJob'
import { useStage } from '../editor/stage'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { pressTool, type ToolButton } from '../selection/pressTool'

const NO_GHOST: Ghost = []

function activeTool(): Tool | undefined {
  return findTool(useActiveTool.getState().toolId)
}

function sameGhost(a: Ghost, b: Ghost): boolean {
  return (
    a.length === b.length &&
    a.every(({ x, y, cell }, i) => x === b[i]!.x && y === b[i]!.y && cell === b[i]!.cell)
  )
}

function showPointer(cell: Point | null, ghost: Ghost): void {
  const before = usePointer.getState()
  const hovered = cell && cellInLevel(underPointer(currentLevel()), cell)
  const moved = hovered?.x !== before.hovered?.x || hovered?.y !== before.hovered?.y
  const changed = !sameGhost(ghost, before.ghost)
  if (moved || changed)
    usePointer.setState({ hovered: moved ? hovered : before.hovered, ghost: changed ? ghost : before.ghost })
}

function enterPane({ pane }: ToolPointer): void {
  const joinsSides = pane.view.id === 'tower'
  if (joinsSides !== usePointer.getState().joinsSides) usePointer.setState({ joinsSides })
}

/** Hands the active tool its presses and drags, from the pointer and the keyboard alike. */
export class ToolDriver {
  #gesture: Gesture | null = null

  get dragging(): boolean {
    return this.#gesture !== null
  }

  hover(pointer: ToolPointer | null): void {
    if (pointer) enterPane(pointer)
    const takenByPlay = useStage.getState().takePress !== null
    showPointer(
      pointer?.cell ?? null,
      (pointer && !takenByPlay && activeTool()?.hover?.(pointer)) || NO_GHOST,
    )
  }

  press(pointer: ToolPointer, button: ToolButton): void {
    if (button === 'primary' && useStage.getState().takePress?.(pointer)) return
    if (refuseDuringJob()) return
    cancelGesture()
    enterPane(pointer)
    const cell = cellInLevel(currentLevel(), pointer.cell)
    const others = shownViews().filter((id) => id !== pointer.pane.view.id)
    if (cell && !useStage.getState().playing) revealCell(cell, others)
    showPointer(pointer.cell, NO_GHOST)
    const tool = activeTool()
    const gesture = tool && pressTool(tool, pointer, button)
    if (!gesture) return
    this.#gesture = gesture
    beginGesture(() => {
      this.#gesture = null
      gesture.cancel?.()
    })
  }

  move(pointer: ToolPointer): void {
    if (!this.#gesture) return
    this.#gesture.move(pointer)
    showPointer(pointer.cell, usePointer.getState().ghost)
  }

  release(pointer: ToolPointer): void {
    const gesture = this.#gesture
    if (!gesture) return
    this.move(pointer)
    this.#gesture = null
    endGesture()
    gesture.release(pointer)
  }
}
