import { finishJob } from '../../job'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { makeCell, slotOf, type Cell } from '../../level/cell'
import { forEachCell, type CellGrid } from '../../level/cellGrid'
import type { Point, Size } from '../../level/geometry'
import type { Grids } from '../../level/grids'
import type { TileLayer } from '../../level/layer'
import type { Level } from '../../level/level'
import type { Role } from '../../level/role'
import type { Stack } from '../../level/stacks'
import { roleOfTile, tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { buildGrid } from '../cells/buildGrid'
import type { Mask } from '../cells/mask'
import { wangTilesOf } from '../terrain/WangTiles'

/** One layer's worth of a stamp. */
export interface Plane {
  readonly cells: CellGrid
  /** The layer that it was taken from, and goes back to when several layers are painted at once. */
  readonly from?: Pick<TileLayer, 'id' | 'name' | 'auto'>
}

/** A block of tiles. It carries the tilesets that its cells name, so that it can be painted in any level. */
export interface Stamp extends Size {
  readonly kind: 'stamp'
  readonly tilesets: readonly Tileset[]
  /** Its level's, if any of its cells is one of them. */
  readonly stacks?: readonly Stack[]
  /** Bottom first. */
  readonly planes: readonly Plane[]
  /** Where its first cell lay, if it was taken from a level. */
  readonly corner?: Point
  /** Which cells of its box belong to it, where not all do. */
  readonly mask?: Mask
  /** Its share of the level's own grids, if it was taken from all layers. */
  readonly ownGrids?: Grids
  /** Likewise of the layers with grids of their own, each in its cells. */
  readonly otherGrids?: readonly Stamp[]
}

/** One colour of a Wang set. */
export interface Terrain {
  readonly kind: 'terrain'
  readonly tilesets: readonly [Tileset]
  readonly wangSetIndex: number
  /** From 1, as in a Wang id. */
  readonly colour: number
}

/** What the painting tools put down. */
export type Paint = Stamp | Terrain

/** The built-in tileset is always at hand, even in a level that doesn't list it yet. */
export function tilesetInSlot(tilesets: readonly Tileset[], slot: number): Tileset | undefined {
  return slot === BUILT_IN_SLOT ? BUILT_IN_TILESET : tilesets.find((tileset) => tileset.slot === slot)
}

export function stampFromRows(rows: readonly (readonly Cell[])[], tilesets: readonly Tileset[]): Stamp {
  const size = { width: Math.max(1, ...rows.map((row) => row.length)), height: Math.max(1, rows.length) }
  const slots = new Set(rows.flat().map(slotOf))
  return {
    kind: 'stamp',
    ...size,
    tilesets: [...slots].flatMap((slot) => tilesetInSlot(tilesets, slot) ?? []),
    planes: [{ cells: finishJob(buildGrid(size, (x, y) => rows[y]?.[x] ?? 0)) }],
  }
}

/** The different cells of a stamp, flips included. */
export function cellsOfStamp({ planes }: Stamp): Cell[] {
  const found = new Set<Cell>()
  for (const { cells } of planes) forEachCell(cells, (cell) => found.add(cell))
  return [...found]
}

/** Built-in terrain is painted as its material, which joins up by itself. */
export function simplifyPaint(paint: Paint): Paint {
  if (paint.kind === 'stamp' || paint.tilesets[0].slot !== BUILT_IN_SLOT) return paint
  return stampFromRows([[makeCell(BUILT_IN_SLOT, BUILT_IN_TILESET.wangSets[paint.wangSetIndex]!.tileId)]], [])
}

function unmixedTilesOf({ tilesets, wangSetIndex, colour }: Terrain): Cell[] {
  const set = wangTilesOf(tilesets[0])[wangSetIndex]
  if (!set) return []
  return set.tiles
    .filter(({ cell, wangId }) => set.shows(cell, colour) && wangId.every((mark) => !mark || mark === colour))
    .map(({ cell }) => cell)
}

/** The role that all of a paint's tiles share. A terrain is judged by the tiles that hold no other colour. */
export function paintRole(paint: Paint): Role | null {
  const cells = paint.kind === 'stamp' ? cellsOfStamp(paint) : unmixedTilesOf(paint)
  const [role = null, ...others] = new Set(cells.map((cell) => roleOfTile(paint, cell)))
  return others.length === 0 ? role : null
}

/** The terrain that a tile shows most of, in the first set that has the tile. */
export function terrainOfCell(level: Level, cell: Cell): Terrain | null {
  const tileset = tilesetOf(level, cell)
  if (!tileset) return null
  for (const [wangSetIndex, set] of wangTilesOf(tileset).entries()) {
    if (set.wangIdOf(cell))
      return { kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: set.mainColourOf(cell) }
  }
  return null
}
