import { modulo, type Point, type Rect } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import { TOWER_COLUMN_WIDTH, TOWER_ROW_HEIGHT, type TowerView } from '../../views/towerView'
import { BLOCK_SHIFT, BLOCK_SIZE, BlockCache, type Budget } from '../BlockCache'
import { cornerOf, fillFromLastFrame, type Frame } from '../frame'
import { CLEAR, darken, over, rgba } from '../pixel'
import { pixelEdge, Raster } from '../Raster'
import { isFar } from '../scene/drawOverview'
import { drawLayers, drawTiles } from '../scene/drawScene'
import { startPass, type Pass } from '../scene/pass'
import { probe } from '../scene/probe'
import type { Scene } from '../scene/scene'
import { GROUND, WALL } from '../sprites/stage'
import type { Picked, Shot, Surface } from '../surface'
import { drawLandscape } from './drawLandscape'
import { drawTowerFigures, towerFigures } from './towerFigures'
import { castRay, castRays, type Rays } from './towerRays'

const BLOCK_MASK = BLOCK_SIZE - 1
const NIGHT = rgba(24, 30, 66)

/** The blocks of one row, by their column. */
type BlockRow = Uint32Array[]

function drawBricks(pass: Pass): void {
  pass.raster.clear(NIGHT)
  drawLayers(startPass(pass), GROUND)
}

function drawWalls(pass: Pass): void {
  pass.raster.clear(CLEAR)
  for (const stratum of startPass(pass).scene.tileStrata.slice(1)) drawTiles(pass, stratum, WALL)
}

function blockColumnsOf(columns: Int32Array): number[] {
  const blocks = new Set<number>()
  for (const column of columns) if (column >= 0) blocks.add(column >> BLOCK_SHIFT)
  return [...blocks]
}

/** Wraps rows `from` to `to` of the unrolled pictures, all in one row of blocks, onto the frame. */
function wrapRows(
  { bitmap, corner }: Frame,
  rays: Rays,
  bricks: BlockRow,
  walls: BlockRow,
  firstBlock: number,
  from: number,
  to: number,
): void {
  const { pixels, width } = bitmap
  const { firstWall, wallColumn, wallLight, brickColumn, brickLight } = rays
  for (let y = from; y < to; y++) {
    const row = (y & BLOCK_MASK) << BLOCK_SHIFT
    const start = (y - corner.y) * width
    for (let x = 0; x < width; x++) {
      let color = 0
      const end = firstWall[x + 1]!
      for (let hit = firstWall[x]!; hit < end && color >>> 24 !== 255; hit++) {
        const column = wallColumn[hit]!
        const face = walls[(column >> BLOCK_SHIFT) - firstBlock]![row + (column & BLOCK_MASK)]! | 0
        if (face !== 0)
          color = color === 0 ? darken(face, wallLight[hit]!) : over(color, darken(face, wallLight[hit]!))
      }
      if (color >>> 24 !== 255) {
        const column = brickColumn[x]!
        if (column < 0 && color === 0) continue
        const behind =
          column < 0
            ? pixels[start + x]!
            : darken(
                bricks[(column >> BLOCK_SHIFT) - firstBlock]![row + (column & BLOCK_MASK)]!,
                brickLight[x]!,
              )
        color = color === 0 ? behind : over(color, behind)
      }
      pixels[start + x] = color
    }
  }
}

/**
 * The tower is two cached, unrolled pictures: the bricks with all that lies on them, and the walls that jut
 * out. Each column of the screen looks up the faces that its line of sight meets, so turning redraws no tile.
 */
export class TowerSurface implements Surface {
  #scene: Scene | null = null
  readonly #bricks = new BlockCache((raster, clock) => drawBricks({ scene: this.#scene!, raster, clock }))
  readonly #walls = new BlockCache((raster, clock) => drawWalls({ scene: this.#scene!, raster, clock }))

  cornerOf(camera: Camera): Point {
    return cornerOf({ ...camera, x: 0 })
  }

  invalidate(areas: readonly Rect[] | null): void {
    this.#bricks.invalidate(areas)
    this.#walls.invalidate(areas)
  }

