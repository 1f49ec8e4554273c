import type { Actor } from '../../shared/draw/actor'
import type { Images } from '../../shared/draw/bitmap'
import { PLAIN_LOOK, type Look } from '../../shared/draw/look'
import { Painter, type Subject } from '../../shared/draw/Painter'
import { parseColor } from '../../shared/draw/pixel'
import type { Point, Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import { followCamera, playingZoom } from '../../shared/play/session/followCamera'
import type { AnyView } from '../../shared/views/createView'
import type { Camera } from '../../shared/views/spaces'
import { opaqueImageData } from '../widgets/toCanvas'

const LOOK: Look = { ...PLAIN_LOOK, background: parseColor('#14121a'), board: parseColor('#211d2b') }

/** Inside its padding. A canvas that isn't laid out has the size that it was given. */
function sizeOf(canvas: HTMLCanvasElement): Size {
  const style = getComputedStyle(canvas)
  const width = Math.round(
    canvas.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight),
  )
  const height = Math.round(
    canvas.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom),
  )
  return width > 0 && height > 0
    ? { width, height }
    : { width: Math.max(1, canvas.width), height: Math.max(1, canvas.height) }
}

/** What to show. */
export interface Sight {
  readonly level: Level
  readonly view: AnyView
  /** By default, one that suits the canvas. */
  readonly zoom: number | undefined
  /** The grid point to follow. */
  readonly focus: Point
}

/** Shows one level in one view, at whatever size its canvas has. */
export class Screen {
  readonly #painter: Painter
  readonly #look: Look
  #camera: Camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly images: Images,
    view: AnyView,
    parallaxOrigin: Point,
  ) {
    this.#look = { ...LOOK, parallaxOrigin }
    this.#painter = new Painter(view.id)
  }

  draw(sight: Sight, actors: readonly Actor[], time: number, elapsed: number): void {
    this.#camera = followCamera(sight.view, this.#fitted(sight), sight.focus, elapsed)
    const { bitmap } = this.#painter.paint({ ...this.#subjectOf(sight), actors, time })
    const { canvas } = this.context
    if (canvas.width !== bitmap.width || canvas.height !== bitmap.height)
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height })
    this.context.putImageData(opaqueImageData(bitmap), 0, 0)
  }

  cellAt(sight: Sight, pixel: Point): Point | null {
    this.#camera = this.#fitted(sight)
    const picked = this.#painter.pick(this.#subjectOf(sight), pixel)
    // The tower's columns run on as it turns, even if the level doesn't wrap.
    const extent = { ...sight.level, wrap: sight.level.wrap || sight.view.round }
    return picked && cellInLevel(extent, { x: picked.x, y: picked.y })
  }

  pixelOf(sight: Sight, point: Point): Point {
    this.#camera = this.#fitted(sight)
    return sight.view.gridToScreen(point, this.#camera)
  }

  #subjectOf({ level, view }: Sight): Subject {
    return { level, images: this.images, look: this.#look, camera: this.#camera, turn: view.turn }
  }

  /** At a new size or zoom, the camera goes straight to its place. */
  #fitted({ view, zoom: wanted, focus }: Sight): Camera {
    const [camera, size] = [this.#camera, sizeOf(this.context.canvas)]
    const zoom = wanted ?? playingZoom(view, size)
    const isSame = size.width === camera.width && size.height === camera.height && zoom === camera.zoom
    return isSame ? camera : followCamera(view, { ...camera, ...size, zoom }, focus, Infinity)
  }
}
