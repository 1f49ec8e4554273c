import { modulo, type Point } from '../../level/geometry'
import { sideTileOf } from '../../level/sideTiles'
import { liftOnSlope, type Hills } from '../../views/Hills'
import { LEVEL_GROUND } from '../footing'
import { darken, over, parseColor } from '../pixel'
import { pixelEdge } from '../Raster'
import { NO_LIP, type Cliff, type CliffSet } from '../sprites/CliffSet'
import { SECTION } from '../sprites/cliffTextures'
import { faceLighting } from '../sprites/faceLighting'
import { SLAB_THICKNESS } from '../sprites/projectedSprites'
import { GROUND, UPRIGHT, WALL } from '../sprites/projection'
import { boardColors, coverAt } from './drawBoard'
import { halfCell, plotsNear, spriteAt, type Pass } from './pass'
import { ownColumn, type Scene, type TileStratum } from './scene'
import type { Plot } from './survey'

const SECTION_LINE = parseColor('#6a5d76')

/** A cliff darkens towards its foot, by this many 256ths over this many steps. */
const FOOT_SHADE = 56
const FOOT_STEPS = 0.8

/** A side of a cell that faces the viewer. */
interface Face {
  readonly side: number
  readonly left: Point
  readonly right: Point
  readonly light: number
}

function facesOf({ level, view, tiling }: Scene): Face[] {
  const lightOf = faceLighting(level, view, tiling)
  return tiling.corners.flatMap((right, side) => {
    const left = tiling.corners[(side + 1) % tiling.corners.length]!
    return left.x < right.x ? [{ side, left, right, light: lightOf(left, right) }] : []
  })
}

const NO_FINISH = { role: undefined, tint: null, veil: null }

/** The topmost of a cell's tiles that is its ground, or else the lowest that stands on it. */
function groundAt(pass: Pass, x: number, y: number): { cliffs: CliffSet; cell: number } {
  const { level, library, look, tileStrata } = pass.scene
  const column = ownColumn(level, x)
  const cliffsOf = ({ sprites, repeatSprites }: TileStratum): CliffSet =>
    (column === x ? sprites : repeatSprites).cliffs
  let ground: TileStratum | undefined
  for (const stratum of tileStrata) {
    const kind = spriteAt(pass, stratum, x, y)?.kind
    if (kind === undefined) continue
    if (kind !== GROUND && ground) break
    if (kind !== UPRIGHT && cliffsOf(stratum).under(stratum.cellAt(column, y), false)) ground = stratum
    if (kind === WALL) break
  }
  if (ground) return { cliffs: cliffsOf(ground), cell: ground.cellAt(column, y) }
  const bare = library.tiles(column === x ? NO_FINISH : { ...NO_FINISH, veil: look.background }).cliffs
  bare.setScale(pass.raster.scale)
  return { cliffs: bare, cell: 0 }
}

/** What the face of a cell is made of, where it drops to the cell `next`. */
export function cliffUnder(pass: Pass, x: number, y: number, next: Point): Cliff {
  const { cliffs, cell } = groundAt(pass, x, y)
  const below = cell && cliffs.isWater(cell) ? groundAt(pass, next.x, next.y) : null
  const spills = below !== null && below.cell !== 0 && below.cliffs.isWater(below.cell)
  const { level } = pass.scene
  // A river still falls over a level's own cliffs.
  const side = sideTileOf(spills ? { tilesets: level.tilesets } : level, cell)
  if (side) return cliffs.ofSide(side)
  return cell ? cliffs.under(cell, spills)! : cliffs.bare
}

let column = new Uint32Array(0)

