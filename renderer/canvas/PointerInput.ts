import type { CellGrid } from '../../shared/level/cellGrid'
import { sameJson } from '../../shared/plainValues'
import { panCamera } from '../../shared/views/camera'
import type { Camera, ScreenPoint } from '../../shared/views/spaces'
import { moveCamera, paneOf } from '../editor/cameras'
import { focusOf } from '../editor/commands/keyboard'
import type { Editor } from '../editor/Editor'
import { panesState } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import type { ToolPointer } from '../editor/toolPointer'
import { objectsUnder } from '../objects/tools/pickObject'
import type { ToolButton } from '../selection/pressTool'
import { reportError } from '../widgets/reportError'
import type { NeighbourPlace } from '../world/neighbours/neighbourPlaces'
import { modifiersOf, type Modifiers } from './modifiers'
import type { PanePicture } from './PanePicture'
import { strokePlane, type StrokePlane } from './strokePlane'
import { ToolDriver } from './ToolDriver'
import { wheelCamera } from './wheelCamera'

const [LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2]
const DOUBLE_CLICK_MS = 400
const DOUBLE_CLICK_PIXELS = 5

type Drag =
  | { readonly kind: 'pan' }
  /** A click goes to the neighbour, but a drag from it is a stroke like any other. */
  | {
      readonly kind: 'neighbour'
      readonly place: NeighbourPlace
      readonly from: ScreenPoint
      readonly plane: StrokePlane
    }
  | {
      readonly kind: 'tool'
      readonly plane: StrokePlane
      readonly clicks: number
      readonly heights: CellGrid
    }

/** Where a stroke that moved the ground ended, and the ground and camera that it left. */
interface Anchor {
  readonly plane: StrokePlane
  readonly screen: ScreenPoint
  readonly heights: CellGrid
  readonly camera: Camera
}

/** Turns one pane's pointer events into pans, zooms and the tool's gestures. */
export class PointerInput {
  readonly #element: HTMLElement
  readonly #picture: PanePicture
  readonly #driver: ToolDriver
  #screen: ScreenPoint | null = null
  #modifiers: Modifiers = { shift: false, alt: false, mod: false }
  #drag: Drag | null = null
  #anchor: Anchor | null = null
  #spaceHeld = false
  #movedInPlay = false
  #wentToNeighbour = false
  #lastPress = { x: 0, y: 0, time: -Infinity, clicks: 0 }

