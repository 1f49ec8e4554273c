import type { Mask } from '../edit/cells/mask'
import { maskOfRects } from '../edit/cells/MaskWriter'
import { paintRole, stampFromRows, terrainOfCell, type Paint } from '../edit/paint/paint'
import { eraseCells, paintCells } from '../edit/paint/paintCells'
import { finishJob } from '../job'
import { isBuiltIn } from '../level/builtInTiles'
import { roleReader } from '../level/cellRoles'
import type { Point } from '../level/geometry'
import { findLayer } from '../level/layerTree'
import type { Level } from '../level/level'
import { cellsWithin, gridOfLayer, levelGrid, offGrid, onGrid } from '../level/ownGrid'
import { ROLE_BIT } from '../level/role'
import { groupBy } from '../plainValues'
import { LONE_LEVEL } from '../play/progress/devices'
import { Kit } from './Kit'
import { WORK_TABLE, WORKS, type Brush, type Change, type Mend } from './mend'

/** Runs an edit of some of the level's cells on one layer, whose own cells may be finer or coarser. */
function onLayer(
  level: Level,
  layer: Brush['layer'],
  cells: readonly Point[],
  edit: (seen: Level, mask: Mask) => Level,
): Level {
  const grid = layer === 'auto' ? undefined : gridOfLayer(findLayer(level, layer)?.layer)
  const seen = onGrid(level, grid)
  const boxes = cells.map(({ x, y }) => ({ x, y, width: 1, height: 1 }))
  const own = grid ? boxes.map((box) => cellsWithin(levelGrid(level), grid, box)) : boxes
  return offGrid(edit(seen, finishJob(maskOfRects(seen, own))))
}

/** A tile of a terrain is painted as that terrain, so that it gets its edges. */
function paintOf(level: Level, { tile, layer, role }: Brush): Paint {
  const terrain = isBuiltIn(tile) ? null : terrainOfCell(level, tile)
  const layerRole = layer === 'auto' ? undefined : findLayer(level, layer)?.role
  return terrain && (layerRole ?? paintRole(terrain)) === role
    ? terrain
    : stampFromRows([[tile]], level.tilesets)
}

function remove(level: Level, bits: number, changes: readonly Change[]): Level {
  const kit = new Kit(level)
  const holders = changes.flatMap((change) =>
    // A tile that is about to be painted over needn't be erased, which would close off its terrain.
    kit.layersWith(bits, change).flatMap(({ id }) => (id === change.brush?.layer ? [] : { ...change, id })),
  )
  return [...groupBy(holders, ({ id }) => id)].reduce(
    (edited, [id, cells]) =>
      onLayer(edited, id, cells, (seen, mask) => finishJob(eraseCells(seen, [id], mask))),
    level,
  )
}

function lay(level: Level, changes: readonly Change[]): Level {
  const strokes = groupBy(changes, ({ brush }) => (brush ? `${brush.layer} ${brush.tile}` : null))
  return [...strokes.values()].reduce((edited, cells) => {
    const brush = cells[0]!.brush!
    const settings = { target: brush.layer, isBlock: true }
    const pattern = { anchor: { x: 0, y: 0 }, left: 0 }
    return onLayer(edited, brush.layer, cells, (seen, mask) =>
      finishJob(paintCells(seen, settings, paintOf(seen, brush), mask, pattern)),
    )
  }, level)
}

/** The level with a mend's changes, and the joins, terrains and rule layers that follow. `id` is its id in a project. */
export function applyMend(level: Level, { changes }: Pick<Mend, 'changes'>, id = LONE_LEVEL): Level {
  return WORKS.reduce((edited, work) => {
    const own = changes.filter((change) => change.level === id && change.work === work)
    if (own.length === 0) return edited
    const { removes } = WORK_TABLE[work]
    const emptied = removes ? remove(edited, removes, own) : edited
    const roles = roleReader(emptied)
    const isBare = ({ x, y }: Point): boolean =>
      (roles.at(x, y) & (ROLE_BIT.floor | removes)) !== ROLE_BIT.floor
    return lay(emptied, removes ? own.filter(isBare) : own)
  }, level)
}

/** The levels of a game that a mend changes, by id. */
export function mendedLevels(
  levels: ReadonlyMap<string, Level>,
  mend: Pick<Mend, 'changes'>,
): Map<string, Level> {
  const ids = new Set(mend.changes.map(({ level }) => level))
  return new Map([...ids].map((id) => [id, applyMend(levels.get(id)!, mend, id)]))
}
