import { createBitmap, type Bitmap } from '../../../shared/draw/bitmap'
import { cornerOf } from '../../../shared/draw/frame'
import { minus } from '../../../shared/edit/objects/pointMaths'
import { growRect, intersectRects, type Point } from '../../../shared/level/geometry'
import type { Camera, ScreenPoint } from '../../../shared/views/spaces'
import { firstViewOf, ownViewOf, type ViewId } from '../../../shared/views/viewId'
import { moveCamera, paneOf } from '../../editor/cameras'
import type { Editor } from '../../editor/Editor'
import { showView } from '../../editor/panes'
import { playEffectsState } from '../../editor/playEffects'
import { showLevel } from '../../files/project/showLevel'
import { outlinesState } from '../../objects/projectOutlines'
import { useTheme } from '../../styles/theme'
import { opaqueImageData } from '../../widgets/toCanvas'
import { LevelPictures } from '../pictures/LevelPictures'
import { boardLook, sittersOf, themePixel } from '../pictures/sitters'
import {
  dashedOutline,
  drawPill,
  PILL_HEIGHT,
  readInks,
  setSmallText,
  type Context,
  type Inks,
} from '../view/pens'
import { middleOf, rectOnScreen, toWorld } from '../view/worldCamera'
import { holds } from '../view/worldPlan'
import { worldSettingsState } from '../worldState'
import { neighbourhoodState } from './neighbourhood'
import { isAsInWorld, neighbourPlaces, type NeighbourPlace } from './neighbourPlaces'

/** The level in front comes first. */
const BUDGET = { milliseconds: 3, loads: 2 }
const SETTLE_MS = 120
const NAMED = { width: 60, height: 28 }

/** The levels around the one in front, faded, as one pane shows them. */
export class PaneNeighbours {
  #places: { inputs: readonly unknown[]; all: readonly NeighbourPlace[] } = { inputs: [], all: [] }
  #art: { key: string; pictures: LevelPictures; inks: Inks } | null = null
  #cutOut: { canvas: OffscreenCanvas; bitmap: Bitmap } | null = null
  #hovered: string | undefined
  #drawn: readonly NeighbourPlace[] = []
  #isStale = false
  #zoom = { value: 0, since: -Infinity }
  #requestFrame = (): void => {}

  constructor(
    private readonly editor: Editor,
    private readonly viewId: ViewId,
  ) {}

  get isBehind(): boolean {
    return this.#drawn.length > 0 && (this.#art!.pictures.isBehind || this.#isZooming)
  }

