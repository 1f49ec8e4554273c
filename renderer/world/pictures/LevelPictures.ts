import type { Images } from '../../../shared/draw/bitmap'
import type { Look } from '../../../shared/draw/look'
import type { Pixel } from '../../../shared/draw/pixel'
import type { Scene } from '../../../shared/draw/scene/scene'
import { SceneKeeper } from '../../../shared/draw/scene/SceneKeeper'
import type { Point, Rect, Size } from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import { hillView } from '../../../shared/views/hillView'
import { ownViewOf, type ViewId } from '../../../shared/views/viewId'
import { PictureSet } from './PictureSet'

/** Where pictures get their levels. `withSeams` asks for one that goes on from its neighbours. */
export interface Sitters {
  /** Changes whenever the picture would. */
  versionOf(id: string, withSeams: boolean): string
  /** `null` for a level that is missing or broken. */
  load(id: string, withSeams: boolean): Promise<{ level: Level; images: Images } | null>
}

export interface PictureStyle {
  readonly look: Look
  /** By default each level's own. */
  readonly view?: { readonly id: ViewId; readonly turn: number }
  /** Pictures fade into this colour. */
  readonly veil?: Pixel
}

/** A level's place on a canvas. */
export interface Placement {
  readonly id: string
  /** Its size in its view's pixels, as far as that is known without it. */
  readonly size: Size
  /** Where the view's (0, 0) lies, in device pixels. */
  readonly origin: Point
  readonly scale: number
}

/** A whole level's small picture, which serves from far out and stands in for a closer one. */
const THUMBNAIL_SIDE = 128
/** Levels that stay in memory for the patches that a pan will bring into sight. */
const SCENES_HELD = 12
const MOST_PIXELS = 16e6

/** What one frame may spend on new pictures, and how many levels may be on their way. */
interface Budget {
  readonly milliseconds: number
  readonly loads: number
}

interface Album {
  thumbnail?: PictureSet
  close?: PictureSet
  /** Shows until `close` is whole. */
  earlier?: PictureSet
  /** The part that the latest frame showed, if it showed any. */
  seen?: Rect
}

interface Want {
  readonly id: string
  readonly version: string
  readonly withSeams: boolean
  readonly scale: number
}

const thumbnailScale = ({ width, height }: Size): number =>
  Math.min(1, 2 ** Math.floor(Math.log2(THUMBNAIL_SIDE / Math.max(width, height, 1))))

/** Pictures of many levels at any zoom. A level is in memory only while it is being drawn. */
export class LevelPictures {
  readonly #albums = new Map<string, Album>()
  /** By id, oldest first. The scene is made when it is first needed; it is `null` if the level is broken. */
  readonly #loaded = new Map<string, { version: string; scene: (() => Scene) | null }>()
  readonly #loading = new Set<string>()
  readonly #scratch = new OffscreenCanvas(1, 1)
  #wants: Want[] = []

  constructor(
    private readonly sitters: Sitters,
    readonly style: PictureStyle,
    /** Called when a level has arrived, so that there is work to do. */
    private readonly wake: () => void,
  ) {}

  /** Whether some of what the last frame lacked is still to be drawn. */
  get isBehind(): boolean {
    return this.#wants.length > 0
  }

  startFrame(): void {
    this.#wants = []
    for (const album of this.#albums.values()) album.seen = undefined
  }

  /** Shows the best picture at hand, notes what is missing, and says if there was any. */
  show(
    context: CanvasRenderingContext2D,
    { id, size, origin, scale }: Placement,
    isZooming = false,
  ): boolean {
    let album = this.#albums.get(id)
    if (!album) this.#albums.set(id, (album = {}))
    const { width, height } = context.canvas
    const seen = { x: -origin.x / scale, y: -origin.y / scale, width: width / scale, height: height / scale }
    album.seen = seen
    const small = thumbnailScale(size)
    const isClose = scale > small
    const { thumbnail, close, earlier } = album
    const wants = (set: PictureSet | undefined, withSeams: boolean, wanted: number): boolean => {
      const version = this.sitters.versionOf(id, withSeams)
      const isReady =
        set?.version === version &&
        set.scale === wanted &&
        set.missing(withSeams ? seen : undefined).length === 0
      const held = this.#loaded.get(id)
      const isBroken = held?.version === version && !held.scene
      if (!isReady && !isBroken) this.#wants.push({ id, version, withSeams, scale: wanted })
      return !isReady
    }
    if (!isClose) wants(thumbnail, false, small)
    const isRough = isClose && (isZooming || wants(close, true, scale))
    if (isClose && !isRough) {
      earlier?.trim()
      album.earlier = undefined
    }
    const sets = isRough ? [thumbnail, earlier, close] : [isClose ? close : (thumbnail ?? close)]
    for (const set of sets) set?.show(context, origin, scale)
    return sets.some(Boolean)
  }

  /** Draws some of what the last frame lacked, and says if it did. Reading a level costs a part of a frame too. */
  work({ milliseconds, loads }: Budget): boolean {
    const deadline = performance.now() + milliseconds
    let worked = false
    let waiting = 0
    this.#wants = this.#wants.filter((want) => {
      const held = this.#loaded.get(want.id)
      if (held?.version !== want.version) {
        if (waiting++ < loads && this.#loading.size < loads) void this.#load(want)
        return true
      }
      if (worked && performance.now() > deadline) return true
      worked = true
      return held.scene !== null && !this.#draw(want, held.scene(), deadline)
    })
    if (worked) this.#forgetSome()
    return worked
  }

