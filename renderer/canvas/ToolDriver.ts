import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import type { Editor } from '../editor/Editor'
import { revealCell, shownViews } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { pointerState, underPointer, type Ghost } from '../editor/pointer'
import { refuseDuringJob } from '../editor/runEdit'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { pressTool, type ToolButton } from '../selection/pressTool'

const NO_GHOST: Ghost = []

function sameGhost(a: Ghost, b: Ghost): boolean {
  return (
    a.length === b.length &&
    a.every(({ x, y, cell }, i) => x === b[i]!.x && y === b[i]!.y && cell === b[i]!.cell)
  )
}

function showPointer(editor: Editor, cell: Point | null, ghost: Ghost): void {
  const before = editor.get(pointerState)
  const hovered = cell && cellInLevel(underPointer(editor, editor.level), cell)
  const moved = hovered?.x !== before.hovered?.x || hovered?.y !== before.hovered?.y
  const changed = !sameGhost(ghost, before.ghost)
  if (moved || changed)
    editor.set(pointerState, {
      hovered: moved ? hovered : before.hovered,
      ghost: changed ? ghost : before.ghost,
    })
}

function enterPane(editor: Editor, { pane }: ToolPointer): void {
  const joinsSides = pane.view.round
  if (joinsSides !== editor.get(pointerState).joinsSides) editor.set(pointerState, { joinsSides })
}

/** Hands the active tool its presses and drags, from the pointer and the keyboard alike. */
export class ToolDriver {
  #gesture: Gesture | null = null

  constructor(private readonly editor: Editor) {}

  get dragging(): boolean {
    return this.#gesture !== null
  }

  hover(pointer: ToolPointer | null): void {
    if (pointer) enterPane(this.editor, pointer)
    const takenByPlay = this.editor.get(playEffectsState).takePress !== null
    showPointer(
      this.editor,
      pointer?.cell ?? null,
      (pointer && !takenByPlay && this.editor.tools.active.hover?.(this.editor, pointer)) || NO_GHOST,
    )
  }

  press(pointer: ToolPointer, button: ToolButton): void {
    if (button === 'primary' && this.editor.get(playEffectsState).takePress?.(pointer)) return
    if (refuseDuringJob(this.editor)) return
    this.editor.gesture.cancel()
    enterPane(this.editor, pointer)
    const cell = cellInLevel(this.editor.level, pointer.cell)
    const others = shownViews(this.editor).filter((id) => id !== pointer.pane.view.id)
    if (cell && !this.editor.get(playEffectsState).playing) revealCell(this.editor, cell, others)
    showPointer(this.editor, pointer.cell, NO_GHOST)
    const gesture = pressTool(this.editor, pointer, button)
    if (!gesture) return
    this.#gesture = gesture
    this.editor.gesture.begin(() => {
      this.#gesture = null
      gesture.cancel?.()
    })
  }

  move(pointer: ToolPointer): void {
    if (!this.#gesture) return
    this.#gesture.move(pointer)
    showPointer(this.editor, pointer.cell, this.editor.get(pointerState).ghost)
  }

  release(pointer: ToolPointer): void {
    const gesture = this.#gesture
    if (!gesture) return
    this.move(pointer)
    this.#gesture = null
    this.editor.gesture.end()
    gesture.release(pointer)
  }
}
