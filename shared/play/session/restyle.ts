import { BUILT_IN_SLOT, materialOf, MATERIALS, type Material } from '../../level/builtInTiles'
import { EMPTY, FLIP_HORIZONTAL, flipsOf, makeCell, type Cell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import type { RoleMark } from '../../level/cellRoles'
import { GridWriter } from '../../level/GridWriter'
import type { TileLayer } from '../../level/layer'
import { allObjects, findLayer, layersOfType, mapLayers, mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { wearsTypeTile, type LevelObject } from '../../level/levelObject'
import { typeNamed } from '../../level/objectClass'
import { localBounds } from '../../level/objectOutline'
import { objectAnchor, objectToLevel } from '../../level/objectPosition'
import { cellsWithin, levelGrid } from '../../level/ownGrid'
import { IDENTITY_BITS, LEDGE_BITS, ROLE_BIT, type Role } from '../../level/role'
import { StackWriter } from '../../level/stacks'
import { objectThings, type Thing } from '../../level/things'
import { roleOfTile } from '../../level/tileRoles'
import { dressingOf } from './dressingOfThings'

/** A tile or an object whose look play may change. */
export interface Piece extends RoleMark {
  readonly id: string
  readonly objectId?: number
}

/** Gives a piece its new look, from the one that it was painted with. */
type Change = (look: Cell, role: Role) => Cell

export const asPainted: Change = (look) => look

/** What stays where it is when it has been used. The rest is taken, or is out of the way. */
const staysWhenUsed = (role: Role): boolean => role === 'switch' || role === 'toggle' || role === 'checkpoint'

function lookOfObject(level: Level, object: LevelObject): Cell {
  if (object.shape === 'tile') return object.cell
  return (wearsTypeTile(object.shape) && typeNamed(level, object.className)?.cell) || EMPTY
}

/** Built-in art has a picture for it. A designer's own switch is mirrored, as a lever would be. */
export function usedLook(look: Cell, role: Role): Cell {
  const active = materialOf(look)?.activeTileId
  if (active) return makeCell(BUILT_IN_SLOT, active, flipsOf(look))
  if (!look || !staysWhenUsed(role)) return EMPTY
  return role === 'checkpoint' ? look : (look ^ FLIP_HORIZONTAL) >>> 0
}

/** As a tile object that fills the same box. One with no size takes a cell's. */
function wearing(level: Level, object: LevelObject, cell: Cell): LevelObject {
  if (object.shape === 'tile') return { ...object, cell }
  const own = localBounds(level, object)
  const [width, height] = [own.width || level.tileWidth, own.height || level.tileHeight]
  const tile: LevelObject = { ...object, shape: 'tile', cell, width, height }
  const anchor = objectAnchor(level, tile)
  const at = {
    x: own.x + own.width / 2 + (anchor.x - 0.5) * width,
    y: own.y + own.height / 2 + (anchor.y - 0.5) * height,
  }
  return { ...tile, ...objectToLevel(object, at) }
}

/** The built-in picture of a thing's role, in its colour if it has one. */
export function standInLook({ role, match }: Pick<Thing, 'role' | 'match'>): Cell {
  const own = Object.values<Material>(MATERIALS).filter((material) => material.role === role)
  const plain = own.find(({ color }) => !color)
  const usual = own.findLast(({ color }) => color)
  const material =
    role === 'wall'
      ? MATERIALS.stoneBlock
      : (own.find(({ color }) => color === match) ?? (match ? (usual ?? plain) : (plain ?? usual)))!
  return makeCell(BUILT_IN_SLOT, material.tileId)
}

/** A teleport may be a place over painted stairs, but nobody can play with keys and doors that they can't see. */
const PICTURED_BITS = (IDENTITY_BITS & ~ROLE_BIT.teleport) | ROLE_BIT.coin | LEDGE_BITS

/** Gives a picture to the objects that need one and are plain shapes. */
export function withPictures(level: Level, switchedWalls: ReadonlySet<string>): Level {
  const needy = objectThings(level).filter(
    ({ id, role }) => ROLE_BIT[role] & PICTURED_BITS || role === 'tunnel' || switchedWalls.has(id),
  )
  if (needy.length === 0) return level
  const byObject = new Map(needy.map((thing) => [thing.objectId, thing]))
  return mapObjects(level, (object) => {
    const thing = byObject.get(object.id)
    return !thing || lookOfObject(level, object)
      ? object
      : wearing(level, object, thing.look || standInLook(thing))
  })
}

/** Whether a piece that stays has no picture of its own for having been used. */
export function needsMark(level: Level, piece: Piece): boolean {
  if (!staysWhenUsed(piece.role)) return false
  const looks =
    piece.objectId === undefined
      ? layersOfType(level, 'tiles').map(({ layer }) => getCell(layer.cells, piece.x, piece.y))
      : allObjects(level).flatMap((object) =>
          object.id === piece.objectId ? lookOfObject(level, object) : [],
        )
  return !looks.some((look) => materialOf(look)?.activeTileId)
}

function restyleTiles(shown: Level, level: Level, pieces: readonly Piece[], change: Change): Level {
  const stacks = new StackWriter(shown)
  const layers = mapLayers(shown.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const { layer: painted, role } = findLayer(level, layer.id)!
    const writer = new GridWriter(layer.cells)
    for (const piece of pieces) {
      const { own, rest } = dressingOf(level, painted as TileLayer, piece)
      if (own.length > 0) {
        const now = own.map((tile) => ({
          ...tile,
          cell: change(tile.cell, piece.role),
        }))
        writer.set(piece.x, piece.y, stacks.cellOf([...rest, ...now.filter(({ cell }) => cell)]))
      }
      const spot = { x: piece.x, y: piece.y, width: 1, height: 1 }
      const { x, y, width, height } = layer.grid ? cellsWithin(levelGrid(level), layer.grid, spot) : spot
      for (let row = y; row < y + height; row++) {
        for (let column = x; column < x + width; column++) {
          const cell = getCell((painted as TileLayer).cells, column, row)
          if (cell && (role ?? roleOfTile(level, cell)) === piece.role)
            writer.set(column, row, change(cell, piece.role))
        }
      }
    }
    const cells = writer.finish()
    return cells === layer.cells ? layer : { ...layer, cells }
  })
  return layers === shown.layers ? shown : stacks.finish({ ...shown, layers })
}

function restyleObjects(shown: Level, level: Level, pieces: readonly Piece[], change: Change): Level {
  const roles = new Map(pieces.map(({ objectId, role }) => [objectId, role]))
  const placed = new Map(
    allObjects(level).flatMap((object) => (roles.has(object.id) ? [[object.id, object]] : [])),
  )
  return mapObjects(shown, (current) => {
    const object = placed.get(current.id)
    if (!object || change === asPainted) return object ?? current
    const role = roles.get(object.id)!
    const look = change(lookOfObject(level, object), role)
    if (look) return wearing(level, object, look)
    if (staysWhenUsed(role)) return object
    // A way that has opened may shut again, and keeps its place among the others until then.
    return role === 'door' || role === 'lock' || role === 'wall' ? { ...object, visible: false } : null
  })
}

/** Changes some pieces in `shown` from how they look in `level`. */
export function restyle(shown: Level, level: Level, pieces: readonly Piece[], change: Change): Level {
  const tiles = pieces.filter(({ objectId }) => objectId === undefined)
  const objects = pieces.filter(({ objectId }) => objectId !== undefined)
  const tiled = tiles.length > 0 ? restyleTiles(shown, level, tiles, change) : shown
  return objects.length > 0 ? restyleObjects(tiled, level, objects, change) : tiled
}
