import { CHUNK_MASK, CHUNK_SHIFT } from '../../level/cellGrid'
import { clamp, intersectRects } from '../../level/geometry'
import { cellsAround } from '../../views/cellShape'
import { createBitmap } from '../bitmap'
import { VEIL_STRENGTH } from '../look'
import { mix, over } from '../pixel'
import type { Raster } from '../Raster'
import { boardColors } from './drawBoard'
import { drawFarHills } from './drawFarHills'
import { shadedByHeight } from './heightTint'
import { Overview } from './Overview'
import type { Pass } from './pass'
import { cellArea, isFar, ownColumn, type Scene } from './scene'
import { towerBrickAt } from './towerBricks'

/** Each colour drawn stands for 2 to this power cells a side. */
function reductionAt({ tiling }: Scene, scale: number): number {
  return clamp(Math.ceil(-Math.log2(Math.sqrt(cellArea(tiling)) * scale) - 0.3), 0, CHUNK_SHIFT)
}

/** A small part of a far picture can stand for millions of cells. This reads some, and says if all are read. */
export function prepareOverview(scene: Scene, raster: Raster, deadline: number): boolean {
  const { level, overview, tiling } = scene
  const whole = { x: 0, y: 0, width: level.width, height: level.height }
  const cells = isFar(scene, raster.scale) && intersectRects(whole, cellsAround(tiling, raster.world))
  if (!cells) return true
  const reduction = reductionAt(scene, raster.scale)
  for (let y = cells.y >> CHUNK_SHIFT; y << CHUNK_SHIFT < cells.y + cells.height; y++) {
    for (let x = cells.x >> CHUNK_SHIFT; x << CHUNK_SHIFT < cells.x + cells.width; x++) {
      if (overview.has(x, y, reduction)) continue
      overview.colors(x, y, reduction)
      if (performance.now() > deadline) return false
    }
  }
  return true
}

let line = createBitmap(0, 1).pixels

/** Draws pixel by pixel, so its cost follows the screen's size and not the level's. */
export function drawOverview(pass: Pass): void {
  const { scene, raster } = pass
  const { tiling, overview, level, look, cells, view, relief } = scene
  const { scale, left, right } = raster
  const reduction = reductionAt(scene, scale)
  const start = Overview.startOf(reduction)
  // Steps of two cells average out a staggered layout's zigzag.
  const [first, across, down] = [
    { x: 0.5, y: 0.5 },
    { x: 2.5, y: 0.5 },
    { x: 0.5, y: 2.5 },
  ].map((point) => tiling.gridToWorld(point))
  const [ax, ay, bx, by] = [
    across!.x - first!.x,
    across!.y - first!.y,
    down!.x - first!.x,
    down!.y - first!.y,
  ].map((step) => step / 2) as [number, number, number, number]
  const determinant = ax * by - bx * ay
  const [columnsPerPixel, rowsPerPixel] = [by / determinant / scale, -ay / determinant / scale]
  if (scene.hills) {
    const [x, y] = [0.5 / scale - first!.x, 0.5 / scale - first!.y]
    return drawFarHills(pass, scene.hills, {
      reduction,
      origin: [(x * by - y * bx) / determinant + 0.5, (y * ax - x * ay) / determinant + 0.5],
      perColumn: [columnsPerPixel, rowsPerPixel],
      perRow: [-bx / determinant / scale, ax / determinant / scale],
    })
  }
  const board = view.round ? overview.tileColor(towerBrickAt(0, 0)) : boardColors(scene)[0]
  const { wash } = look
  const [firstColumn, endColumn, rows] = [cells.x, cells.x + cells.width, cells.height]
  if (line.length < right - left) line = new Uint32Array(right - left)
  for (let row = raster.top; row < raster.bottom; row++) {
    const [worldX, worldY] = [0.5 / scale - first!.x, (row + 0.5) / scale - first!.y]
    const gridX = (worldX * by - worldY * bx) / determinant + 0.5
    const gridY = (worldY * ax - worldX * ay) / determinant + 0.5
    let chunk = -1
    let colors: Int32Array | undefined
    for (let pixel = left; pixel < right; pixel++) {
      const exactX = gridX + pixel * columnsPerPixel
      const exactY = gridY + pixel * rowsPerPixel
      if (exactX < firstColumn || exactX >= endColumn || exactY < 0 || exactY >= rows) {
        line[pixel - left] = 0
        continue
      }
      const shown = Math.floor(exactX) | 0
      const x = ownColumn(level, shown)
      const y = exactY | 0
      const here = ((y >> CHUNK_SHIFT) << 16) | (x >> CHUNK_SHIFT)
      if (here !== chunk) {
        chunk = here
        colors = overview.colors(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, reduction)
      }
      let color =
        colors![
          start +
            ((((y & CHUNK_MASK) >> reduction) << (CHUNK_SHIFT - reduction)) | ((x & CHUNK_MASK) >> reduction))
        ]!
      if (color >>> 24 !== 255) color = over(color, board)
      if (relief) color = shadedByHeight(color, relief, level.light, x, y, 1 << reduction)
      if (wash) color = over(wash(x, y), color)
      line[pixel - left] = x === shown ? color : mix(color, look.background, VEIL_STRENGTH)
    }
    raster.blendRow(row, line)
  }
}
