import { part, type Job } from '../../job'
import { slotOf, type Cell } from '../../level/cell'
import { emptyGrid, getCell, type CellGrid } from '../../level/cellGrid'
import type { Point, Rect } from '../../level/geometry'
import type { Grids } from '../../level/grids'
import type { LayerGrid, TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import { isStack, tilesIn } from '../../level/stacks'
import { buildGrid, isGridEmpty } from '../cells/buildGrid'
import type { Mask } from '../cells/mask'
import { maskBounds } from '../cells/maskBounds'
import type { Destination } from '../paint/layInks'
import { tilesetInSlot, type Plane, type Stamp } from '../paint/paint'

/** Selected cells, off their level. */
export interface Clip extends Stamp {
  readonly corner: Point
  readonly mask: Mask
  readonly otherGrids?: readonly GridClip[]
}

export interface GridClip extends Clip {
  readonly grid: LayerGrid
}

/** Selected cells in mid-air. */
export interface Lifted {
  /** All of them, even those outside the level. Its corner is where it is now. */
  readonly clip: Clip
  /** The level without them. Its terrain isn't closed yet, since they may come back. */
  readonly under: Level
  /** Each layer's cells before the lift. */
  readonly before: ReadonlyMap<number, CellGrid>
  readonly destination: Destination
  /** Where it was lifted or last dragged to. Turns are about the middle of this, so they never drift. */
  readonly home: Rect
  /** The ids of the objects that stood on it when it was lifted. */
  readonly riders: readonly number[]
}

interface Floating extends Lifted {
  /** The level with the cells laid on it. */
  readonly over: Level
  /** How many tiles that level lacks, because they lie outside it. */
  readonly outside: number
}

/** Once moved or pasted, a selection remembers its cells and what they cover, so that it can move on. */
export interface Selection extends Mask {
  readonly floating?: Floating
}

export interface Placed {
  readonly level: Level
  readonly selection: Selection
}

/** Copies the cells of a mask from some layers, and from any of the level's own grids. Gives `null` if the mask is empty. */
export function* takeClip(
  level: Level,
  layers: readonly TileLayer[],
  selection: Mask,
  own: Grids = new Map(),
): Job<Clip | null> {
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
  const stacks = new Set<Cell>()
  const planes: Plane[] = []
  for (const [i, { id, name, auto, cells: source }] of layers.entries()) {
    if (isGridEmpty(source)) continue
    const copy = buildGrid(box, (x, y) => {
      const cell = getCell(mask, x, y) && cellOf(source, x, y)
      if (isStack(cell)) stacks.add(cell)
      else usedSlots[slotOf(cell)] = true
      return cell
    })
    const cells = yield* part(copy, i + 1, layers.length + 1)
    if (!isGridEmpty(cells)) planes.push({ cells, from: { id, name, auto } })
  }
  const ownGrids = new Map(own)
  for (const [id, grid] of own) {
    const copy = isGridEmpty(grid)
      ? null
      : buildGrid(box, (x, y) => getCell(mask, x, y) && cellOf(grid, x, y))
    ownGrids.set(id, copy ? yield* part(copy, layers.length, layers.length + 1) : emptyGrid(box))
  }
  for (const stack of stacks) for (const { cell } of tilesIn(level, stack)) usedSlots[slotOf(cell)] = true
  const tilesets = usedSlots.flatMap((_, slot) => tilesetInSlot(level.tilesets, slot) ?? [])
  return {
    kind: 'stamp',
    width: box.width,
    height: box.height,
    corner: { x: box.x, y: box.y },
    tilesets,
    ...(stacks.size > 0 && { stacks: level.stacks }),
    planes,
    ownGrids,
    mask,
  }
}
