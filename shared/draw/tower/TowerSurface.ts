import { modulo, type Point, type Rect } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import type { TowerView } from '../../views/towerView'
import { BLOCK_SHIFT, BLOCK_SIZE, BlockCache, leftoverOf, type Block, type Budget } from '../BlockCache'
import { cornerOf, fillFromLastFrame, shareSeenBefore, type Frame } from '../frame'
import { CLEAR, rgba } from '../pixel'
import { Raster } from '../Raster'
import type { Derived } from '../scene/Derived'
import { drawHeightNumbers } from '../scene/drawHeightMarks'
import { drawLayers, drawTiles } from '../scene/drawScene'
import { startPass, type Pass } from '../scene/pass'
import { probe } from '../scene/probe'
import { isFar, type Scene } from '../scene/scene'
import { GROUND, WALL } from '../sprites/projection'
import type { Picked, Shot, Surface } from '../surface'
import { Backdrops } from './Backdrops'
import { drawCrownAndBase } from './drawCrownAndBase'
import { drawLandscape } from './drawLandscape'
import { drawOpenings, withOpeningsNear } from './drawOpenings'
import { RowFaces } from './RowFaces'
import { juttingView, towerBands, type Band } from './towerBands'
import { drawTowerFigures, towerFigures } from './towerFigures'
import { pictureColumn, type Rays, type Strip } from './towerRays'
import { UnchangedRows } from './UnchangedRows'
import { UprightCells } from './UprightCells'
import { wrapRows } from './wrapRows'

const NIGHT = rgba(24, 30, 66)

/** A zoom that had no time for one band tries again when it has come this far. */
const RETRY_ZOOM = 1.5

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

/** A strip's blocks in one row of blocks, or `null` if some are late and can't be sketched. */
function blocksOf(
  cache: BlockCache,
  { blocks }: Strip,
  row: number,
  budget: Budget,
  sketchScene: () => Scene | null,
): Block[] | null {
  const found = blocks.map((column) => {
    const block = cache.get(column, row, budget)
    const scene = block ? null : sketchScene()
    return scene ? cache.sketch(column, row, scene, budget.time) : block
  })
  return found.every((block) => block !== null) ? found : null
}

function spansRows(bands: readonly Band[], { bitmap, corner }: Frame): boolean {
  return bands[0]?.from === corner.y && bands.at(-1)!.to === corner.y + bitmap.height
}

/** Whether the bricks hide all that is behind them. */
function fillsFrame(bands: readonly Band[], frame: Frame): boolean {
  const { width } = frame.bitmap
  return (
    spansRows(bands, frame) &&
    bands.every(({ rays, faces }) => !faces && rays.bricks.columns.length === width)
  )
}

/**
 * The tower is two cached, unrolled pictures: the bricks with all that lies on them, and the walls that jut
 * out. Each column of the screen looks up the faces that its line of sight meets, so turning redraws no tile.
 */
export class TowerSurface implements Surface {
  readonly #bricks = new BlockCache(drawBricks)
  readonly #walls = new BlockCache(drawWalls)
  readonly #rows = new RowFaces()
  readonly #uprights = new UprightCells()
  readonly #unchanged = new UnchangedRows()
  readonly #backdrops: Backdrops
  /** The scale at which the zoom under way last had no time for a whole band. */
  #outrunAt: number | null = null
  #seen: { aspect: string; turn: number; bands: readonly Band[] } | null = null

  constructor(derived: Derived) {
    this.#backdrops = new Backdrops(derived)
  }

  cornerOf(camera: Camera): Point {
    return cornerOf({ ...camera, x: 0 })
  }

  invalidate(areas: readonly Rect[] | null, scene: Scene): void {
    const withOpenings = areas && areas.map((area) => withOpeningsNear(scene, area))
    this.#bricks.invalidate(withOpenings)
    this.#unchanged.invalidate(withOpenings)
    this.#walls.invalidate(areas)
    this.#rows.invalidate(areas, (scene.view as TowerView).rowHeight)
    this.#uprights.invalidate(areas, scene)
  }

  clear(): void {
    this.#bricks.clear()
    this.#walls.clear()
    this.#backdrops.clear()
    this.#seen = null
  }

  rest(): void {
    this.#bricks.rest()
    this.#walls.rest()
    this.#backdrops.clear()
  }

