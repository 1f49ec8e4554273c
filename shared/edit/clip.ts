import { slotOf } from '../level/cell'
import { getCell, type CellGrid } from '../level/cellGrid'
import type { Point, Rect } from '../level/geometry'
import type { TileLayer } from '../level/layer'
import type { Level } from '../level/level'
import { buildGrid, isGridEmpty } from './buildGrid'
import { part, type Job } from './job'
import type { Destination } from './layInks'
import { withSidesJoined, type Mask } from './mask'
import { maskBounds } from './maskBounds'
import { placeMask } from './MaskWriter'
import { tilesetInSlot, type Plane, type Stamp } from './paint'
import { paintCells } from './paintCells'

/** Selected cells, off their level. */
export interface Clip extends Stamp {
  readonly corner: Point
  readonly mask: Mask
}

export interface Placed {
  readonly level: Level
  readonly selection: Mask
}

/** Copies the cells of a mask from some layers. Gives `null` if the mask is empty. */
export function* takeClip(level: Level, layers: readonly TileLayer[], selection: Mask): Job<Clip | null> {
  const box: Rect | null = maskBounds(level, selection)
  if (!box) return null
  const cellOf = (grid: CellGrid, x: number, y: number): number =>
    getCell(grid, (box.x + x) % level.width, box.y + y)
  const mask = yield* part(
    buildGrid(box, (x, y) => cellOf(selection, x, y)),
    0,
    layers.length + 1,
  )
  const usedSlots: boolean[] = []
  const planes: Plane[] = []
  for (const [i, { id, name, auto, cells: source }] of layers.entries()) {
    if (isGridEmpty(source)) continue
    const copy = buildGrid(box, (x, y) => {
      const cell = getCell(mask, x, y) && cellOf(source, x, y)
      usedSlots[slotOf(cell)] = true
      return cell
    })
    const cells = yield* part(copy, i + 1, layers.length + 1)
    if (!isGridEmpty(cells)) planes.push({ cells, from: { id, name, auto } })
  }
  const tilesets = usedSlots.flatMap((_, slot) => tilesetInSlot(level.tilesets, slot) ?? [])
  return {
    kind: 'stamp',
    width: box.width,
    height: box.height,
    corner: { x: box.x, y: box.y },
    tilesets,
    planes,
    mask,
  }
}

/** Puts a clip down with its first cell at `corner`. Its empty cells leave what is under them. */
export function* placeClip(level: Level, destination: Destination, clip: Clip, corner: Point): Job<Placed> {
  const selection = yield* placeMask(withSidesJoined(level, destination.joinsSides), clip.mask, corner)
  const pattern = { anchor: corner, left: corner.x, isBlock: true }
  return { level: yield* paintCells(level, destination, clip, selection, pattern), selection }
}