/** From the plot's surface down to the lift `foot`, and then `below` world pixels more. */
function drawFace(
  { raster }: Pass,
  hills: Hills,
  { centreX, centreY, lift, slope }: Plot,
  { left, right, light }: Face,
  { body, lip, grain, tiled }: Cliff,
  foot: number,
  below: number,
): void {
  const { scale } = raster
  const texels = 1 / (scale * grain)
  const shadeRows = FOOT_STEPS * hills.step * scale
  const end = Math.min(raster.right, pixelEdge((centreX + right.x) * scale))
  if (column.length < raster.bottom - raster.top) column = new Uint32Array(raster.bottom - raster.top)
  for (let x = Math.max(raster.left, pixelEdge((centreX + left.x) * scale)); x < end; x++) {
    const fromCentre = (x + 0.5) / scale - centreX
    const along = (fromCentre - left.x) / (right.x - left.x)
    const edge = left.y + along * (right.y - left.y)
    const plane = (centreY + edge) * scale
    const top = plane - (lift + liftOnSlope(slope, fromCentre, edge)) * scale
    const bottom = plane - (foot - below) * scale
    // A row more at each end lies under the ground, so that rounding opens no gap.
    const from = Math.max(raster.top, pixelEdge(top) - 1)
    const to = Math.min(raster.shownAbove(x), pixelEdge(bottom) + (below ? 0 : 1))
    if (from >= to || top >= bottom) continue
    const u = tiled
      ? Math.min(body.width - 1, Math.floor(along * body.width))
      : modulo(Math.floor((x + 0.5) * texels), body.width)
    const topRow = pixelEdge(top)
    const origin = pixelEdge(tiled ? top : plane)
    for (let y = from; y < to; y++) {
      const row = y < topRow ? topRow : y
      const v = (Math.floor((row + 0.5 - origin) * texels) % body.height) | 0
      let pixel = body.pixels[(v < 0 ? v + body.height : v) * body.width + u]! | 0
      const hang = ((row + 0.5 - topRow) * texels) | 0
      if (hang < lip.height && u < lip.width) pixel = over(lip.pixels[hang * lip.width + u]! | 0, pixel)
      const nearFoot = Math.min(1, 1 - (bottom - y) / shadeRows)
      column[y - from] = darken(
        pixel,
        (nearFoot > 0 ? light * (1 - (nearFoot * FOOT_SHADE) / 256) : light) | 0,
      )
    }
    raster.blendColumn(x, from, to, column)
  }
}

/** The faces between each cell and the lower ones in front, and what shows on top where no tile covers it. */
export function drawCliffs(pass: Pass): void {
  const { scene, raster } = pass
  const { hills, tiling, cells, level } = scene
  if (!hills) return
  const faces = facesOf(scene)
  const half = halfCell(scene)
  const slab = tiling.wallHeight > 0 ? 2 * half.width * SLAB_THICKNESS : 0
  const [board, repeatBoard] = boardColors(scene)
  const { world } = raster
  for (const plot of plotsNear(pass, hills, half)) {
    const { x, y, centreX, centreY, lift, slope } = plot
    if (
      (lift === 0 && !slope && !plot.cut) ||
      Math.abs(centreX - world.x - world.width / 2) > half.width + world.width / 2 ||
      centreY - lift - (slope?.rise ?? 0) - half.height - 2 / raster.scale > world.y + world.height
    )
      continue
    raster.footing = plot
    for (const face of faces) {
      const step = tiling.across(x, y)[face.side]!
      const nextX = x + step.x
      const nextY = y + step.y
      const foot = nextX >= cells.x && nextX < cells.x + cells.width ? hills.liftOf(nextX, nextY) : 0
      if (
        foot >= lift + (slope?.rise ?? 0) ||
        centreY + half.height + slab - foot < world.y - 2 / raster.scale
      )
        continue
      const whole = cliffUnder(pass, x, y, { x: nextX, y: nextY })
      const cliff = plot.cut ? { ...whole, lip: NO_LIP } : whole
      drawFace(pass, hills, plot, face, cliff, foot, coverAt(pass, nextX, nextY) ? 0 : slab)
    }
    if (plot.cut) {
      raster.fillOutline(tiling.corners, centreX, centreY - lift, SECTION)
      raster.strokeOutline(tiling.corners, centreX, centreY - lift, SECTION_LINE, SECTION_LINE)
    } else if (centreY - lift + half.height >= world.y && !coverAt(pass, x, y)) {
      const { cliffs, cell } = groundAt(pass, x, y)
      const empty = x >= 0 && x < level.width ? board : repeatBoard
      const color = cell ? darken(cliffs.under(cell, false)!.top, 150) : over(empty, cliffs.bare.top)
      raster.fillOutline(tiling.corners, centreX, centreY - lift, color)
    }
    pass.onDrawn?.(x, y, GROUND)
  }
  raster.footing = LEVEL_GROUND
}
