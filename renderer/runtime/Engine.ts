import type { Actor } from '../../shared/draw/actor'
import { refuseBadTurn, refuseUnknownView } from '../../shared/game/refuseBadView'
import type { Point } from '../../shared/level/geometry'
import { actorsOf } from '../../shared/play/session/actorsOf'
import { PlaySession } from '../../shared/play/session/PlaySession'
import { FEET_BELOW_CENTRE, WalkGame } from '../../shared/play/session/WalkGame'
import { createView, type AnyView } from '../../shared/views/createView'
import { reliefView } from '../../shared/views/reliefView'
import type { ViewId } from '../../shared/views/viewId'
import type { GameEvents, LevelInfo, Player, ViewSettings } from './api'
import type { Content } from './content'
import { Screen, type Sight } from './Screen'
import { levelInfo, stepWithEvents, type GameEvent } from './stepWithEvents'

type Listener = (event: never) => void

const noListeners = (): Record<keyof GameEvents, Set<Listener>> => ({
  coin: new Set(),
  pickup: new Set(),
  door: new Set(),
  switch: new Set(),
  barred: new Set(),
  checkpoint: new Set(),
  teleport: new Set(),
  level: new Set(),
  jump: new Set(),
  land: new Set(),
  hurt: new Set(),
  death: new Set(),
  exit: new Set(),
  finish: new Set(),
  restart: new Set(),
  step: new Set(),
  frame: new Set(),
  draw: new Set(),
})

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha: false })
  if (!context) throw new TypeError('The canvas is in use for WebGL or the like, and a game needs a 2D one')
  return context
}

/** The loop, the events and the picture: all of a game that the playable page needs too. */
export class Engine {
  session: PlaySession
  paused = false
  focus: Point | null = null

  readonly #content: Content
  readonly #firstLevel: string | undefined
  readonly #context: CanvasRenderingContext2D | undefined
  readonly #life = new AbortController()
  #listeners = noListeners()
  #settings: ViewSettings = {}
  #viewed: { readonly level: object; readonly view: AnyView } | undefined
  #shown: { readonly key: string; readonly screen: Screen } | undefined
  #lastTime: number | undefined

  constructor(
    content: Content,
    canvas?: HTMLCanvasElement,
    firstLevel?: string,
    settings: ViewSettings = {},
  ) {
    this.#content = content
    this.#firstLevel = firstLevel
    this.session = new PlaySession(content.game, { levelId: firstLevel })
    this.setView(settings)
    this.#context = canvas && contextOf(canvas)
    if (canvas) requestAnimationFrame(this.#frame)
  }

  /** Aborted by `dispose`. */
  get signal(): AbortSignal {
    return this.#life.signal
  }

  get level(): LevelInfo {
    return levelInfo(this.session.stage)
  }

  get view(): ViewId {
    return this.geometry.id
  }

  get player(): Player {
    const { game, between } = this.session
    const { x, y } = game.feet(this.geometry, between)
    const { cell, pose, facesLeft } = game
    return { x, y: y - this.#feetDrop, cell: { x: cell.x, y: cell.y }, pose, facesLeft }
  }

  on<Name extends keyof GameEvents>(name: Name, listener: (event: GameEvents[Name]) => void): () => void {
    if (!Object.hasOwn(this.#listeners, name))
      throw new RangeError(`There is no event "${name}": use ${Object.keys(this.#listeners).join(', ')}`)
    const listeners = this.#listeners[name].add(listener)
    return () => void listeners.delete(listener)
  }

  setView({ view, turn, zoom }: ViewSettings): void {
    if (view !== undefined) refuseUnknownView(view)
    if (turn && !view) throw new RangeError('A turn needs the view that it is for: iso or hex')
    if (turn && view) refuseBadTurn(createView(view, this.session.level, turn), turn)
    if (zoom !== undefined && !(zoom > 0 && zoom < Infinity))
      throw new RangeError(`The zoom should be a number above 0, not ${zoom}`)
    this.#settings = { view, turn, zoom }
    this.#viewed = undefined
  }

  walkTo(cell: Point): boolean {
    const { game } = this.session
    return game instanceof WalkGame && game.walkTo(cell)
  }

  cellAt(pixel: Point): Point | null {
    return this.#screen().cellAt(this.#sight(), pixel)
  }

  pixelOf(point: Point): Point {
    return this.#screen().pixelOf(this.#sight(), point)
  }

  step(count = 1): void {
    for (let i = 0; i < count && !this.signal.aborted; i++) {
      const { session } = this
      // What a listener's restart has undone is no longer news.
      for (const event of stepWithEvents(session, this.geometry))
        if (this.session === session) this.emit(event)
    }
  }

  restart(): void {
    const { id } = this.session.stage
    this.session = new PlaySession(this.#content.game, { levelId: this.#firstLevel })
    this.emit(['restart', undefined])
    if (this.session.stage.id !== id) this.emit(['level', this.level])
  }

  dispose(): void {
    this.#life.abort()
    this.#listeners = noListeners()
    this.#shown = undefined
  }

  protected get geometry(): AnyView {
    const { id, level } = this.session.stage
    if (this.#viewed?.level !== level) {
      const { view = this.#content.stagings.get(id)!.view, turn } = this.#settings
      this.#viewed = { level, view: reliefView(createView(view, level, turn), level) }
    }
    return this.#viewed.view
  }

  /** Where the feet are drawn of someone who stands at a point. */
  protected feetAt({ x, y }: Point): Point {
    return { x, y: y + this.#feetDrop }
  }

  protected actors(): Actor[] {
    return actorsOf(this.session, this.geometry)
  }

  protected emit([name, event]: GameEvent): void {
    const listeners = this.#listeners[name]
    // A copy, so that one which is added now hears only the next.
    for (const listener of Array.from(listeners))
      if (listeners.has(listener) && !this.signal.aborted) listener(event as never)
  }

  get #feetDrop(): number {
    return this.session.level.mode === 'walk' && !this.geometry.slanted ? FEET_BELOW_CENTRE : 0
  }

  #sight(): Sight {
    const focus = this.feetAt(this.focus ?? this.player)
    return { level: this.session.shown, view: this.geometry, zoom: this.#settings.zoom, focus }
  }

  #screen(): Screen {
    if (!this.#context) throw new TypeError('This game has no canvas, and so no pixels')
    const [{ id }, view] = [this.session.stage, this.geometry]
    const key = `${view.id} ${view.turn} ${id}`
    const { images, stagings } = this.#content
    if (this.#shown?.key !== key)
      this.#shown = { key, screen: new Screen(this.#context, images, view, stagings.get(id)!.parallaxOrigin) }
    return this.#shown.screen
  }

  readonly #frame = (time: number): void => {
    if (this.signal.aborted) return
    // First, so that a listener which throws doesn't end the game.
    requestAnimationFrame(this.#frame)
    const elapsed = time - (this.#lastTime ?? time)
    this.#lastTime = time
    this.emit(['frame', { elapsed }])
    const { session } = this
    const stepIfRunning = (): unknown => this.session === session && !this.paused && this.step()
    if (!this.paused) session.advance(elapsed, this.geometry, 1, stepIfRunning)
    if (this.signal.aborted) return
    this.#screen().draw(this.#sight(), this.actors(), time, elapsed)
    this.emit(['draw', { context: this.#context! }])
  }
}