  get #isZooming(): boolean {
    return performance.now() - this.#zoom.since < SETTLE_MS
  }

  get #all(): readonly NeighbourPlace[] {
    const { editor } = this
    const { view } = paneOf(editor, this.viewId)
    const { document, project } = editor
    const settings = [editor.get(neighbourhoodState), editor.get(worldSettingsState)]
    const inputs = [view.tiling, document.levelId, project.value?.levels, document.level.wrap, ...settings]
    if (inputs.some((input, i) => input !== this.#places.inputs[i])) {
      const all = neighbourPlaces(editor, view)
      this.#places = { inputs, all: all.length + this.#places.all.length > 0 ? all : this.#places.all }
    }
    return this.#places.all
  }

  /** Gives the way to stop. */
  start(requestFrame: () => void): () => void {
    this.#requestFrame = requestFrame
    const stop = sittersOf(this.editor).onChange(() => this.#drawn.length > 0 && this.#wake())
    return () => {
      stop()
      this.#art?.pictures.keepOnly(() => false)
    }
  }

  #wake(): void {
    this.#isStale = true
    this.#requestFrame()
  }

  /** Draws some of the pictures that are missing, and says whether the pane must be drawn again. */
  refresh(): boolean {
    const all = this.#all
    if (all.length + this.#drawn.length === 0) return false
    const worked = this.#art?.pictures.work(BUDGET)
    return !!worked || this.#isStale || all !== this.#drawn
  }

  #artFor(): { pictures: LevelPictures; inks: Inks } {
    const { view } = paneOf(this.editor, this.viewId)
    const projected = isAsInWorld(view) ? undefined : { id: view.id, turn: view.turn }
    const key = JSON.stringify([useTheme.getState().shown, projected, this.editor.project.document?.id])
    if (this.#art?.key === key) return this.#art
    this.#art?.pictures.keepOnly(() => false)
    const style = { look: boardLook(), view: projected, veil: themePixel('--canvas') }
    const pictures = new LevelPictures(sittersOf(this.editor), style, () => this.#wake())
    this.#art = { key, pictures, inks: readInks() }
    return this.#art
  }

  /** The pane's picture is opaque, so the level goes back on top without the background around it. */
  #restoreLevel(context: Context, { pixels, width, height }: Bitmap): void {
    const background = this.#art!.pictures.style.veil! >>> 0
    if (this.#cutOut?.canvas.width !== width || this.#cutOut.canvas.height !== height)
      this.#cutOut = { canvas: new OffscreenCanvas(width, height), bitmap: createBitmap(width, height) }
    const { canvas, bitmap } = this.#cutOut
    for (let i = 0; i < pixels.length; i++) bitmap.pixels[i] = pixels[i] === background ? 0 : pixels[i]!
    canvas.getContext('2d')!.putImageData(opaqueImageData(bitmap), 0, 0)
    context.drawImage(canvas, 0, 0)
  }

  /** Over the pane's `painted` picture. `context` counts in CSS pixels, and `device` in the screen's own. */
  draw(context: Context, device: Camera, painted: Bitmap): void {
    const all = this.#all
    if (all !== this.#drawn) this.#art?.pictures.keepOnly((id) => all.some(({ entry }) => entry.id === id))
    this.#drawn = all
    this.#isStale = false
    if (all.length === 0) return
    const { view, camera } = paneOf(this.editor, this.viewId)
    const { pictures, inks } = this.#artFor()
    const { zoom: scale } = device
    if (scale !== this.#zoom.value)
      this.#zoom = { value: scale, since: this.#zoom.value ? performance.now() : -Infinity }
    const [corner, viewport] = [cornerOf(device), { ...camera, x: 0, y: 0 }]
    const seen = all.filter(({ bounds }) => intersectRects(rectOnScreen(bounds, camera), viewport))
    pictures.startFrame()
    context.save()
    context.resetTransform()
    for (const { entry, origin, bounds } of seen) {
      const at = { x: Math.round(origin.x * scale) - corner.x, y: Math.round(origin.y * scale) - corner.y }
      pictures.show(context, { id: entry.id, size: bounds, origin: at, scale }, this.#isZooming)
    }
    // Art that is seen at an angle overhangs its box.
    const { outlines } = this.editor.get(outlinesState)
    const mayCover = ({ entry, bounds }: NeighbourPlace): boolean =>
      view.slanted ||
      outlines.get(entry.id)?.view.slanted === true ||
      intersectRects(bounds, view.tiling.ground) !== null
    if (seen.some(mayCover)) this.#restoreLevel(context, painted)
    context.restore()
    if (!this.editor.get(playEffectsState).playing)
      for (const place of seen) this.#drawName(context, inks, place, camera)
    if (this.#isZooming) this.#wake()
    else if (pictures.isBehind) this.#requestFrame()
  }

  #drawName(context: Context, inks: Inks, place: NeighbourPlace, camera: Camera): void {
    const { entry, bounds } = place
    const shown = rectOnScreen(bounds, camera)
    const isBroken = this.editor.project.document!.faults.has(entry.id)
    if (isBroken) dashedOutline(context, growRect(shown, -1), inks.danger)
    const seen = intersectRects(shown, { ...camera, x: 0, y: 0 })!
    const middle = middleOf(seen)
    if (seen.width < NAMED.width || seen.height < NAMED.height || this.at(middle) !== place) return
    const plain = { fill: inks.panel, ink: isBroken ? inks.danger : inks.muted }
    const style = entry.id === this.#hovered ? { fill: inks.accent, ink: inks.onAccent } : plain
    const text = isBroken ? `${entry.name} can’t be read` : entry.name
    setSmallText(context, inks)
    drawPill(
      context,
      text,
      { x: middle.x, y: middle.y - PILL_HEIGHT / 2 },
      { ...style, anchor: 0.5, room: seen.width - 8 },
    )
  }

  /** The neighbour under a point that lies outside the level. */
  at(screen: ScreenPoint): NeighbourPlace | undefined {
    if (this.#all.length === 0 || this.editor.get(playEffectsState).playing) return undefined
    const { view, camera } = paneOf(this.editor, this.viewId)
    const { width, height } = this.editor.level
    const point: Point = toWorld(screen, camera)
    if (holds({ x: 0, y: 0, width, height }, view.tiling.cellAtWorld(point))) return undefined
    return this.#all.findLast((place) => place.covers(point))
  }

  hover(place: NeighbourPlace | undefined): void {
    if (place?.entry.id === this.#hovered) return
    this.#hovered = place?.entry.id
    this.#wake()
  }

  /** Opens a neighbour just where it is on screen, in this view if it can be. */
  async goTo({ entry, origin }: NeighbourPlace): Promise<void> {
    const { editor, viewId } = this
    const { view: left, camera } = paneOf(editor, viewId)
    const ownView = ownViewOf(editor.level)
    if (!(await showLevel(editor, entry.id))) return
    // A tower opens as one, and so does a map of another layout.
    if (firstViewOf(editor.level) !== ownView) return
    showView(editor, viewId)
    if (paneOf(editor, viewId).view.turn === left.turn)
      moveCamera(editor, viewId, () => ({ ...camera, ...minus(camera, origin) }))
  }
}