  paint(shot: Shot): void {
    const { scene, camera, frame, lastFrame, sketchScene, actors, budget } = shot
    const { bitmap, corner, scale } = frame
    const view = scene.view as TowerView
    this.#bricks.startFrame(scene, scale)
    this.#walls.startFrame(scene, scale)
    const clock = { time: budget.time, nextChange: Infinity }
    const pass = startPass({ scene, raster: new Raster(bitmap, corner, scale), clock })
    const { width, light } = scene.level
    const aspect = [
      camera.x,
      camera.zoom,
      camera.width,
      width,
      light,
      isFar(scene, scale),
      scene.relief?.highest,
    ].join()
    if (aspect !== this.#seen?.aspect) this.#rows.invalidate(null, view.rowHeight)
    this.#unchanged.startFrame(shot, aspect)
    // Each step of a zoom starts its blocks afresh, so drawing part of a band is wasted.
    const outrunAt = scene.library.rough ? this.#outrunAt : null
    const isOutrun = outrunAt !== null && Math.max(scale / outrunAt, outrunAt / scale) < RETRY_ZOOM
    const seen = this.#seen
    const sights = towerBands(pass, camera, seen?.aspect === aspect ? seen.bands : [], this.#rows)
    this.#seen = { aspect, turn: camera.x, bands: sights }
    const isHidden = isOutrun && spansRows(sights, frame)
    const figures = isHidden ? [] : towerFigures(pass, camera, actors, this.#rows, this.#uprights)
    const partOf = ({ from, to }: Band): Rect => ({
      x: corner.x,
      y: from,
      width: bitmap.width,
      height: to - from,
    })
    const bands = sights.map((band) => {
      if (isOutrun) return { ...band, bricks: null, walls: null }
      const row = band.from >> BLOCK_SHIFT
      const wasSeen = seen?.turn === camera.x && shareSeenBefore(frame, partOf(band), lastFrame) > 0.99
      const sketched = wasSeen ? () => null : sketchScene
      return {
        ...band,
        bricks: blocksOf(this.#bricks, band.rays.bricks, row, budget, sketched),
        walls: blocksOf(this.#walls, band.rays.walls, row, budget, sketched),
      }
    })
    const fresh = bands.filter((band) => band.bricks && band.walls && !this.#unchanged.has(band, scale))
    if (!isOutrun)
      this.#outrunAt = scene.library.rough && bands.length > 0 && fresh.length === 0 ? scale : null
    if (isOutrun) budget.complete = false
    const isCovered = spansRows(sights, frame) && fresh.length === 0
    const leftover = lastFrame?.scale === scale && leftoverOf(budget)
    if (leftover && bands[0]) this.#drawAhead(bands[0].rays, frame, view, leftover)
    if (!isCovered && !fillsFrame(sights, frame)) {
      drawLandscape(pass, frame, camera.x, () => this.#backdrops.paint(shot, 'far'))
      drawTowerFigures(pass, figures, 'far')
      drawCrownAndBase(pass, frame, camera.x)
    }
    for (const { from, to, rays, bricks, walls } of fresh) wrapRows(frame, rays, bricks!, walls!, from, to)
    if (!isCovered) drawTowerFigures(pass, figures, 'near')
    this.#backdrops.paint(shot, 'near')
    // The last frame has its own figures, so it goes on last.
    for (const band of bands.filter((each) => !fresh.includes(each)))
      fillFromLastFrame(frame, partOf(band), lastFrame, NIGHT)
    budget.nextChange = Math.min(budget.nextChange, clock.nextChange)
    this.#unchanged.endFrame(shot)
  }

  /** The blocks just out of sight, which a climb or a turn is about to need. */
  #drawAhead(rays: Rays, { corner, bitmap, scale }: Frame, view: TowerView, budget: Budget): void {
    const count = Math.ceil((view.circumference * scale) / BLOCK_SIZE)
    const [first, last] = [corner.y - BLOCK_SIZE / 2, corner.y + bitmap.height + BLOCK_SIZE / 2]
    for (const [cache, { blocks }] of [
      [this.#bricks, rays.bricks],
      [this.#walls, rays.walls],
    ] as const) {
      const beside = blocks
        .flatMap((column) => [modulo(column - 1, count), modulo(column + 1, count)])
        .filter((column) => !blocks.includes(column))
      for (const y of [first, last]) for (const column of blocks) cache.get(column, y >> BLOCK_SHIFT, budget)
      const end = Math.min(corner.y + bitmap.height, view.tiling.ground.height * scale)
      for (let row = Math.max(0, corner.y) >> BLOCK_SHIFT; row << BLOCK_SHIFT < end; row++)
        for (const column of beside) cache.get(column, row, budget)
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