  /** Forgets every level but these. */
  keepOnly(isKept: (id: string) => boolean): void {
    for (const [id, { thumbnail, close, earlier }] of this.#albums) {
      if (isKept(id)) continue
      for (const set of [thumbnail, close, earlier]) set?.trim()
      this.#albums.delete(id)
      this.#loaded.delete(id)
    }
  }

  /** For when nothing is on show: only the thumbnails stay. */
  rest(): void {
    this.startFrame()
    for (const [id, { scene }] of this.#loaded) if (scene) this.#loaded.delete(id)
    for (const album of this.#albums.values()) this.#dropClose(album)
  }

  async #load({ id, version, withSeams }: Want): Promise<void> {
    if (this.#loading.has(id)) return
    this.#loading.add(id)
    const sitter = await this.sitters.load(id, withSeams).finally(() => this.#loading.delete(id))
    const { look, view } = this.style
    let made: Scene | undefined
    const scene =
      sitter &&
      ((): Scene =>
        (made ??= new SceneKeeper(view?.id ?? ownViewOf(sitter.level)).sceneOf(
          sitter.level,
          sitter.images,
          look,
          view?.turn,
        )))
    this.#loaded.delete(id)
    this.#loaded.set(id, { version, scene })
    this.wake()
  }

  /** Says whether it finished. */
  #draw({ id, version, withSeams, scale }: Want, scene: Scene, deadline: number): boolean {
    const album = this.#albums.get(id)
    if (!album?.seen) return true
    const bounds = hillView(scene.view, scene.level, scene.hills).bounds
    const isCurrent = (set?: PictureSet): boolean => set?.version === version && set.scale === scale
    const { veil } = this.style
    if (!withSeams || !album.thumbnail) {
      album.thumbnail?.trim()
      const thumbnail = new PictureSet(version, withSeams ? thumbnailScale(bounds) : scale, bounds)
      for (const area of thumbnail.missing()) thumbnail.add(area, scene, this.#scratch, veil)
      album.thumbnail = thumbnail
    }
    if (!withSeams) {
      this.#dropClose(album)
      return this.#loaded.delete(id)
    }
    if (!isCurrent(album.close)) {
      // Of two stand-ins, the fuller one stays.
      const [kept, dropped] =
        album.earlier && album.close?.missing(album.seen).length
          ? [album.earlier, album.close]
          : [album.close, album.earlier]
      dropped?.trim()
      Object.assign(album, { earlier: kept, close: new PictureSet(version, scale, bounds) })
    }
    const close = album.close!
    for (const [i, area] of close.missing(album.seen).entries()) {
      if (i > 0 && performance.now() > deadline) return false
      close.add(area, scene, this.#scratch, veil)
    }
    return close.missing().length > 0 || this.#loaded.delete(id)
  }

  #dropClose(album: Album): void {
    album.close?.trim()
    album.earlier?.trim()
    album.close = album.earlier = undefined
  }

  #forgetSome(): void {
    const wanted = new Set(this.#wants.map(({ id }) => id))
    const idle = [...this.#loaded].filter(([id, { scene }]) => scene && !wanted.has(id))
    for (const [id] of idle.slice(0, -SCENES_HELD)) this.#loaded.delete(id)
    const albums = [...this.#albums.values()].filter(({ close }) => close)
    if (albums.reduce((sum, { close }) => sum + close!.pixelCount, 0) <= MOST_PIXELS) return
    for (const album of albums) {
      if (album.seen) album.close!.trim(album.seen)
      else this.#dropClose(album)
    }
  }
}
