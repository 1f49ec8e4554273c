import type { Point, Rect } from '../level/geometry'
import { isStill } from '../level/parallax'
import { BlockCache } from './BlockCache'
import { areaOf, blendBlock, blocksOver, copyBlock, fillFromLastFrame, partOfBlock } from './frame'
import { CLEAR } from './pixel'
import { Raster } from './Raster'
import { drawBoard } from './scene/drawBoard'
import { drawHeightNumbers } from './scene/drawHeightMarks'
import { actorFigure, drawLayers, drawStratum } from './scene/drawScene'
import { drawFigure } from './scene/drawStanding'
import { startPass, type Pass } from './scene/pass'
import { followsCamera, isFar, type Scene, type Stratum } from './scene/scene'
import { shownBlock } from './shownBlock'
import { ANY_KIND } from './sprites/projection'
import type { Shot } from './surface'

/** Layers that lie one on another and move together. The lowest plane has the board, and one the shadows and marks. */
interface Plane {
  readonly parallax: Point
  readonly strata: Stratum[]
}

const STILL: Point = { x: 1, y: 1 }

function planesOf({ strata }: Scene): Plane[] {
  const planes: Plane[] = [{ parallax: STILL, strata: [] }]
  for (const stratum of strata) {
    const { parallax = STILL } = stratum
    const top = planes.at(-1)!
    if (top.parallax.x === parallax.x && top.parallax.y === parallax.y) top.strata.push(stratum)
    else planes.push({ parallax, strata: [stratum] })
  }
  return planes
}

/** Layers slide past each other only where nothing stands up between them. */
export function showsParallax(scene: Scene, scale: number): boolean {
  const { view, tiling, hills, strata } = scene
  const isFlat = view.ownLayout && !view.turn && tiling.wallHeight === 0 && !hills
  return isFlat && !isFar(scene, scale) && strata.some(followsCamera)
}

/** Caches each plane apart and lays them over each other, so that moving the camera redraws no tile. */
export class ParallaxPlanes {
  readonly #caches: BlockCache[] = []
  #planes: readonly Plane[] = []

  invalidate(areas: readonly Rect[] | null): void {
    for (const cache of this.#caches) cache.invalidate(areas)
  }

  clear(): void {
    this.#caches.length = 0
  }

  paint(shot: Shot): void {
    const { scene, camera, frame, lastFrame, actors, budget } = shot
    const { corner, scale } = frame
    const origin = scene.look.parallaxOrigin!
    const late: Rect[] = []
    this.#planes = planesOf(scene)
    this.#caches.length = Math.min(this.#caches.length, this.#planes.length)
    this.#planes.forEach(({ parallax }, index) => {
      const cache = (this.#caches[index] ??= new BlockCache((pass) => this.#drawPlane(pass, index)))
      const shift = (axis: 'x' | 'y'): number =>
        Math.round((1 - parallax[axis]) * (camera[axis] - origin[axis]) * scale)
      const seen = { ...frame, corner: { x: corner.x - shift('x'), y: corner.y - shift('y') } }
      const area = areaOf(seen)
      cache.startFrame(scene, scale)
      for (const { x, y } of blocksOver(area)) {
        const part = partOfBlock(area, x, y)
        const onScreen = { ...part, x: part.x + shift('x'), y: part.y + shift('y') }
        const block = shownBlock(cache, { x, y }, onScreen, shot)
        if (!block) late.push(onScreen)
        else if (index === 0) copyBlock(block.bitmap, part, seen)
        else blendBlock(block, part, seen)
      }
    })
    for (const part of late) fillFromLastFrame(frame, part, lastFrame, scene.look.background)
    const clock = { time: budget.time, nextChange: Infinity }
    const pass = { scene, raster: new Raster(frame.bitmap, corner, scale), clock }
    for (const actor of actors) drawFigure(pass, actorFigure(scene, actor, scale))
  }

  #drawPlane(whole: Pass, index: number): void {
    const { strata } = planesOf(whole.scene)[index]!
    const tileStrata = strata.filter((stratum) => stratum.type === 'tiles')
    const pass = startPass({ ...whole, scene: { ...whole.scene, strata, tileStrata } })
    pass.raster.clear(index === 0 ? pass.scene.look.background : CLEAR)
    if (index === 0) drawBoard(pass)
    if (index === this.#planes.findLastIndex(({ parallax }) => isStill(parallax))) {
      drawLayers(pass, ANY_KIND)
      drawHeightNumbers(pass)
    } else for (const stratum of strata) drawStratum(pass, stratum, ANY_KIND)
  }
}
