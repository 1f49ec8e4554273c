import { growRect, intersectRects, roundRectOut, type Point, type Rect } from '../level/geometry'
import type { Camera } from '../views/spaces'
import { BLOCK_SIZE, BlockCache, leftoverOf } from './BlockCache'
import { areaOf, blocksOver, copyBlock, cornerOf, fillFromLastFrame, partOfBlock } from './frame'
import { PLAIN_LOOK } from './look'
import { ParallaxPlanes, showsParallax } from './ParallaxPlanes'
import { Raster } from './Raster'
import { actorFigure, drawScene } from './scene/drawScene'
import { probe } from './scene/probe'
import type { Scene } from './scene/scene'
import { shownBlock } from './shownBlock'
import { WALL } from './sprites/projection'
import type { Picked, Shot, Surface } from './surface'
import { wallElevationAt } from './wallElevation'

export class FlatSurface implements Surface {
  readonly #blocks = new BlockCache(drawScene)
  readonly #planes = new ParallaxPlanes()

  cornerOf(camera: Camera): Point {
    return cornerOf(camera)
  }

  invalidate(areas: readonly Rect[] | null): void {
    this.#blocks.invalidate(areas)
    this.#planes.invalidate(areas)
  }

  clear(): void {
    this.#blocks.clear()
    this.#planes.clear()
  }

  rest(): void {
    this.#blocks.rest()
    this.#planes.clear()
  }

  paint(shot: Shot): void {
    const { scene, frame, lastFrame, actors, budget } = shot
    const { scale } = frame
    if (showsParallax(scene, scale)) return this.#planes.paint(shot)
    const area = areaOf(frame)
    this.#blocks.startFrame(scene, scale)
    for (const { x, y } of blocksOver(area)) {
      const part = partOfBlock(area, x, y)
      const block = shownBlock(this.#blocks, { x, y }, part, shot)
      if (block) copyBlock(block.bitmap, part, frame)
      else fillFromLastFrame(frame, part, lastFrame, scene.look.background)
    }
    for (const actor of actors) {
      const { x, y, lift, sprite } = actorFigure(scene, actor, scale)
      const box = {
        x: (x + sprite.x) * scale,
        y: (y - lift + sprite.y) * scale,
        width: sprite.width * scale,
        height: sprite.height * scale,
      }
      const part = intersectRects(area, growRect(roundRectOut(box), 1))
      if (!part) continue
      const clock = { time: budget.time, nextChange: Infinity }
      drawScene({ scene, raster: new Raster(frame.bitmap, frame.corner, scale, part), clock }, actors)
    }
    const leftover = lastFrame?.scale === scale && leftoverOf(budget)
    if (leftover)
      for (const { x, y } of blocksOver(growRect(area, BLOCK_SIZE / 2))) this.#blocks.get(x, y, leftover)
  }

  pick(scene: Scene, camera: Camera, pixel: Point): Picked | null {
    const corner = cornerOf(camera)
    const [x, y] = [corner.x + Math.floor(pixel.x), corner.y + Math.floor(pixel.y)]
    if (scene.tiling.wallHeight > 0) {
      const bare = {
        ...scene,
        look: PLAIN_LOOK,
        level: { ...scene.level, shadows: { ...scene.level.shadows, enabled: false } },
      }
      const strata = scene.tileStrata
      const seen = probe({ ...bare, strata }, { x, y }, camera.zoom, drawScene)
      if (seen)
        return {
          x: seen.x,
          y: seen.y,
          elevation: seen.kind === WALL ? wallElevationAt(scene.level, scene.view, seen) : 0,
        }
    }
    const world = { x: (x + 0.5) / camera.zoom, y: (y + 0.5) / camera.zoom }
    const cell = scene.hills?.land(world).cell ?? scene.tiling.cellAtWorld(world)
    return intersectRects(scene.cells, { ...cell, width: 1, height: 1 }) && { ...cell, elevation: 0 }
  }
}
