import type { Point, Rect } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import type { TowerView } from '../../views/towerView'
import { BLOCK_SHIFT, BLOCK_SIZE, BlockCache, leftoverOf, type Budget } from '../BlockCache'
import { cornerOf, fillFromLastFrame, type Frame } from '../frame'
import { CLEAR, rgba } from '../pixel'
import { Raster } from '../Raster'
import { drawHeightNumbers } from '../scene/drawHeightMarks'
import { drawLayers, drawTiles } from '../scene/drawScene'
import { startPass, type Pass } from '../scene/pass'
import { probe } from '../scene/probe'
import { isFar, type Scene } from '../scene/scene'
import { GROUND, WALL } from '../sprites/projection'
import type { Picked, Shot, Surface } from '../surface'
import { drawCrownAndBase } from './drawCrownAndBase'
import { drawLandscape } from './drawLandscape'
import { drawOpenings, withOpeningsNear } from './drawOpenings'
import { RowFaces } from './RowFaces'
import { juttingView, towerBands, type Band } from './towerBands'
import { drawTowerFigures, towerFigures } from './towerFigures'
import { pictureColumn, type Rays, type Strip } from './towerRays'
import { wrapRows } from './wrapRows'

const NIGHT = rgba(24, 30, 66)

function drawBricks(pass: Pass): void {
  pass.raster.clear(NIGHT)
  drawLayers(startPass(pass), GROUND, drawOpenings)
  drawHeightNumbers(pass)
}

function drawWalls(pass: Pass): void {
  pass.raster.clear(CLEAR)
  for (const stratum of startPass(pass).scene.tileStrata.slice(1)) drawTiles(pass, stratum, WALL)
  drawHeightNumbers(pass, true)
}

/** A turn brings in new blocks at the tower's edge, where a few that are late hardly show. */
const MAX_LATE_SHARE = 0.15
const LATE_WALLS = new Uint32Array(BLOCK_SIZE * BLOCK_SIZE)
const LATE_BRICKS = LATE_WALLS.slice().fill(NIGHT)

/** A strip's blocks in one row of blocks, or `null` if there was no time to draw enough of them. */
function blocksOf(
  cache: BlockCache,
  { blocks }: Strip,
  row: number,
  budget: Budget,
  late: Uint32Array,
): Uint32Array[] | null {
  const found = blocks.map((column) => cache.get(column, row, budget)?.pixels ?? late)
  return found.filter((pixels) => pixels === late).length > MAX_LATE_SHARE * blocks.length ? null : found
}

/**
 * The tower is two cached, unrolled pictures: the bricks with all that lies on them, and the walls that jut
 * out. Each column of the screen looks up the faces that its line of sight meets, so turning redraws no tile.
 */
export class TowerSurface implements Surface {
  readonly #bricks = new BlockCache(drawBricks)
  readonly #walls = new BlockCache(drawWalls)
  readonly #rows = new RowFaces()
  #seen: { aspect: string; bands: readonly Band[] } | null = null

  cornerOf(camera: Camera): Point {
    return cornerOf({ ...camera, x: 0 })
  }

  invalidate(areas: readonly Rect[] | null, scene: Scene): void {
    this.#bricks.invalidate(areas && areas.map((area) => withOpeningsNear(scene, area)))
    this.#walls.invalidate(areas)
    this.#rows.invalidate(areas, (scene.view as TowerView).rowHeight)
  }

  paint({ scene, camera, frame, lastFrame, actors, budget }: Shot): void {
    const { bitmap, corner, scale } = frame
    const view = scene.view as TowerView
    this.#bricks.startFrame(scene, scale)
    this.#walls.startFrame(scene, scale)
    const clock = { time: budget.time, nextChange: Infinity }
    const pass = startPass({ scene, raster: new Raster(bitmap, corner, scale), clock })
    const { width, light } = scene.level
    const aspect = [camera.x, camera.zoom, camera.width, width, light, scene.relief?.highest].join()
    if (aspect !== this.#seen?.aspect) this.#rows.invalidate(null, view.rowHeight)
    const figures = towerFigures(pass, camera, actors, this.#rows)
    drawLandscape(pass, frame, camera.x)
    drawTowerFigures(pass, figures, 'far')
    drawCrownAndBase(pass, frame, camera.x)

    this.#seen = {
      aspect,
      bands: towerBands(pass, camera, this.#seen?.aspect === aspect ? this.#seen.bands : [], this.#rows),
    }
    const bands = this.#seen.bands.map(({ from, to, rays }) => ({
      from,
      to,
      rays,
      bricks: blocksOf(this.#bricks, rays.bricks, from >> BLOCK_SHIFT, budget, LATE_BRICKS),
      walls: blocksOf(this.#walls, rays.walls, from >> BLOCK_SHIFT, budget, LATE_WALLS),
    }))
    const leftover = lastFrame?.scale === scale && leftoverOf(budget)
    if (leftover && bands[0]) this.#drawAhead(bands[0].rays, frame, leftover)
    for (const { from, to, rays, bricks, walls } of bands)
      if (bricks && walls) wrapRows(frame, rays, bricks, walls, from, to)
    if (bands.length === 0 || bands.some(({ bricks, walls }) => bricks && walls))
      drawTowerFigures(pass, figures, 'near')
    // The last frame has its own figures, so it goes on last.
    for (const { from, to } of bands.filter(({ bricks, walls }) => !bricks || !walls)) {
      fillFromLastFrame(
        frame,
        { x: corner.x, y: from, width: bitmap.width, height: to - from },
        lastFrame,
        NIGHT,
      )
    }
    budget.nextChange = Math.min(budget.nextChange, clock.nextChange)
  }

  /** The rows just above and below the frame, which a climb is about to need. */
  #drawAhead(rays: Rays, { corner, bitmap }: Frame, budget: Budget): void {
    for (const y of [corner.y - BLOCK_SIZE / 2, corner.y + bitmap.height + BLOCK_SIZE / 2]) {
      for (const column of rays.bricks.blocks) this.#bricks.get(column, y >> BLOCK_SHIFT, budget)
      for (const column of rays.walls.blocks) this.#walls.get(column, y >> BLOCK_SHIFT, budget)
    }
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
    const y = Math.floor((device.y + 0.5) / zoom / view.rowHeight)
    if (thing || y < 0 || y >= scene.level.height) return thing ?? thingOn('far')

    const far = isFar(scene, zoom)
    // The picture's own column, so that a pixel on a cell's edge goes the way that it was drawn.
    const drawnAt = (worldX: number): { pixelX: number; x: number } => {
      const pixelX = pictureColumn(view, worldX, zoom)
      const turns = Math.floor(worldX / view.circumference)
      return { pixelX, x: Math.floor((pixelX + 0.5) / zoom / view.columnWidth) + turns * scene.level.width }
    }
    const middle = {
      x: device.x + 0.5 + camera.width / 2,
      y: device.y + 0.5 - camera.y * zoom + camera.height / 2,
    }
    const met = (juttingView(scene, zoom) ?? view).pick(
      middle,
      camera,
      ({ worldX }) =>
        !far && probe(scene, { x: drawnAt(worldX).pixelX, y: device.y }, zoom, drawWalls) !== null,
    )
    return met ? { x: drawnAt(met.worldX).x, y, elevation: met.elevation } : thingOn('far')
  }
}
