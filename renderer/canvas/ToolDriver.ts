import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { cellsWithin, levelGrid } from '../../shared/level/ownGrid'
import type { Editor } from '../editor/Editor'
import { cellLevel, gridOfTool } from '../editor/gridInHand'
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

/** The pointer as the tool in hand takes it. The keyboard's cursor is on the tool's grid already. */
function forTool(editor: Editor, pointer: ToolPointer): ToolPointer {
  const grid = gridOfTool(editor)
  if (!grid || pointer.keyboard) return pointer
  const { x, y } = pointer.pixel
  return {
    ...pointer,
    cell: { x: Math.floor((x - grid.x) / grid.tileWidth), y: Math.floor((y - grid.y) / grid.tileHeight) },
  }
}

function levelCellOf(editor: Editor, { cell }: ToolPointer): Point {
  const grid = gridOfTool(editor)
  return grid ? cellsWithin(grid, levelGrid(editor.level), { ...cell, width: 1, height: 1 }) : cell
}

function showPointer(editor: Editor, pointer: ToolPointer | null, ghost: Ghost): void {
  const before = editor.get(pointerState)
  const kept = (was: Point | null, now: Point | null): Point | null =>
    now?.x === was?.x && now?.y === was?.y ? was : now && { x: now.x, y: now.y }
  const hovered = kept(
    before.hovered,
    pointer && cellInLevel(underPointer(editor, editor.level), levelCellOf(editor, pointer)),
  )
  const ownCell = kept(
    before.ownCell,
    pointer && gridOfTool(editor) ? cellInLevel(underPointer(editor, cellLevel(editor)), pointer.cell) : null,
  )
  const changed = !sameGhost(ghost, before.ghost)
  if (hovered !== before.hovered || ownCell !== before.ownCell || changed)
    editor.set(pointerState, { hovered, ownCell, ghost: changed ? ghost : before.ghost })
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

  hover(seen: ToolPointer | null): void {
    const pointer = seen && forTool(this.editor, seen)
    if (pointer) enterPane(this.editor, pointer)
    const takenByPlay = this.editor.get(playEffectsState).takePress !== null
    showPointer(
      this.editor,
      pointer,
      (pointer && !takenByPlay && this.editor.tools.active.hover?.(this.editor, pointer)) || NO_GHOST,
    )
  }

  press(seen: ToolPointer, button: ToolButton): void {
    const pointer = forTool(this.editor, seen)
    if (button === 'primary' && this.editor.get(playEffectsState).takePress?.(seen)) return
    if (refuseDuringJob(this.editor)) return
    this.editor.gesture.cancel()
    enterPane(this.editor, pointer)
    const cell = cellInLevel(this.editor.level, levelCellOf(this.editor, pointer))
    const others = shownViews(this.editor).filter((id) => id !== pointer.pane.view.id)
    if (cell && !this.editor.get(playEffectsState).playing) revealCell(this.editor, cell, others)
    showPointer(this.editor, pointer, NO_GHOST)
    const gesture = pressTool(this.editor, pointer, button)
    if (!gesture) return
    this.#gesture = gesture
    this.editor.gesture.begin(() => {
      this.#gesture = null
      gesture.cancel?.()
    })
  }

  move(seen: ToolPointer): void {
    if (!this.#gesture) return
    const pointer = forTool(this.editor, seen)
    this.#gesture.move(pointer)
    showPointer(this.editor, pointer, this.editor.get(pointerState).ghost)
  }

  release(pointer: ToolPointer): void {
    const gesture = this.#gesture
    if (!gesture) return
    this.move(pointer)
    this.#gesture = null
    this.editor.gesture.end()
    gesture.release(forTool(this.editor, pointer))
  }
}
