import { finishJob } from '../../job'
import { slotOf, type Cell } from '../../level/cell'
import { emptyGrid, forEachChangedChunk, getCell, type CellGrid } from '../../level/cellGrid'
import { boundsOfPoints, growRect, intersectRects, type Point, type Rect } from '../../level/geometry'
import { tileGridsOf } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { allLayers, withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { forEachChangedCell } from '../../level/levelChanges'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../cells/layerChange'
import { isEditable } from '../layers/targetLayers'
import { cellsAround } from '../terrain/cellsAround'
import { fitNeighbours, MAX_RINGS } from '../terrain/fitNeighbours'
import { ownTerrainSets, type WangTiles } from '../terrain/WangTiles'
import { adoptTilesets, counterpartOf } from '../tilesets/adoptTilesets'
import { offsetInCells, pairedLayers, type Adjoining } from './adjoining'

/** One level's part in a layer that runs on across several. Cells are the edited level's, and so are places. */
interface Piece extends Rect {
  readonly layerId: number
  readonly cells: CellGrid
  readonly toEdited: (cell: Cell) => Cell
  readonly fromEdited: (cell: Cell) => Cell
}

type LayerEdit = Omit<Repainting, 'terrain'>

const same = (cell: Cell): Cell => cell
const holds = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height

function pieceOf(level: Level, layerId: number, neighbour: Adjoining): Piece | undefined {
  const other = neighbour.level
  const at = offsetInCells(level, neighbour)
  const theirs = pairedLayers(level, other).find(([own]) => own.id === layerId)?.[1]
  const placed = allLayers(other).find(({ layer }) => layer === theirs)
  if (!at || !theirs || !placed || !isEditable(placed)) return undefined
  const shared = other.tilesets.filter((tileset) => counterpartOf(tileset, level))
  const slots = new Set(shared.map(({ slot }) => slot))
  const { translate } = adoptTilesets(level, shared)
  return {
    ...at,
    width: other.width,
    height: other.height,
    layerId: theirs.id,
    cells: theirs.cells,
    toEdited: (cell) => (slots.has(slotOf(cell)) ? translate(cell) : 0),
    fromEdited: adoptTilesets(
      other,
      shared.map((tileset) => counterpartOf(tileset, level)!),
    ).translate,
  }
}

/** Some cells of the pieces as one grid, in which terrain is fitted as it is within a level. */
class Patch {
  readonly topology: Topology
  readonly grid: GridWriter
  readonly #laid: CellGrid

  constructor(
    level: Level,
    readonly area: Rect,
    readonly pieces: readonly (Piece | undefined)[],
  ) {
    this.topology = { ...level, width: area.width, height: area.height, wrap: false }
    this.grid = new GridWriter(emptyGrid(area))
    for (const piece of pieces.toReversed()) {
      const part = piece && intersectRects(piece, area)
      if (!part) continue
      for (let y = part.y; y < part.y + part.height; y++)
        for (let x = part.x; x < part.x + part.width; x++)
          this.grid.set(
            x - area.x,
            y - area.y,
            piece.toEdited(getCell(piece.cells, x - piece.x, y - piece.y)),
          )
    }
    this.#laid = this.grid.finish()
  }

  /** Which piece has a cell of the patch, or -1. */
  ownerOf({ x, y }: Point): number {
    return this.pieces.findIndex((piece) => piece && holds(piece, { x: x + this.area.x, y: y + this.area.y }))
  }

  /** Writes the refitted cells back to each piece's own grid. */
  writeTo(writers: readonly (GridWriter | undefined)[]): void {
    forEachChangedChunk(this.#laid, this.grid.finish(), (was, now, left, top) =>
      forEachChangedCell({ was, now, left, top }, (x, y) => {
        const owner = this.ownerOf({ x, y })
        const piece = this.pieces[owner]
        const cell = this.grid.get(x, y)
        if (piece)
          writers[owner]!.set(
            x + this.area.x - piece.x,
            y + this.area.y - piece.y,
            cell && piece.fromEdited(cell),
          )
      }),
    )
  }
}

/** Roads and blobs on either side of the edge reach to their own kind on the other. */
function joinAcross(patch: Patch, set: WangTiles, cell: Point): void {
  const tile = patch.grid.get(cell.x, cell.y)
  const own = set.wangIdOf(tile)
  const colour = own ? set.mainColourOf(tile) : 0
  if (!own || !colour || set.spreads(colour)) return
  const around = cellsAround(patch.topology, cell, set.type)
  const owner = patch.ownerOf(cell)
  const isForeign = (other: Point | null): boolean => !!other && ![owner, -1].includes(patch.ownerOf(other))
  const backdrop = set.backdropOf(colour)
  const wanted = own.map((was, place) => {
    const sharers = set.sharers[place]!.map(([direction]) => around[direction] ?? null)
    if (!set.places.includes(place) || !sharers.some(isForeign)) return was
    const joins = sharers.every((other) => other && set.shows(patch.grid.get(other.x, other.y), colour))
    return joins ? colour : was === colour ? backdrop : was
  })
  if (wanted.some((mark, place) => mark !== own[place]))
    patch.grid.set(cell.x, cell.y, set.fitting(wanted, 0, colour)(cell.x, cell.y))
}

/** `edge` holds the changed cells that touch a neighbour. */
function fitAcross(patch: Patch, set: WangTiles, edge: readonly Point[]): void {
  const { grid, topology } = patch
  const spreading = edge.filter(({ x, y }) => {
    const tile = grid.get(x, y)
    return set.wangIdOf(tile) ? set.spreads(set.mainColourOf(tile)) : set.spreads(1)
  })
  const changed = new Set(spreading.map(({ x, y }) => y * topology.width + x))
  // Ground that lies on nothing spreads into empty cells, as it does within a level.
  const grows = spreading.some(({ x, y }) => {
    const tile = grid.get(x, y)
    return set.wangIdOf(tile) && set.backdropOf(set.mainColourOf(tile)) === 0
  })
  finishJob(
    fitNeighbours(topology, grid, set, {
      rim: spreading,
      has: (x, y) => changed.has(y * topology.width + x),
      grows,
      mayChange: (cell) => patch.ownerOf(cell) > 0,
    }),
  )
  for (const cell of edge)
    for (const near of [cell, ...cellsAround(topology, cell, set.type)])
      if (near) joinAcross(patch, set, near)
}

/** Fits one layer's terrain along the edge that the edited level, which is the first, shares with one other. */
function carryLayer(levels: Level[], offsets: readonly Point[], change: LayerEdit, toward: number): void {
  const { layerId, before, after } = change
  const level = levels[0]!
  const { width, height } = level
  const cells = tileGridsOf(level).get(layerId)!
  const pieces = [
    { x: 0, y: 0, width, height, layerId, cells, toEdited: same, fromEdited: same },
    ...offsets.map((offset, i) => pieceOf(level, layerId, { level: levels[i + 1]!, offset })),
  ]
  const along = pieces[toward] && intersectRects(pieces[0]!, growRect(pieces[toward], 1))
  if (!along) return
  const edge: Point[] = []
  for (let y = along.y; y < along.y + along.height; y++)
    for (let x = along.x; x < along.x + along.width; x++)
      if (getCell(before, x, y) !== getCell(after, x, y)) edge.push({ x, y })
  if (edge.length === 0) return
  const patch = new Patch(level, growRect(boundsOfPoints(edge), MAX_RINGS + 2), pieces)
  for (const set of ownTerrainSets(level.tilesets)) {
    const touched = edge.filter(({ x, y }) =>
      [before, after].some((grid) => set.wangIdOf(getCell(grid, x, y))),
    )
    fitAcross(
      patch,
      set,
      touched.map(({ x, y }) => ({ x: x - patch.area.x, y: y - patch.area.y })),
    )
  }
  const writers = pieces.map((piece) => piece && new GridWriter(piece.cells))
  patch.writeTo(writers)
  for (const [i, piece] of pieces.entries()) {
    const refitted = writers[i]?.finish()
    if (piece && refitted !== piece.cells) levels[i] = withCells(levels[i]!, piece.layerId, refitted!)
  }
}

/**
 * Fits terrain on both sides of a shared edge, where an edit changed it along that edge. Gives the edited level,
 * then each neighbour; one that needs no change is the same object.
 */
export function carryTerrain(before: Level, after: Level, neighbours: readonly Adjoining[]): Level[] {
  const levels = [after, ...neighbours.map(({ level }) => level)]
  const keptItsSize = before.width === after.width && before.height === after.height
  if (!keptItsSize || ownTerrainSets(after.tilesets).length === 0) return levels
  const offsets = neighbours.map(({ offset }) => offset)
  const oldGrids = tileGridsOf(before)
  for (const [layerId, grid] of tileGridsOf(after)) {
    const old = oldGrids.get(layerId)
    if (!old || old === grid) continue
    for (let toward = 1; toward < levels.length; toward++)
      carryLayer(levels, offsets, { layerId, before: old, after: grid }, toward)
  }
  return levels
}
