/** Where a cell's art lies and how it looks, in pixels from the cell's centre. */
import { createBitmap, type Bitmap } from '../../draw/bitmap'
import { Raster } from '../../draw/Raster'
import { flipBitmap, resizeBitmap } from '../../draw/resample'
import {
  FLIP_DIAGONAL,
  flipsOf,
  makeCell,
  ROTATE_HEX_120,
  slotOf,
  tileIdOf,
  type Cell,
} from '../../level/cell'
import { boundsOfPoints, cornersOf, type Point, type Rect, type Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { placeInBox, sizeOfTile } from '../../level/objectOutline'
import { placeOfArt } from '../../level/placeOfArt'
import { tilesetOf } from '../../level/tileRoles'

export interface Frame {
  /** With the flips of the cell that shows it, less those that turn a hexagon. */
  readonly cell: Cell
  readonly seconds: number
  /** Before it is turned. */
  readonly place: Rect
  readonly isScaled: boolean
  /** About the middle of `place`. */
  readonly degrees: number
}

/** One for a tile that isn't animated. `box` is a cell's. */
export function framesOf(level: Level, box: Size, cell: Cell): Frame[] {
  const tileset = tilesetOf(level, cell)
  const turns = level.layout.kind === 'hexagonal'
  const degrees = turns ? (cell & FLIP_DIAGONAL ? 60 : 0) + (cell & ROTATE_HEX_120 ? 120 : 0) : 0
  const flips = flipsOf(cell) & ~ROTATE_HEX_120 & ~(turns ? FLIP_DIAGONAL : 0)
  const animation = tileset?.tiles[tileIdOf(cell)]?.animation
  const steps = animation?.length ? animation : [{ tileId: tileIdOf(cell), milliseconds: 0 }]
  return steps.map(({ tileId, milliseconds }) => {
    const shown = makeCell(slotOf(cell), tileId, flips)
    const { width, height } = sizeOfTile(level, shown)
    const art = flips & FLIP_DIAGONAL ? { width: height, height: width } : { width, height }
    const place = placeOfArt(tileset, art, box)
    return {
      cell: shown,
      // Godot refuses a frame that takes no time.
      seconds: Math.max(1, milliseconds) / 1000,
      place: { ...place, x: place.x - box.width / 2, y: place.y - box.height / 2 },
      isScaled: place.width !== art.width || place.height !== art.height,
      degrees,
    }
  })
}

export function turned({ place, degrees }: Frame, point: Point): Point {
  const middle = placeInBox(place)
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  const [x, y] = [point.x - middle.x, point.y - middle.y]
  return { x: middle.x + x * cos - y * sin, y: middle.y + x * sin + y * cos }
}

/** Holds every frame. It is a whole number of pixels larger than the first on each side. */
export function boxAround(frames: readonly Frame[]): Rect {
  const { place } = frames[0]!
  const all = boundsOfPoints(frames.flatMap((frame) => cornersOf(frame.place).map((at) => turned(frame, at))))
  const whole = (length: number): number => Math.ceil(length - 1e-6)
  const [x, y] = [place.x - whole(place.x - all.x), place.y - whole(place.y - all.y)]
  return {
    x,
    y,
    width: Math.max(1, whole(all.x + all.width - x)),
    height: Math.max(1, whole(all.y + all.height - y)),
  }
}

/** The frame as it shows within `box`. */
export function paintFrame(frame: Frame, art: Bitmap, box: Rect): Bitmap {
  const { place } = frame
  const [width, height] = [Math.max(1, Math.round(place.width)), Math.max(1, Math.round(place.height))]
  const sized = resizeBitmap(flipBitmap(art, flipsOf(frame.cell)), width, height)
  const corner = turned(frame, place)
  const step = (x: number, y: number): Point => {
    const to = turned(frame, { x: place.x + x, y: place.y + y })
    return { x: to.x - corner.x, y: to.y - corner.y }
  }
  const painted = createBitmap(box.width, box.height)
  new Raster(painted, { x: 0, y: 0 }, 1).drawTransformed(sized, {
    origin: { x: corner.x - box.x, y: corner.y - box.y },
    across: step(1, 0),
    down: step(0, 1),
  })
  return painted
}
