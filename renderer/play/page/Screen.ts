import type { Images } from '../../../shared/draw/bitmap'
import { PLAIN_LOOK, type Look } from '../../../shared/draw/look'
import { Painter } from '../../../shared/draw/Painter'
import { parseColor } from '../../../shared/draw/pixel'
import type { PageLevel } from '../../../shared/formats/html/pageData'
import type { Point } from '../../../shared/level/geometry'
import { cellInLevel } from '../../../shared/level/neighbours'
import { actorsOf } from '../../../shared/play/session/actorsOf'
import { followCamera, playingZoom } from '../../../shared/play/session/followCamera'
import type { PlaySession } from '../../../shared/play/session/PlaySession'
import { createView, type AnyView } from '../../../shared/views/createView'
import { reliefView } from '../../../shared/views/reliefView'
import type { Camera } from '../../../shared/views/spaces'
import { opaqueImageData } from '../../widgets/toCanvas'

const LOOK: Look = { ...PLAIN_LOOK, background: parseColor('#14121a'), board: parseColor('#211d2b') }

/** In world pixels a millisecond. */
const IDLE_TURN_SPEED = 0.04

/** Shows the level that a session is in, for as long as it stays there. */
export class Screen {
  readonly levelId: string
  readonly view: AnyView
  readonly #painter: Painter
  readonly #look: Look
  #camera: Camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly images: Images,
    { stage: { id, level } }: PlaySession,
    { view: viewId, parallaxOrigin }: PageLevel,
  ) {
    this.#look = { ...LOOK, parallaxOrigin }
    this.levelId = id
    this.view = reliefView(createView(viewId, level), level)
    this.#painter = new Painter(viewId)
  }

  /** While it `isIdle`, a tower turns slowly, and leaves the player behind. */
  draw(session: PlaySession, time: number, elapsed: number, isIdle: boolean): void {
    const { view, images } = this
    this.#fit(session)
    const actors = actorsOf(session, view)
    const followed = followCamera(view, this.#camera, actors.at(-1)!.feet, elapsed)
    const x = isIdle && view.round ? this.#camera.x + elapsed * IDLE_TURN_SPEED : followed.x
    const camera = (this.#camera = { ...followed, x })
    const { bitmap } = this.#painter.paint({
      level: session.shown,
      images,
      look: this.#look,
      camera,
      actors,
      time,
    })
    this.canvas.getContext('2d', { alpha: false })!.putImageData(opaqueImageData(bitmap), 0, 0)
  }

  cellAt({ shown: level }: PlaySession, point: Point): Point | null {
    const picked = this.#painter.pick(
      { level, images: this.images, look: this.#look, camera: this.#camera },
      point,
    )
    return picked && cellInLevel(level, picked)
  }

  #fit({ game }: PlaySession): void {
    const { canvas, view } = this
    const size = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) }
    if (size.width === this.#camera.width && size.height === this.#camera.height) return
    Object.assign(canvas, size)
    const zoomed = { ...this.#camera, ...size, zoom: playingZoom(view, size) }
    this.#camera = followCamera(view, zoomed, game.feet(view, 0), Infinity)
  }
}
