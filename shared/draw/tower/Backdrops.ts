import type { Point } from '../../level/geometry'
import { allLayers } from '../../level/layerTree'
import { isStill, parallaxOf } from '../../level/parallax'
import { remembered } from '../../level/remembered'
import type { TowerView } from '../../views/towerView'
import { BlockCache } from '../BlockCache'
import { areaOf, blendBlock, blocksOver, partOfBlock } from '../frame'
import type { Look } from '../look'
import { CLEAR } from '../pixel'
import type { Derived } from '../scene/Derived'
import { drawStratum } from '../scene/drawScene'
import { startPass, type Pass } from '../scene/pass'
import { followsCamera, isFar, type Scene, type Stratum } from '../scene/scene'
import { SceneKeeper } from '../scene/SceneKeeper'
import { ANY_KIND } from '../sprites/projection'
import type { Shot } from '../surface'

/** What passes by faster than the tower is nearer than it. */
const sideOf = ({ x, y }: Point): 'near' | 'far' => (Math.max(x, y) > 1 ? 'near' : 'far')

const flatLooks = remembered<Look, Look>()

/** A backdrop makes its own copies, over which the Square view's faded repeats would be drawn. */
const flatLookOf = (look: Look): Look => flatLooks(look, [], () => ({ ...look, repeats: false }))

/** A tower turns without end, so a layer comes round again after this far. */
function periodOf({ tiling, library }: Scene, stratum: Stratum): number {
  if (stratum.type !== 'image') return tiling.ground.width
  const { image, repeatX } = stratum.layer
  const width = (image && library.projection.images.get(image.path)?.width) ?? 0
  return repeatX ? Infinity : Math.max(tiling.ground.width, width)
}

function drawBackdrop(pass: Pass, index: number): void {
  const { scene, raster } = startPass(pass)
  const stratum = scene.strata.filter(followsCamera)[index]!
  const period = periodOf(scene, stratum)
  raster.clear(CLEAR)
  if (period === Infinity) return drawStratum(pass, stratum, ANY_KIND)
  const { x, width } = raster.world
  const { offset } = stratum
  // Art may overhang into the copies at each side.
  const first = Math.floor((x - offset.x) / period) - 1
  for (let copy = first; (copy - 1) * period < x + width - offset.x; copy++)
    drawStratum(pass, { ...stratum, offset: { x: offset.x + copy * period, y: offset.y } }, ANY_KIND)
}

/** All that the backdrops' pixels depend on, which painting the tower itself leaves alone. */
function sourcesOf({ level, library, look }: Scene): unknown[] {
  const moving = allLayers(level).filter((placed) => !isStill(parallaxOf(placed)))
  const ofGroups = moving.flatMap(({ groups }) =>
    groups.flatMap((group) => Object.values({ ...group, layers: null })),
  )
  return [library, look, level.objectTypes, ...moving.map(({ layer }) => layer), ...ofGroups]
}

/**
 * Parallax layers leave the tower, and stand flat behind or before it. They are drawn as in the Square view, so
 * their art isn't stretched, and at the size that keeps their rows level with the tower's.
 */
export class Backdrops {
  readonly #scenes: SceneKeeper
  readonly #sketchScenes: SceneKeeper
  readonly #caches: BlockCache[] = []
  #sources: readonly unknown[] = []

  constructor(derived: Derived) {
    this.#scenes = new SceneKeeper('square', derived)
    this.#sketchScenes = new SceneKeeper('square', derived)
  }

  clear(): void {
    this.#caches.length = 0
  }

  paint({ scene, camera, frame, budget }: Shot, side: 'near' | 'far'): void {
    const { level, library } = scene
    const look = flatLookOf(scene.look)
    if (!scene.hasBackdrops) return this.clear()
    const flat = this.#scenes.sceneOf(level, library.projection.images, look)
    const sources = sourcesOf(flat)
    if (sources.length !== this.#sources.length || sources.some((source, i) => source !== this.#sources[i]))
      for (const cache of this.#caches) cache.invalidate(null)
    this.#sources = sources

    const { rowHeight } = scene.view as TowerView
    const scale = (frame.scale * rowHeight) / flat.view.gridToWorld({ x: 0, y: 1 }).y
    const origin = flat.view.pixelToWorld(look.parallaxOrigin!)
    const turned = (look.stillLandscape ? 0 : camera.x * frame.scale) - origin.x * scale
    // From the usual origin, a tall tower's top, what is painted at its foot would never come into sight.
    const aboveFoot = Math.min(0, camera.y + camera.height / 2 / camera.zoom - level.height * rowHeight)
    const fromOrigin = origin.y === 0 ? aboveFoot * frame.scale : camera.y * frame.scale - origin.y * scale
    // A picture of the tower has no one height that it is seen from.
    const climbed = look.skySpan ? 0 : fromOrigin
    flat.strata.filter(followsCamera).forEach((stratum, index) => {
      const parallax = stratum.parallax!
      if (sideOf(parallax) !== side || (stratum.type === 'tiles' && isFar(scene, frame.scale))) return
      const cache = (this.#caches[index] ??= new BlockCache((pass) => drawBackdrop(pass, index)))
      const corner = {
        x: frame.corner.x + Math.round(origin.x * scale + parallax.x * turned),
        y: frame.corner.y - Math.round((1 - parallax.y) * climbed),
      }
      const seen = { ...frame, corner }
      const area = areaOf(seen)
      cache.startFrame(flat, scale)
      for (const { x, y } of blocksOver(area)) {
        const block =
          cache.get(x, y, budget) ??
          cache.sketch(x, y, this.#sketchScenes.sceneOf(level, library.projection.images, look), budget.time)
        blendBlock(block, partOfBlock(area, x, y), seen)
      }
    })
  }
}