  constructor(
    private readonly editor: Editor,
    element: HTMLElement,
    picture: PanePicture,
    signal: AbortSignal,
  ) {
    this.#driver = new ToolDriver(editor)
    this.#element = element
    this.#picture = picture
    const options = { signal, passive: false }
    element.addEventListener('pointerdown', (event) => this.#press(event), options)
    element.addEventListener('pointermove', (event) => this.#move(event), options)
    // A pane that appears under a resting pointer gets no move.
    element.addEventListener('pointerenter', (event) => this.#move(event), options)
    element.addEventListener('pointerup', (event) => this.#release(event), options)
    element.addEventListener('pointercancel', () => this.#abandon(), options)
    element.addEventListener('pointerleave', () => this.#leave(), options)
    element.addEventListener('wheel', (event) => this.#wheel(event), options)
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options)
    window.addEventListener('keydown', (event) => this.#key(event), options)
    window.addEventListener('keyup', (event) => this.#key(event), options)
    window.addEventListener('blur', () => (this.#spaceHeld = false), options)
    signal.addEventListener('abort', () => {
      this.#abandon()
      this.#leave()
    })
  }

  /** The pointer is over the level or dragging, so the tower should hold still. */
  get engaged(): boolean {
    return this.#drag !== null || (this.#screen !== null && this.#picture.pick(this.#screen) !== null)
  }

  /** Looks again at what is under a resting pointer, after the level, the brush or the camera has changed. */
  refresh(): void {
    if (!this.#screen || this.#drag) return
    // A pointer left lying on the level shouldn't haunt the game with its ghost.
    if (this.editor.get(playEffectsState).playing && !this.#movedInPlay) return this.#driver.hover(null)
    const neighbour = this.#neighbourAt(this.#screen)
    this.#picture.neighbours.hover(neighbour)
    if (neighbour) {
      this.#element.style.cursor = 'pointer'
      return this.#driver.hover(null)
    }
    const plane = this.#planeAt(this.#screen)
    this.#driver.hover(plane && this.#pointerOn(plane, 0))
    const { cursor = 'crosshair' } = this.editor.tools.active
    this.#element.style.cursor =
      this.#spaceHeld || !plane ? 'grab' : typeof cursor === 'string' ? cursor : cursor(this.editor)
  }

  /** Unless the tool has a use for a click there: to go on with a shape, or for what stands over the edge. */
  #neighbourAt(screen: ScreenPoint): NeighbourPlace | undefined {
    const { editor } = this
    const place = this.#picture.neighbours.at(screen)
    const isWanted =
      this.#spaceHeld || editor.gesture.isUnderWay || Object.values(this.#modifiers).includes(true)
    if (!place || isWanted || this.#picture.pick(screen)) return undefined
    const pointer = this.#pointerOn(this.#planeAt(screen)!, 0)
    return editor.tools.isFrom('objects') && objectsUnder(editor, pointer).length > 0 ? undefined : place
  }

  /** `null` in the tower's sky. */
  #planeAt(screen: ScreenPoint): StrokePlane | null {
    const pane = paneOf(this.editor, this.#picture.viewId)
    // Until the pointer moves off, more clicks go to the same cell, though the hill that they raise hides it.
    const anchor = this.#anchor
    const holds =
      anchor?.heights === this.editor.level.heights &&
      sameJson(anchor.camera, pane.camera) &&
      Math.hypot(screen.x - anchor.screen.x, screen.y - anchor.screen.y) < DOUBLE_CLICK_PIXELS
    if (holds) return anchor.plane
    this.#anchor = null
    const beside = pane.view.round ? null : { ...pane.view.cellAt(screen, pane.camera)!, elevation: 0 }
    const picked = this.#picture.pick(screen)
    const level = this.editor.level
    // Past its repeats a wrapped level ends, like any other.
    return picked
      ? strokePlane(level, pane, screen, picked)
      : beside && strokePlane({ ...level, wrap: false }, pane, screen, beside)
  }

  #pointerOn(plane: StrokePlane, clicks: number): ToolPointer {
    const pane = paneOf(this.editor, this.#picture.viewId)
    const screen = this.#screen!
    return { ...plane(pane, screen), ...this.#modifiers, screen, pane, clicks }
  }

  #track(event: MouseEvent): ScreenPoint {
    const { left, top } = this.#element.getBoundingClientRect()
    this.#modifiers = modifiersOf(event)
    return (this.#screen = { x: event.clientX - left, y: event.clientY - top })
  }

  #countClicks({ x, y }: ScreenPoint, time: number): number {
    const last = this.#lastPress
    const repeated =
      time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PIXELS
    this.#lastPress = { x, y, time, clicks: repeated ? last.clicks + 1 : 1 }
    return this.#lastPress.clicks
  }

  #press(event: PointerEvent): void {
    if (this.#drag || ![LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON].includes(event.button)) return
    // Focus moves first, so that a field being edited commits before the stroke begins.
    event.preventDefault()
    this.#element.focus({ preventScroll: true, focusVisible: false })
    this.#element.setPointerCapture(event.pointerId)
    this.editor.set(panesState, { active: this.#picture.viewId })
    const screen = this.#track(event)
    const plane = event.button === MIDDLE_BUTTON || this.#spaceHeld ? null : this.#planeAt(screen)
    if (!plane) {
      this.#drag = { kind: 'pan' }
      this.#element.style.cursor = 'grabbing'
      return this.#driver.hover(null)
    }
    const clicks = this.#countClicks(screen, event.timeStamp)
    // The second half of a double click on a neighbour would paint in it.
    if (clicks > 1 && this.#wentToNeighbour) return
    this.#wentToNeighbour = false
    const place = event.button === LEFT_BUTTON && this.#neighbourAt(screen)
    if (place) this.#drag = { kind: 'neighbour', place, from: screen, plane }
    else this.#pressTool(plane, clicks, event.button === RIGHT_BUTTON ? 'secondary' : 'primary')
  }

  #pressTool(plane: StrokePlane, clicks: number, button: ToolButton): void {
    this.#drag = { kind: 'tool', plane, clicks, heights: this.editor.level.heights }
    this.#driver.press(this.#pointerOn(plane, clicks), button)
  }

  #leaveNeighbour(event: PointerEvent): void {
    const drag = this.#drag
    if (drag?.kind !== 'neighbour') return
    const { x, y } = this.#track(event)
    if (Math.hypot(x - drag.from.x, y - drag.from.y) < DOUBLE_CLICK_PIXELS) return
    this.#screen = drag.from
    this.#picture.neighbours.hover(undefined)
    this.#pressTool(drag.plane, 1, 'primary')
  }

  #move(event: PointerEvent): void {
    if (!event.isPrimary) return
    this.#movedInPlay = this.editor.get(playEffectsState).playing
    this.#leaveNeighbour(event)
    const drag = this.#drag
    // The panels' dividers measure themselves at each move that they hear of, and a drag is none of theirs.
    if (drag) event.stopPropagation()
    // The positions between frames keep a fast curve from being cut short.
    const steps = drag?.kind === 'tool' ? (event.getCoalescedEvents?.() ?? []) : []
    for (const step of steps.length > 0 ? steps : [event]) {
      const before = this.#screen
      const screen = this.#track(step)
      if (drag?.kind === 'tool') this.#driver.move(this.#pointerOn(drag.plane, drag.clicks))
      else if (drag?.kind === 'pan' && before) {
        const by = { x: screen.x - before.x, y: screen.y - before.y }
        moveCamera(this.editor, this.#picture.viewId, (view, camera) => panCamera(view, camera, by))
      }
    }
    this.refresh()
  }

  #release(event: PointerEvent): void {
    const drag = this.#drag
    if (!event.isPrimary) return
    this.#drag = null
    const screen = this.#track(event)
    if (drag?.kind === 'neighbour') {
      this.#wentToNeighbour = true
      this.#picture.neighbours.goTo(drag.place).catch(reportError)
    } else if (drag?.kind === 'tool') {
      this.#driver.release(this.#pointerOn(drag.plane, drag.clicks))
      const { heights } = this.editor.level
      const { camera } = paneOf(this.editor, this.#picture.viewId)
      if (heights !== drag.heights) this.#anchor = { plane: drag.plane, screen, heights, camera }
    }
    this.refresh()
  }

  #abandon(): void {
    if (this.#driver.dragging) this.editor.gesture.cancel()
    this.#drag = null
  }

  #leave(): void {
    if (this.#drag || !this.#screen) return
    this.#screen = null
    this.#picture.neighbours.hover(undefined)
    this.#driver.hover(null)
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault()
    wheelCamera(this.editor, this.#picture.viewId, event, this.#track(event))
    this.#follow()
  }

  #key(event: KeyboardEvent): void {
    const { shift, alt, mod } = this.#modifiers
    const now = (this.#modifiers = modifiersOf(event))
    if (event.code === 'Space' && (event.type === 'keyup' || focusOf(event.target) === 'editor')) {
      this.#spaceHeld = event.type === 'keydown'
      if (this.#spaceHeld) event.preventDefault()
      this.refresh()
    } else if (now.shift !== shift || now.alt !== alt || now.mod !== mod) this.#follow()
  }

  /** The pointer is where it was, but means something else now. */
  #follow(): void {
    if (this.#drag?.kind === 'tool') this.#driver.move(this.#pointerOn(this.#drag.plane, this.#drag.clicks))
    this.refresh()
  }
}
