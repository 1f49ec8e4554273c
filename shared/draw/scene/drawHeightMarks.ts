/** The overlays that tell heights exactly: contours and numbers. Their lines keep their size on screen. */
import { boundsOfPoints, type Point } from '../../level/geometry'
import { heightAt } from '../../level/heights'
import { cellInLevel } from '../../level/neighbours'
import { CLEAR, rgba } from '../pixel'
import { glyphRows } from '../pixelFont'
import type { Sprite } from '../Raster'
import { shadeBitmap } from '../resample'
import { boxSprite } from '../sprites/drawnSprites'
import { WALL } from '../sprites/projection'
import { forEachCellNear, halfCell, spriteAt, type Pass } from './pass'
import { ownColumn } from './scene'

const CONTOUR = rgba(255, 255, 255, 240)
const INDEX_CONTOUR = rgba(255, 200, 70)
const CASING = rgba(24, 16, 36, 200)
const DIGIT = rgba(255, 255, 255)

/** Every contour at a multiple of this height stands out. */
const INDEX_INTERVAL = 5

/** In CSS pixels. In narrower cells only the contours that stand out are drawn. */
const CROWDED_CELL = 9

const [GLYPH_WIDTH, GLYPH_HEIGHT] = [5, 7]

/** A strip along the inside of each of a cell's sides. */
function stripsInside(corners: readonly Point[], breadth: number): Point[][] {
  return corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length]!
    const toCentre = (from.x * to.y - from.y * to.x) / Math.hypot(to.x - from.x, to.y - from.y)
    const kept = Math.max(0, 1 - breadth / toCentre)
    return [from, to, { x: to.x * kept, y: to.y * kept }, { x: from.x * kept, y: from.y * kept }]
  })
}

/** Each cell draws the brinks where it drops, so they rise with it and hills in front hide them. */
export function drawContours(pass: Pass): void {
  const { scene, raster } = pass
  const { look, tiling, level } = scene
  const relief = scene.relief ?? scene.hills?.relief
  if (!look.contours || !relief) return
  const pixel = Math.round(look.pixelRatio ?? 1) / raster.scale
  const isCrowded = boundsOfPoints(tiling.corners).width < CROWDED_CELL * pixel
  const [thin, cased, thick, thickCased] = [1.25, 2.25, isCrowded ? 1 : 2, isCrowded ? 0 : 3].map((breadth) =>
    stripsInside(tiling.corners, breadth * pixel),
  )
  forEachCellNear(pass, halfCell(scene), (x, y, centreX, centreY) => {
    const height = relief.heightAt(x, y)
    if (height === 0) return
    tiling.across(x, y).forEach((step, side) => {
      const next = { x: x + step.x, y: y + step.y }
      const below = relief.heightAt(next.x, next.y)
      if (below >= height || !cellInLevel(level, next)) return
      const isIndex = Math.floor(height / INDEX_INTERVAL) > Math.floor(below / INDEX_INTERVAL)
      if (isCrowded && !isIndex) return
      raster.fillOutline((isIndex ? thickCased : cased)![side]!, centreX, centreY, CASING)
      raster.fillOutline(
        (isIndex ? thick : thin)![side]!,
        centreX,
        centreY,
        isIndex ? INDEX_CONTOUR : CONTOUR,
      )
    })
  })
}

const labelWidth = (text: string): number => text.length * (GLYPH_WIDTH + 1) + 1

/** White digits with a dark rim. `dot` is the size of the font's pixels in the world. */
function labelSprite(text: string, dot: number): Sprite {
  const glyphs = Array.from(text, (digit) => glyphRows(digit)!)
  const isInked = (x: number, y: number): boolean =>
    (((glyphs[Math.floor(x / (GLYPH_WIDTH + 1))]?.[y] ?? 0) << 1) >>
      (GLYPH_WIDTH - (x % (GLYPH_WIDTH + 1)))) %
      2 ===
    1
  const [width, height] = [labelWidth(text), GLYPH_HEIGHT + 2]
  const bitmap = shadeBitmap({ x: -1.5, y: -1.5, width, height }, 1, (x, y) => {
    if (isInked(x, y)) return DIGIT
    return [-1, 0, 1].some((i) => [-1, 0, 1].some((j) => isInked(x + i, y + j))) ? CASING : CLEAR
  })
  return boxSprite(bitmap, {
    x: (-width / 2) * dot,
    y: (-height / 2) * dot,
    width: width * dot,
    height: height * dot,
  })
}

/** The height of each raised cell, or of every other one where they would touch. */
export function drawHeightNumbers(pass: Pass, onlyOnWalls = false): void {
  const { scene, raster } = pass
  const { look, tiling, level, library, tileStrata } = scene
  if (!look.heightNumbers || !(scene.relief ?? scene.hills) || pass.onDrawn) return
  const cell = boundsOfPoints(tiling.corners)
  const least = Math.round(look.pixelRatio ?? 1)
  // In device pixels, for two digits. They grow with the cell, up to twice the least.
  const roomy = Math.min(cell.width / labelWidth('00') / 1.5, cell.height / (GLYPH_HEIGHT + 2) / 1.3)
  const dot = Math.max(least, Math.min(2 * least, Math.floor(roomy * raster.scale))) / raster.scale
  const reach = { width: cell.width, height: cell.height + tiling.wallHeight }
  forEachCellNear(pass, reach, (x, y, centreX, centreY) => {
    const height = heightAt(level, ownColumn(level, x), y)
    if (height === 0) return
    const text = String(height)
    const span = Math.ceil(dot * Math.max(labelWidth(text) / cell.width, (GLYPH_HEIGHT + 2) / cell.height))
    if (span > 2 || x % span !== 0 || y % span !== 0) return
    const onWall = tileStrata.some((stratum) => spriteAt(pass, stratum, x, y)?.kind === WALL)
    if (onlyOnWalls && !onWall) return
    const label = library.fitted(`label ${text} ${dot}`, raster.scale, () => labelSprite(text, dot))
    const lift = onWall ? tiling.wallHeight : (raster.footing.slope?.rise ?? 0) / 2
    raster.drawUpright(label, centreX, centreY - lift)
  })
}
