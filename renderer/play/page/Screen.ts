import type { Images } from '../../../shared/draw/bitmap'
import { PLAIN_LOOK, type Look } from '../../../shared/draw/look'
import { Painter } from '../../../shared/draw/Painter'
import { parseColor } from '../../../shared/draw/pixel'
import type { Point } from '../../../shared/level/geometry'
import { cellInLevel } from '../../../shared/level/neighbours'
import { actorsOf } from '../../../shared/play/session/actorsOf'
import { followCamera, playingZoom } from '../../../shared/play/session/followCamera'
import type { PlaySession } from '../../../shared/play/session/PlaySession'
import { createView, type AnyView } from '../../../shared/views/createView'
import { reliefView } from '../../../shared/views/reliefView'
import type { Camera } from '../../../shared/views/spaces'
import type { ViewId } from '../../../shared/views/viewId'
import { opaqueImageData } from '../../widgets/toCanvas'

const LOOK: Look = { ...PLAIN_LOOK, background: parseColor('#14121a'), board: parseColor('#211d2b') }

/** Shows the level that a session is in, for as long as it stays there. */
export class Screen {
  readonly levelId: string
  readonly view: AnyView
  readonly #painter: Painter
  #camera: Camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly images: Images,
    { stage: { id, level } }: PlaySession,
    viewId: ViewId,
  ) {
    this.levelId = id
    this.view = reliefView(createView(viewId, level), level)
    this.#painter = new Painter(viewId)
  }

  draw(session: PlaySession, time: number, elapsed: number): void {
    const { view, images } = this
    this.#fit(session)
    const actors = actorsOf(session, view)
    const camera = (this.#camera = followCamera(view, this.#camera, actors.at(-1)!.feet, elapsed))
    const { bitmap } = this.#painter.paint({ level: session.shown, images, look: LOOK, camera, actors, time })
    this.canvas.getContext('2d', { alpha: false })!.putImageData(opaqueImageData(bitmap), 0, 0)
  }

  cellAt({ shown: level }: PlaySession, point: Point): Point | null {
    const picked = this.#painter.pick({ level, images: this.images, look: LOOK, camera: this.#camera }, point)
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
