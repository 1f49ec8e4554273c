import { distance, minus } from '../../../shared/edit/objects/pointMaths'
import { boundsOfPoints, intersectRects, type Point } from '../../../shared/level/geometry'
import { dragged, resizedBox } from '../../../shared/project/arrange'
import { focusOf } from '../../editor/commands/keyboard'
import type { Editor } from '../../editor/Editor'
import { showLevel } from '../../files/project/showLevel'
import { outlinesState } from '../../objects/projectOutlines'
import { runReported } from '../../widgets/reportError'
import { wheelMove } from '../../widgets/wheelMove'
import { selectLevels, selectToward, stepFloor } from '../navigate'
import { commitMove, createLevelNear, moveToFloor, nudgeLevels, resizeLevelTo } from '../worldActions'
import { cameraOf, moveWorldCamera, planOf, selectedIds, worldWorkState } from '../worldState'
import { buttonAt, gripAt, handlesOf, type LevelHandles } from './levelHandles'
import { panned, toWorld, zoomed } from './worldCamera'
import { boxAt, storeyAt } from './worldPlan'

const [LEFT_BUTTON, MIDDLE_BUTTON] = [0, 1]
/** On screen: how far a press may slip and still be a click, and how near an edge must come to meet another. */
const [CLICK_SLACK, SNAP_REACH] = [4, 9]

const DOUBLE_CLICK_MS = 400

const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** What a press does. Points are on screen. */
interface Drag {
  move?(at: Point, event: PointerEvent): void
  release?(): void | Promise<void>
  click?(): void | Promise<void>
}

function resizeCursor({ x, y }: Point): string {
  return x === 0 ? 'ns-resize' : y === 0 ? 'ew-resize' : x === y ? 'nwse-resize' : 'nesw-resize'
}

/** Turns the world view's pointer and keys into pans, zooms and edits. */
export class WorldInput {
  #press: { drag: Drag; from: Point; hasMoved: boolean } | null = null
  #spaceHeld = false
  #buttonTime = -Infinity

