import { CHUNK_MASK, CHUNK_SHIFT } from '../../level/cellGrid'
import { clamp } from '../../level/geometry'
import type { Hills } from '../../views/Hills'
import { VEIL_STRENGTH } from '../look'
import { darken, mix, over, rgba, type Pixel } from '../pixel'
import { ROCK, SECTION } from '../sprites/cliffTextures'
import { boardColors } from './drawBoard'
import { Overview } from './Overview'
import type { Pass } from './pass'
import { ownColumn } from './scene'

/** In device pixels. Ground this far below the part being drawn is skipped together if it is too low to show. */
const BAND_ROWS = 16

const SUNLIGHT = rgba(255, 248, 220)
const CLIFF = darken(ROCK, 140)

/** From a device pixel on the plane to the grid, with a staggered layout's zigzag averaged out. */
export interface FarGrid {
  readonly reduction: number
  readonly origin: readonly [x: number, y: number]
  readonly perColumn: readonly [x: number, y: number]
  readonly perRow: readonly [x: number, y: number]
}

/** The lowest row of the plane from which ground can rise into the part being drawn. */
function nearestRow({ raster }: Pass, hills: Hills): number {
  const { scale, bottom, world } = raster
  let rows = Math.ceil((hills.greatestLift * scale) / BAND_ROWS) * BAND_ROWS
  for (; rows > 0; rows -= BAND_ROWS) {
    const band = { ...world, y: (bottom + rows - BAND_ROWS) / scale, height: (BAND_ROWS + 1) / scale }
    if (hills.greatestLiftIn(band) * scale + 1 >= rows - BAND_ROWS) break
  }
  return bottom + rows
}

let column = new Uint32Array(0)

/** Each column of pixels climbs the plane from front to back, and is coloured by the ground that rises into sight. */
export function drawFarHills(
  pass: Pass,
  hills: Hills,
  { reduction, origin, perColumn, perRow }: FarGrid,
): void {
  const { scene, raster } = pass
  const { overview, level, look, cells } = scene
  const { relief } = hills
  const { top, bottom } = raster
  const start = Overview.startOf(reduction)
  const [board] = boardColors(scene)
  const rowsPerStep = hills.step * raster.scale
  const stride = 2 << reduction
  const sunX = level.light.endsWith('west') ? -stride : stride
  const sunY = level.light.startsWith('north') ? -stride : stride
  const [lastColumn, lastRow] = [cells.x + cells.width - 1, cells.height - 1]

  function colorOf(shown: number, y: number, height: number): Pixel {
    const x = ownColumn(level, shown)
    const colors = overview.colors(x >> CHUNK_SHIFT, y >> CHUNK_SHIFT, reduction)
    let color =
      colors[
        start +
          ((((y & CHUNK_MASK) >> reduction) << (CHUNK_SHIFT - reduction)) | ((x & CHUNK_MASK) >> reduction))
      ]!
    if (color >>> 24 !== 255) color = over(color, height > 0 ? over(board, ROCK) : board)
    if (look.wash) color = over(look.wash(x, y), color)
    if (relief.isCut(x, y)) return SECTION
    // Steps are too small to see from here, so slopes show by the light that they catch.
    const fall =
      (height - relief.heightAt(clamp(shown + sunX, cells.x, lastColumn), clamp(y + sunY, 0, lastRow))) /
      stride
    if (fall > 0) return mix(color, SUNLIGHT, Math.min(56, fall * 70) | 0)
    return darken(color, Math.max(160, 256 + fall * 130) | 0)
  }

  const first = nearestRow(pass, hills)
  if (column.length < bottom - top) column = new Uint32Array(bottom - top)
  for (let pixel = raster.left; pixel < raster.right; pixel++) {
    column.fill(0, 0, bottom - top)
    let hiddenFrom = bottom
    for (let row = first; hiddenFrom > top; row--) {
      const x = Math.floor(origin[0] + pixel * perColumn[0] + row * perRow[0])
      const y = Math.floor(origin[1] + pixel * perColumn[1] + row * perRow[1])
      const inLevel = x >= cells.x && x <= lastColumn && y >= 0 && y <= lastRow
      const height = inLevel ? relief.heightAt(x, y) : 0
      const seen = row - Math.round(height * rowsPerStep)
      if (seen >= hiddenFrom) continue
      if (inLevel) {
        const ground = colorOf(x, y, height)
        const veil = x < 0 || x >= level.width ? VEIL_STRENGTH : 0
        // One row of rise is a slope; more is a cliff.
        const face = hiddenFrom - seen > 1 ? mix(ground, CLIFF, 170) : 0
        for (let at = Math.max(top, seen); at < hiddenFrom; at++) {
          const color = at === seen ? ground : at === seen + 1 ? mix(ground, face, 110) : face
          column[at - top] = veil ? mix(color, look.background, veil) : color
        }
      }
      hiddenFrom = seen
    }
    raster.blendColumn(pixel, top, bottom, column)
  }
}
