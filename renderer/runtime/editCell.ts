import type { Mask } from '../../shared/edit/cells/mask'
import { MaskWriter } from '../../shared/edit/cells/MaskWriter'
import { despiteLocks } from '../../shared/edit/layers/despiteLocks'
import { paintRole, stampFromRows, type Paint } from '../../shared/edit/paint/paint'
import { eraseCells, paintCells } from '../../shared/edit/paint/paintCells'
import { finishJob, type Job } from '../../shared/job'
import { builtInCell, MATERIALS, type MaterialName } from '../../shared/level/builtInTiles'
import { makeCell } from '../../shared/level/cell'
import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import type { TileLayer } from '../../shared/level/layer'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { gridOfLayer, offGrid, onGrid } from '../../shared/level/ownGrid'
import type { Role } from '../../shared/level/role'
import { tileAtPlace } from '../../shared/level/sheetIds'
import type { Tileset } from '../../shared/level/tileset'
import type { Tile } from './api'
import { cellOrRefuse, named } from './refusals'

function tileIdFor({ name, sheet, tiles }: Tileset, id: number): number {
  const isThere = sheet ? Number.isInteger(id) && id >= 0 && id < sheet.columns * sheet.rows : id in tiles
  if (!isThere) throw new RangeError(`The tileset "${name}" has no tile ${id}`)
  return sheet ? tileAtPlace(sheet, { x: id % sheet.columns, y: Math.floor(id / sheet.columns) }) : id
}

function paintOf({ tilesets }: Level, tile: Tile): Paint {
  if (typeof tile === 'string') {
    const names = Object.keys(MATERIALS).map((name) => ({ name: name as MaterialName }))
    return stampFromRows([[builtInCell(named(names, tile, 'built-in tile').name)]], [])
  }
  const tileset = named(tilesets, tile.tileset, 'tileset')
  if ('id' in tile) return stampFromRows([[makeCell(tileset.slot, tileIdFor(tileset, tile.id))]], [tileset])
  const terrains = tileset.wangSets.flatMap(({ colors }, wangSetIndex) =>
    colors.map(({ name }, i) => ({ name, wangSetIndex, colour: i + 1 })),
  )
  const { wangSetIndex, colour } = named(terrains, tile.terrain, 'terrain')
  return { kind: 'terrain', tilesets: [tileset], wangSetIndex, colour }
}

const tileLayersOf = (level: Level): TileLayer[] => layersOfType(level, 'tiles').map(({ layer }) => layer)

/** Locking and hiding guard a layer from the designer's hand, and mean nothing to a game's. */
function edit(
  level: Level,
  layer: TileLayer | undefined,
  given: Point,
  work: (level: Level, mask: Mask, cell: Point) => Job<Level>,
): Level {
  const grid = gridOfLayer(layer)
  return despiteLocks(level, (unlocked) => {
    const open = onGrid(unlocked, grid)
    const cell = cellOrRefuse(open, given)
    const writer = new MaskWriter(open)
    writer.addRun(cell.y, cell.x, cell.x + 1)
    const worked = finishJob(work(open, finishJob(writer.finish()), cell))
    if (worked === open) return unlocked
    return grid ? offGrid(worked) : worked
  })
}

export function paintCell(level: Level, cell: Point, tile: Tile, layerName?: string): Level {
  const layer = layerName === undefined ? undefined : named(tileLayersOf(level), layerName, 'tile layer')
  const paint = paintOf(level, tile)
  return edit(level, layer, cell, (open, mask, anchor) =>
    paintCells(open, { target: layer?.id ?? 'auto' }, paint, mask, { anchor, left: anchor.x }),
  )
}

/** The role that a tile has once it is painted. None on a layer whose cells aren't the level's. */
export function paintedRole(level: Level, tile: Tile, layerName?: string): Role | null {
  const placed = layersOfType(level, 'tiles').find(({ layer }) => layer.name === layerName)
  return placed?.layer.grid ? null : (placed?.role ?? paintRole(paintOf(level, tile)))
}

export function eraseCell(level: Level, cell: Point, layerName?: string): Level {
  const topLayerAt = ({ x, y }: Point): TileLayer | undefined =>
    // What rules made goes with the cell that it dresses.
    tileLayersOf(level).findLast(
      ({ cells, grid, rules, values }) => !grid && (!rules || values !== undefined) && getCell(cells, x, y),
    )
  const layer =
    layerName === undefined
      ? topLayerAt(cellOrRefuse(level, cell))
      : named(tileLayersOf(level), layerName, 'tile layer')
  return layer ? edit(level, layer, cell, (open, mask) => eraseCells(open, [layer.id], mask)) : level
}