  paint({ scene, camera, frame, lastFrame, actors, budget }: Shot): void {
    const { bitmap, corner, scale } = frame
    const view = scene.view as TowerView
    this.#scene = scene
    this.#bricks.startFrame(scale)
    this.#walls.startFrame(scale)
    const clock = { time: budget.time, nextChange: Infinity }
    const pass = startPass({ scene, raster: new Raster(bitmap, corner, scale), clock })
    const figures = towerFigures(pass, camera, actors)
    drawLandscape(frame, view, scene.level.height, camera.x)
    drawTowerFigures(pass, figures, 'far')

    const rays = castRays(view, camera, corner.x, !isFar(scene, scale))
    const [brickBlocks, wallBlocks] = [blockColumnsOf(rays.brickColumn), blockColumnsOf(rays.wallColumn)]
    const firstBlock = Math.min(...brickBlocks, ...wallBlocks)
    const fetchRow = (
      cache: BlockCache,
      columns: readonly number[],
      row: number,
      allowed: Budget,
    ): BlockRow | null => {
      const blocks: BlockRow = []
      for (const column of columns) {
        const block = cache.get(column, row, allowed)
        if (!block) return null
        blocks[column - firstBlock] = block.pixels
      }
      return blocks
    }
    const end = Math.min(corner.y + bitmap.height, pixelEdge(scene.level.height * TOWER_ROW_HEIGHT * scale))
    for (let from = Math.max(0, corner.y); from < end; from = (from | BLOCK_MASK) + 1) {
      const to = Math.min(end, (from | BLOCK_MASK) + 1)
      const bricks = fetchRow(this.#bricks, brickBlocks, from >> BLOCK_SHIFT, budget)
      const walls = fetchRow(this.#walls, wallBlocks, from >> BLOCK_SHIFT, budget)
      if (bricks && walls) wrapRows(frame, rays, bricks, walls, firstBlock, from, to)
      else
        fillFromLastFrame(
          frame,
          { x: corner.x, y: from, width: bitmap.width, height: to - from },
          lastFrame,
          NIGHT,
        )
    }
    drawTowerFigures(pass, figures, 'near')
    budget.nextChange = Math.min(budget.nextChange, clock.nextChange)
  }

  pick(scene: Scene, camera: Camera, pixel: Point): Picked | null {
    const view = scene.view as TowerView
    const { zoom } = camera
    const corner = this.cornerOf(camera)
    const device = { x: corner.x + Math.floor(pixel.x), y: corner.y + Math.floor(pixel.y) }
    const thingOn = (side: 'near' | 'far'): Picked | null => {
      const seen = probe(scene, device, zoom, (pass) =>
        drawTowerFigures(pass, towerFigures(startPass(pass), camera, []), side),
      )
      return seen && { x: seen.x, y: seen.y, elevation: 0 }
    }
    const thing = thingOn('near')
    const y = Math.floor((device.y + 0.5) / zoom / TOWER_ROW_HEIGHT)
    if (thing || y < 0 || y >= scene.level.height) return thing ?? thingOn('far')

    const far = isFar(scene, zoom)
    const ray = castRay(view, camera.x, (device.x + 0.5) / zoom, !far)
    // The picture's own column, so that a pixel on a cell's edge goes the way that it was drawn.
    const drawnAt = (worldX: number): { pixelX: number; x: number } => {
      const unrolled = modulo(worldX, view.circumference)
      const pixelX = Math.min(Math.floor(unrolled * zoom), pixelEdge(view.circumference * zoom) - 1)
      const turns = Math.round((worldX - unrolled) / view.circumference)
      return { pixelX, x: Math.floor((pixelX + 0.5) / zoom / TOWER_COLUMN_WIDTH) + turns * scene.level.width }
    }
    for (const { worldX } of far ? [] : ray.walls) {
      const { pixelX, x } = drawnAt(worldX)
      if (probe(scene, { x: pixelX, y: device.y }, zoom, drawWalls)) return { x, y, elevation: 1 }
    }
    return ray.bricks ? { x: drawnAt(ray.bricks.worldX).x, y, elevation: 0 } : thingOn('far')
  }
}