  constructor(
    private readonly editor: Editor,
    private readonly element: HTMLElement,
    signal: AbortSignal,
  ) {
    const options = { signal, passive: false }
    element.addEventListener('pointerdown', (event) => this.#begin(event), options)
    element.addEventListener('pointermove', (event) => this.#move(event), options)
    element.addEventListener('pointerup', (event) => this.#release(event), options)
    element.addEventListener('pointercancel', () => editor.gesture.cancel(), options)
    element.addEventListener('pointerleave', () => editor.set(worldWorkState, { hovered: null }), options)
    element.addEventListener('dblclick', (event) => this.#doubleClick(event), options)
    element.addEventListener('wheel', (event) => this.#wheel(event), options)
    element.addEventListener('keydown', (event) => this.#key(event), options)
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, (event) => this.#space(event), options)
    window.addEventListener('blur', () => (this.#spaceHeld = false), options)
    signal.addEventListener('abort', () => {
      if (this.#press) editor.gesture.cancel()
      editor.set(worldWorkState, { hovered: null })
    })
  }

  #screenOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  #worldOf(screen: Point): Point {
    return toWorld(screen, cameraOf(this.editor))
  }

  #panning(from: Point, click?: () => void): Drag {
    let last = from
    const move = (at: Point): void => {
      this.element.style.cursor = 'grabbing'
      moveWorldCamera(this.editor, (camera) => panned(camera, minus(at, last)))
      last = at
    }
    return { move, click }
  }

  #banding(from: Point): Drag {
    const { editor } = this
    const [start, before] = [this.#worldOf(from), selectedIds(editor)]
    return {
      move: (at) => {
        const band = boundsOfPoints([start, this.#worldOf(at)])
        const inside = planOf(editor).boxes.filter((box) => intersectRects(box, band))
        editor.set(worldWorkState, { band })
        selectLevels(editor, [...new Set([...before, ...inside.map(({ entry }) => entry.id)])])
      },
    }
  }

  #moving(from: Point, id: string, adds: boolean): Drag {
    const { editor } = this
    const [start, before] = [this.#worldOf(from), selectedIds(editor)]
    const wasSelected = before.includes(id)
    if (!wasSelected) selectLevels(editor, adds ? [...before, id] : [id])
    let draft = editor.project.value!
    return {
      move: (at, { altKey }) => {
        const reach = altKey ? null : SNAP_REACH / cameraOf(editor).zoom
        draft = dragged(editor.project.value!, selectedIds(editor), minus(this.#worldOf(at), start), reach)
        editor.set(worldWorkState, { draft })
      },
      release: () => commitMove(editor, draft),
      click() {
        if (wasSelected) selectLevels(editor, adds ? before.filter((other) => other !== id) : [id])
      },
    }
  }

  #resizing(from: Point, { box }: LevelHandles, grip: Point): Drag {
    const { editor } = this
    const { entry } = box
    const { pitch } = editor.get(outlinesState).outlines.get(entry.id)!
    const start = this.#worldOf(from)
    let wanted = entry
    return {
      move: (at) => {
        const pull = { grip, by: minus(this.#worldOf(at), start), reach: SNAP_REACH / cameraOf(editor).zoom }
        wanted = { ...entry, ...resizedBox(editor.project.value!, entry, pitch, pull) }
        const caption = `${Math.ceil(wanted.width / pitch.width)} × ${Math.ceil(wanted.height / pitch.height)}`
        editor.set(worldWorkState, { band: { ...wanted, y: wanted.y + box.y - entry.y, caption } })
      },
      release: () => resizeLevelTo(editor, entry, wanted),
    }
  }

  #dragFor(event: PointerEvent, at: Point): Drag | null {
    const { editor } = this
    if (event.button === MIDDLE_BUTTON || this.#spaceHeld) return this.#panning(at)
    const id = boxAt(planOf(editor), this.#worldOf(at))?.entry.id
    if (event.button !== LEFT_BUTTON) {
      if (id === undefined || !selectedIds(editor).includes(id))
        selectLevels(editor, id === undefined ? [] : [id])
      return null
    }
    const handles = handlesOf(editor)
    const [room, grip] = handles ? [buttonAt(handles, at), gripAt(handles, at)] : []
    if (event.timeStamp - this.#buttonTime > DOUBLE_CLICK_MS)
      this.#buttonTime = room ? event.timeStamp : -Infinity
    if (room) return { click: () => createLevelNear(editor, room, handles!.box.entry.depth) }
    if (grip) return this.#resizing(at, handles!, grip)
    const adds = event.shiftKey || event.ctrlKey || event.metaKey
    if (id !== undefined) return this.#moving(at, id, adds)
    return adds ? this.#banding(at) : this.#panning(at, () => selectLevels(editor, []))
  }

  #begin(event: PointerEvent): void {
    if (this.#press) return
    const { editor } = this
    // Focus moves first, so that a field being edited commits before anything else is selected.
    event.preventDefault()
    this.element.focus({ preventScroll: true, focusVisible: false })
    const from = this.#screenOf(event)
    const drag = this.#dragFor(event, from)
    if (!drag) return
    // From here on, an edit doesn't fit the world afresh.
    moveWorldCamera(editor, (camera) => camera)
    this.element.setPointerCapture(event.pointerId)
    this.#press = { drag, from, hasMoved: false }
    editor.gesture.begin(() => this.#end())
  }

  #end(): void {
    this.#press = null
    this.editor.set(worldWorkState, { draft: null, band: null })
  }

  #hover(at: Point): void {
    const { editor } = this
    const handles = handlesOf(editor)
    const [room, grip] = handles ? [buttonAt(handles, at), gripAt(handles, at)] : []
    const hovered = boxAt(planOf(editor), this.#worldOf(at))?.entry.id ?? null
    if (hovered !== editor.get(worldWorkState).hovered) editor.set(worldWorkState, { hovered })
    this.element.title = room ? 'New level here' : ''
    const plain = hovered === null || this.#spaceHeld ? 'grab' : 'default'
    this.element.style.cursor = room ? 'pointer' : grip ? resizeCursor(grip) : plain
  }

  #move(event: PointerEvent): void {
    const [at, press] = [this.#screenOf(event), this.#press]
    if (!event.isPrimary) return
    if (!press) return this.#hover(at)
    press.hasMoved ||= distance(at, press.from) > CLICK_SLACK
    if (press.hasMoved) press.drag.move?.(at, event)
  }

  #release(event: PointerEvent): void {
    const press = this.#press
    if (!press || !event.isPrimary) return
    this.editor.gesture.end()
    this.#end()
    void runReported('world', () => (press.hasMoved ? press.drag.release?.() : press.drag.click?.()))
    this.#hover(this.#screenOf(event))
  }

  #doubleClick(event: MouseEvent): void {
    // The first click made a level, which now lies under the pointer.
    if (event.timeStamp - this.#buttonTime < 2 * DOUBLE_CLICK_MS) return
    const { editor } = this
    const [plan, at] = [planOf(editor), this.#worldOf(this.#screenOf(event))]
    const [box, { depth, shift }] = [boxAt(plan, at), storeyAt(plan, at)]
    const point = { x: at.x, y: at.y - shift, width: 0, height: 0 }
    void runReported<unknown>('world', () =>
      box ? showLevel(editor, box.entry.id) : createLevelNear(editor, point, depth),
    )
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault()
    const [move, at] = [wheelMove(event), this.#screenOf(event)]
    moveWorldCamera(this.editor, (camera, bounds) =>
      'factor' in move ? zoomed(camera, camera.zoom * move.factor, at, bounds) : panned(camera, move),
    )
  }

  #space(event: KeyboardEvent): void {
    if (event.code !== 'Space' || (event.type === 'keydown' && focusOf(event.target) !== 'editor')) return
    this.#spaceHeld = event.type === 'keydown'
    if (this.#spaceHeld) event.preventDefault()
  }

  #actionFor({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): (() => void | Promise<void>) | undefined {
    const { editor } = this
    const [way, floors] = [WAYS[key], ({ PageUp: 1, PageDown: -1 } as const)[key]]
    const isFar = ctrlKey || metaKey
    if (way && shiftKey) return () => nudgeLevels(editor, way, isFar)
    if (isFar) return undefined
    if (way) return () => selectToward(editor, way)
    return (
      floors &&
      (() => (shiftKey ? moveToFloor(editor, (depth) => depth + floors) : stepFloor(editor, floors)))
    )
  }

  #key(event: KeyboardEvent): void {
    const action = event.altKey || this.#press ? undefined : this.#actionFor(event)
    if (!action) return
    event.preventDefault()
    void runReported('world', action)
  }
}
