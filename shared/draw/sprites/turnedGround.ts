/** Isometric and hex art in a turned view. What lies on the ground turns with it, and what stands does not. */
import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { boundsOfPoints, type Point } from '../../level/geometry'
import { tilesetOf } from '../../level/tileRoles'
import type { Tiling } from '../../views/tiling'
import { over, type Pixel } from '../pixel'
import type { Sprite } from '../Raster'
import { isOpaque, pixelOrClear, shadeBitmap, type Shader } from '../resample'
import { prismOutline } from './cellShaders'
import { boxSprite } from './drawnSprites'
import type { Projection } from './projection'

/** Shares of the way from a cell's centre to its rim. */
const RIM = 0.65
const CLEAR_OF_RIM = 0.85
const PULLS = [1, 0.94, 0.88, 0.8, 0.7, 0.55, 0.4, 0.2, 0]

/** Tufts and pebbles rise less above their cell than this share of its height. */
const HEADROOM = 0.38

/** Stretches of rim are the same ground while no channel's share differs by more, nor their light by this factor. */
const SAME_HUE = 0.1
const SAME_LIGHT = 2.4

const SAMPLES = 8

const isSolid = (pixel: Pixel): boolean => pixel >>> 24 === 255

function shaderOf({ x, y, width, height, bitmap }: Sprite): Shader {
  return (atX, atY) =>
    pixelOrClear(bitmap, ((atX - x) / width) * bitmap.width, ((atY - y) / height) * bitmap.height)
}

function pointsAlong(from: Point, to: Point, start: number, end: number): Point[] {
  return Array.from({ length: SAMPLES }, (_, i) => {
    const along = start + ((end - start) * (i + 0.5)) / SAMPLES
    return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along }
  })
}

function sidesOf({ corners }: Tiling): [Point, Point][] {
  return corners.map((from, i) => [from, corners[(i + 1) % corners.length]!])
}

function isInCell(tiling: Tiling, x: number, y: number): boolean {
  return sidesOf(tiling).every(([a, b]) => (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x))
}

/** How far the art stands above the far sides of its cell, at points along them, the lowest first. */
function risesAboveCell(tiling: Tiling, art: Shader): number[] {
  const { height } = boundsOfPoints(tiling.corners)
  const tried = Array.from({ length: 16 }, (_, i) => (height * (16 - i)) / 32)
  return sidesOf(tiling)
    .filter(([from, to]) => from.x < to.x)
    .flatMap(([from, to]) => pointsAlong(from, to, 0, 1))
    .map(({ x, y }) => tried.find((rise) => isSolid(art(x, y - rise))) ?? 0)
    .toSorted((a, b) => a - b)
}

/** Then the art meets its neighbours whichever way it lies, and it keeps its trees and roofs upright. */
function hasEvenRim(tiling: Tiling, art: Shader): boolean {
  const stretches = sidesOf(tiling)
    .flatMap(([from, to]) => [
      pointsAlong({ x: 0, y: 0 }, from, 0.9, 1.3),
      pointsAlong(from, to, 0, 0.5),
      pointsAlong(from, to, 0.5, 1),
    ])
    .map((points) => points.map(({ x, y }) => art(x * RIM, y * RIM)))
  const sums = stretches.map((pixels) =>
    [0, 8, 16].map((shift) => pixels.reduce((sum, pixel) => sum + ((pixel >>> shift) & 255) + 8, 0)),
  )
  const lights = sums.map((channels) => channels.reduce((a, b) => a + b))
  const shareOf = (channel: number): number[] => sums.map((channels, i) => channels[channel]! / lights[i]!)
  return (
    Math.max(...lights) < SAME_LIGHT * Math.min(...lights) &&
    [0, 1, 2].map(shareOf).every((shares) => Math.max(...shares) - Math.min(...shares) < SAME_HUE)
  )
}

/** Ground that is drawn sunken or ragged misses its rim, and is taken from farther in there. */
function filledToRim(tiling: Tiling, art: Shader): Shader {
  const inside = tiling.corners.map(({ x, y }) => art(x / 2, y / 2))
  if (![art(0, 0), ...inside].every(isSolid)) return art
  return (x, y) => {
    const pull = PULLS.find((share) => isSolid(art(x * share, y * share))) ?? 0
    return over(art(x, y), art(x * pull, y * pull))
  }
}

/** A terrain's tile where two terrains meet, however alike they look. */
function joinsTerrains({ level }: Projection, cell: Cell): boolean {
  return (tilesetOf(level, cell)?.wangSets ?? []).some(
    ({ wangIds }) => new Set(wangIds[tileIdOf(cell)]?.filter(Boolean)).size > 1,
  )
}

/** On diamonds, the terrain's own tile for the same ground seen from the turned side, if it has one. */
function turnedTile({ level, tiling }: Projection, cell: Cell): Cell | null {
  if (tiling.corners.length !== 4 || flipsOf(cell)) return null
  const id = tileIdOf(cell)
  for (const { wangIds } of tilesetOf(level, cell)?.wangSets ?? []) {
    const own = wangIds[id]
    if (!own) continue
    const wanted = own.map((_, i) => own.at(i - tiling.turn!.degrees / 45))
    const fits = (other: number): boolean => wangIds[other]!.every((terrain, i) => terrain === wanted[i])
    const found = [id, ...Object.keys(wangIds).map(Number)].find(fits)
    if (found !== undefined) return makeCell(slotOf(cell), found)
  }
  return null
}

/** `draw` gives a tile as the unturned view shows it. */
export function turnedGround(projection: Projection, cell: Cell, draw: (cell: Cell) => Sprite): Sprite {
  const { tiling } = projection
  if (!tiling.turn) return draw(cell)
  const counterpart = turnedTile(projection, cell)
  if (counterpart) return draw(counterpart)
  const drawn = draw(cell)
  const art = shaderOf(drawn)
  const isEdge = joinsTerrains(projection, cell)
  const box = boundsOfPoints(tiling.corners)
  const rises = risesAboveCell(tiling, art)
  if (!isEdge && rises.at(-1)! > box.height * HEADROOM) return drawn
  // Grass is seen at the height of its tips. Its roots would show as seams.
  const tips = rises[Math.floor(rises.length * 0.75)]!
  const ground = filledToRim(tiling, (x, y) => art(x, y - tips))
  const density = drawn.bitmap.width / drawn.width
  if (!isEdge && hasEvenRim(tiling, ground)) {
    // Turned neighbours have no thickness to show where it misses its rim.
    const filled: Shader = (x, y) => (isInCell(tiling, x, y) ? over(art(x, y), ground(x, y)) : art(x, y))
    return boxSprite(shadeBitmap(drawn, density, filled), drawn)
  }
  const { back } = tiling.turn
  const outline = tips ? prismOutline(tiling, -tips, 0) : tiling.corners
  const area = boundsOfPoints(outline)
  // A turn squashes what was wide, which twice the pixels keep sharp.
  const bitmap = shadeBitmap(area, 2 * density, (x, y) => {
    const from = back({ x: x * CLEAR_OF_RIM, y: (y + tips) * CLEAR_OF_RIM })
    return ground(from.x, from.y)
  })
  return { ...area, bitmap, opaque: isOpaque(bitmap), outline }
}
