import { tileIdOf, type Cell } from '../../level/cell'
import { forEachCell, getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { cellsUnder } from '../../level/objectCover'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { topTileOf } from '../../level/stacks'
import { tilesetOf } from '../../level/tileRoles'
import { classKey, keyedLayers, kindOfObject, tileKey } from './survey'

function keyOfCell(level: Level, stacked: Cell): string {
  const cell = topTileOf(level, stacked)
  const tileset = tilesetOf(level, cell)
  return tileset ? tileKey(tileset, tileIdOf(cell)) : ''
}

function keyOfObject(level: Level, object: LevelObject): string {
  const name = kindOfObject(level, object)
  return name ? classKey(name) : object.shape === 'tile' ? keyOfCell(level, object.cell) : ''
}

/** 1 for each cell that any of these layers, tiles or classes lies on, at index y × width + x. */
export function cellsOfParts(level: Level, keys: ReadonlySet<string>): Uint8Array {
  const marks = new Uint8Array(level.width * level.height)
  const wanted = new Map<Cell, boolean>()
  for (const [key, { layer }] of keyedLayers(level)) {
    const isWhole = keys.has(key)
    if (layer.type === 'objects') {
      for (const object of layer.objects.filter((each) => isWhole || keys.has(keyOfObject(level, each))))
        for (const { x, y } of cellsUnder(level, object)) marks[y * level.width + x] = 1
      continue
    }
    forEachCell(cellsOnLevelGrid(level, layer), (cell, x, y) => {
      if (!wanted.has(cell)) wanted.set(cell, keys.has(keyOfCell(level, cell)))
      if (isWhole || wanted.get(cell)) marks[y * level.width + x] = 1
    })
  }
  return marks
}

/** The keys of what decides a cell's role, topmost first: each tile or class, or its layer where that has a role. */
export function partsAt(level: Level, at: Point): string[] {
  const covers = (object: LevelObject): boolean =>
    cellsUnder(level, object).some(({ x, y }) => x === at.x && y === at.y)
  return [...keyedLayers(level)].toReversed().flatMap(([key, { layer, role }]) => {
    const cell = layer.type === 'tiles' ? getCell(cellsOnLevelGrid(level, layer), at.x, at.y) : 0
    const objects = layer.type === 'objects' ? layer.objects.filter(covers).toReversed() : []
    const own = cell ? [keyOfCell(level, cell)] : objects.map((object) => keyOfObject(level, object))
    return own.map((each) => (role ? key : each || key))
  })
}
