import { clamp, type Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { cellsWithin, levelGrid, onGrid } from '../../shared/level/ownGrid'
import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../shared/play/keys'
import { stepsToward } from '../../shared/play/walk/stepsToward'
import type { ViewId } from '../../shared/views/viewId'
import { paneOf } from '../editor/cameras'
import { commandForPress } from '../editor/commands/commandForPress'
import type { Editor } from '../editor/Editor'
import { gridOfTool, paneOnGrid } from '../editor/gridInHand'
import { panesState, revealCell } from '../editor/panes'
import { pointerState } from '../editor/pointer'
import type { ToolPointer } from '../editor/toolPointer'
import { modifiersOf } from './modifiers'
import { ToolDriver } from './ToolDriver'

const ARROWS = new Map<string, Point & { key: Keys }>([
  ['ArrowLeft', { x: -1, y: 0, key: LEFT }],
  ['ArrowRight', { x: 1, y: 0, key: RIGHT }],
  ['ArrowUp', { x: 0, y: -1, key: UP }],
  ['ArrowDown', { x: 0, y: 1, key: DOWN }],
])

/** Painting without a pointer: the arrows move a cursor, and Enter is the button, held for a drag. */
export class KeyboardInput {
  readonly #viewId: ViewId
  readonly #driver: ToolDriver
  /** It runs on across the seam during a drag, as a pointer's cell does. */
  #cursor: Point = { x: 0, y: 0 }

  constructor(
    private readonly editor: Editor,
    element: HTMLElement,
    viewId: ViewId,
    signal: AbortSignal,
  ) {
    this.#driver = new ToolDriver(editor)
    this.#viewId = viewId
    element.addEventListener('keydown', (event) => this.#keyDown(event), { signal })
    element.addEventListener(
      'keyup',
      (event) => event.key === 'Enter' && this.#driver.release(this.#pointer(event)),
      { signal },
    )
    element.addEventListener('focus', () => editor.set(panesState, { active: viewId }), { signal })
    element.addEventListener('blur', () => this.#driver.dragging && editor.gesture.cancel(), { signal })
  }

  #keyDown(event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key)
    if (!arrow && event.key !== 'Enter') return
    const command = this.#driver.dragging ? undefined : commandForPress(this.editor, event, 'editor')
    if (command && this.editor.commands.isEnabled(command)) return
    event.preventDefault()
    const grid = gridOfTool(this.editor)
    const home = levelGrid(this.editor.level)
    const { hovered, ownCell } = this.editor.get(pointerState)
    if (!this.#driver.dragging) {
      const { x, y } = cellsWithin(home, grid ?? home, {
        ...(hovered ?? this.#middleCell()),
        width: 1,
        height: 1,
      })
      this.#cursor = (grid && ownCell) ?? { x, y }
    }
    if (!arrow) {
      if (!event.repeat) this.#driver.press(this.#pointer(event), 'primary')
      return
    }
    const level = onGrid(this.editor.level, grid)
    const { view } = paneOf(this.editor, this.#viewId)
    const step = view.turn ? stepsToward(level, view, this.#cursor, arrow.key)[0]! : arrow
    const next = { x: this.#cursor.x + step.x, y: this.#cursor.y + step.y }
    if (cellInLevel(level, next)) this.#cursor = next
    revealCell(
      this.editor,
      cellsWithin(grid ?? home, home, { ...cellInLevel(level, this.#cursor)!, width: 1, height: 1 }),
    )
    if (this.#driver.dragging) this.#driver.move(this.#pointer(event))
    else this.#driver.hover(this.#pointer(event))
  }

  #middleCell(): Point {
    const level = this.editor.level
    const { view, camera } = paneOf(this.editor, this.#viewId)
    const { x, y } = view.cellAt({ x: camera.width / 2, y: camera.height / 2 }, camera)!
    const column = view.round ? x : clamp(x, 0, level.width - 1)
    return cellInLevel({ ...level, wrap: true }, { x: column, y: clamp(y, 0, level.height - 1) })!
  }

  #pointer(event: KeyboardEvent): ToolPointer {
    const pane = paneOf(this.editor, this.#viewId)
    const cell = this.#cursor
    const { view } = paneOnGrid(pane, this.editor.level, gridOfTool(this.editor))
    const world = view.gridToWorld({ x: cell.x + 0.5, y: cell.y + 0.5 })
    const screen = view.gridToScreen({ x: cell.x + 0.5, y: cell.y + 0.5 }, pane.camera)
    return {
      cell,
      pixel: pane.view.worldToPixel(world),
      screen,
      pane,
      clicks: 1,
      keyboard: true,
      ...modifiersOf(event),
    }
  }
}
