import { modulo, type Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { useActiveTool } from '../state/activeTool'
import { currentLevel } from '../state/documents'
import { beginGesture, cancelGesture, endGesture } from '../state/gesture'
import { revealCell, shownViews } from '../state/panes'
import { usePointer, type Ghost } from '../state/pointer'
import { refuseDuringJob } from '../state/runningJob'
import { useStage } from '../state/stage'
import type { ToolPointer } from '../state/toolPointer'
import type { Gesture, Tool } from '../tools/tool'
import { findTool } from '../tools/tools'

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
  const hovered = cell && cellInLevel(currentLevel(), cell)
  const moved = hovered?.x !== before.hovered?.x || hovered?.y !== before.hovered?.y
  const changed = !sameGhost(ghost, before.ghost)
  if (moved || changed)
    usePointer.setState({ hovered: moved ? hovered : before.hovered, ghost: changed ? ghost : before.ghost })
}

/** The tower shows a level's two sides joined even if it doesn't wrap, so a drag over the seam is cut in two. */
function splitAtSeam(from: ToolPointer, to: ToolPointer): ToolPointer[] {
  const { width, wrap } = currentLevel()
  if (wrap || to.pane.view.id !== 'tower') return [to]
  const inLevel = (x: number, y: number): ToolPointer => ({ ...to, cell: { x: modulo(x, width), y } })
  const [turnBefore, turnAfter] = [Math.floor(from.cell.x / width), Math.floor(to.cell.x / width)]
  if (turnBefore === turnAfter) return [inLevel(to.cell.x, to.cell.y)]
  const [leaves, enters] =
    turnAfter > turnBefore
      ? [turnAfter * width - 1, turnAfter * width]
      : [turnBefore * width, turnBefore * width - 1]
  const y = Math.round(
    from.cell.y + ((to.cell.y - from.cell.y) * (leaves - from.cell.x)) / (to.cell.x - from.cell.x),
  )
  return [inLevel(leaves, y), { ...inLevel(enters, y), jumped: true }, inLevel(to.cell.x, to.cell.y)]
}

/** Hands the active tool its presses and drags, from the pointer and the keyboard alike. */
export class ToolDriver {
  #drag: { gesture: Gesture; last: ToolPointer } | null = null

  get dragging(): boolean {
    return this.#drag !== null
  }

  hover(pointer: ToolPointer | null): void {
    const takenByPlay = useStage.getState().takePress !== null
    showPointer(
      pointer?.cell ?? null,
      (pointer && !takenByPlay && activeTool()?.hover?.(pointer)) || NO_GHOST,
    )
  }

  press(pointer: ToolPointer, button: 'primary' | 'secondary'): void {
    if (button === 'primary' && useStage.getState().takePress?.(pointer)) return
    if (refuseDuringJob()) return
    cancelGesture()
    const cell = cellInLevel(currentLevel(), pointer.cell)
    const others = shownViews().filter((id) => id !== pointer.pane.view.id)
    if (cell && !useStage.getState().playing) revealCell(cell, others)
    showPointer(pointer.cell, NO_GHOST)
    const tool = activeTool()
    const gesture = button === 'primary' ? tool?.press(pointer) : tool?.pressSecondary?.(pointer)
    if (!gesture) return
    this.#drag = { gesture, last: pointer }
    beginGesture(() => {
      this.#drag = null
      gesture.cancel?.()
    })
  }

  move(pointer: ToolPointer): void {
    const drag = this.#drag
    if (!drag) return
    for (const step of splitAtSeam(drag.last, pointer)) {
      drag.gesture.move(step)
      showPointer(step.cell, usePointer.getState().ghost)
    }
    drag.last = pointer
  }

  release(pointer: ToolPointer): void {
    const drag = this.#drag
    if (!drag) return
    this.move(pointer)
    this.#drag = null
    endGesture()
    drag.gesture.release(splitAtSeam(pointer, pointer)[0]!)
  }
}
