import { finishJob } from '../../job'
import { getCell } from '../../level/cellGrid'
import { roleReader } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { neighbourSteps } from '../../level/neighbours'
import { roleOfObject } from '../../level/objectClass'
import { GROUND_BITS, ROLE_TABLE, type Role } from '../../level/role'
import { topTileOf } from '../../level/stacks'
import { roleOfTile, tilesetOf } from '../../level/tileRoles'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { maskOfRects } from '../cells/MaskWriter'
import { stampFromRows } from '../paint/paint'
import { eraseCells, paintCells } from '../paint/paintCells'
import { addObjects, withObjectLayer } from './changeObjects'
import { newTileObject } from './newObjects'
import { addObjectType, changeObjectType } from './objectTypes'
import { freeName } from './propertyList'

/** A wall that opens must leave something to walk on, so the floor beside it is carried on under it. */
function withFloorAt(level: Level, at: Point): Level {
  if (level.mode !== 'walk' || roleReader(level).at(at.x, at.y) & GROUND_BITS) return level
  for (const { layer, role } of layersOfType(level, 'tiles')) {
    for (const step of neighbourSteps(level, at.x, at.y)) {
      const cell = getCell(layer.cells, at.x + step.x, at.y + step.y)
      if (!cell || (role ?? roleOfTile(level, cell)) !== 'floor') continue
      const mask = finishJob(maskOfRects(level, [{ ...at, width: 1, height: 1 }]))
      const stamp = stampFromRows([[cell]], level.tilesets)
      return finishJob(
        paintCells(level, { target: layer.id, closesTerrain: false }, stamp, mask, {
          anchor: at,
          left: at.x,
        }),
      )
    }
  }
  return level
}

function withRoleType(level: Level, role: Role): { level: Level; className: string } {
  const known = level.objectTypes.find(
    (type) => type.role === role && type.name.startsWith(`Linked ${ROLE_TABLE[role].title.toLowerCase()}`),
  )
  if (known) return { level, className: known.name }
  const className = freeName(level.objectTypes, `Linked ${ROLE_TABLE[role].title.toLowerCase()}`)
  return { level: changeObjectType(addObjectType(level, className), className, { role }), className }
}

/**
 * Only objects can link or be linked to, so this turns the topmost tile with a wanted role into one that looks and
 * plays the same. Gives `null` if there is no such tile.
 */
export function liftTile(
  level: Level,
  at: Point,
  isWanted: (role: Role) => boolean,
): { level: Level; id: number } | null {
  const found = layersOfType(level, 'tiles')
    .filter(({ layer }) => !layer.grid)
    .map(({ layer, role }) => {
      const cell = topTileOf(level, getCell(layer.cells, at.x, at.y))
      return { layer, cell, role: role ?? roleOfTile(level, cell) }
    })
    .findLast(({ cell, role }) => cell && isWanted(role))
  if (!found) return null
  const { layer, cell, role } = found
  const mask = finishJob(maskOfRects(level, [{ ...at, width: 1, height: 1 }]))
  const cleared = withFloorAt(finishJob(eraseCells(level, [layer.id], mask, { closesTerrain: false })), at)
  const { level: ready, placed } = withObjectLayer(cleared, 'auto', role)
  const isFitted = tilesetOf(ready, cell)?.fitToCell !== undefined || layer.values !== undefined
  const size = isFitted ? { width: ready.tileWidth, height: ready.tileHeight } : undefined
  const view = createView(ownViewOf(ready), ready)
  const middle = view.worldToPixel(view.gridToWorld({ x: at.x + 0.5, y: at.y + 0.5 }))
  const object = newTileObject(ready, cell, middle, 1, size)
  const typed = roleOfObject(ready, object, placed.role) === role ? null : withRoleType(ready, role)
  return {
    level: addObjects(typed?.level ?? ready, placed.layer.id, [
      { ...object, ...(typed && { className: typed.className }) },
    ]),
    id: object.id,
  }
}
