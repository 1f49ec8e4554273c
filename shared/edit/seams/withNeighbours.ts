import { materialOf } from '../../level/builtInTiles'
import { getCell } from '../../level/cellGrid'
import { roleReader } from '../../level/cellRoles'
import { intersectRects, type Point, type Rect, type Size } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import { heightAt } from '../../level/heights'
import { layersOfType, withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsWithRim, joinedToRim, rimKey, type Rim, type RimCell } from '../../level/rim'
import { ROLE_BIT } from '../../level/role'
import { wallHeightReader } from '../../shadows/castReader'
import { offsetInCells, pairedLayers, type Adjoining } from './adjoining'

/** The outermost cells of a rectangle, as far as they lie `within` another. */
function* outlineCells({ x, y, width, height }: Rect, within: Rect): Generator<Point> {
  const sides = [
    { x, y, width, height: 1 },
    { x, y: y + height - 1, width, height: 1 },
    { x, y, width: 1, height },
    { x: x + width - 1, y, width: 1, height },
  ]
  for (const side of sides.flatMap((each) => intersectRects(each, within) ?? []))
    for (let row = side.y; row < side.y + side.height; row++)
      for (let column = side.x; column < side.x + side.width; column++) yield { x: column, y: row }
}

const areaAt = ({ x, y }: Point, { width, height }: Size): Rect => ({ x, y, width, height })

/** `undefined` if no neighbour's cells go on from the level's. */
export function rimOf(level: Level, neighbours: readonly Adjoining[]): Rim | undefined {
  const ring = { x: -1, y: -1, width: level.width + 2, height: level.height + 2 }
  const rim: Record<number, RimCell> = {}
  for (const neighbour of neighbours) {
    const at = offsetInCells(level, neighbour)
    if (!at) continue
    const other = neighbour.level
    const [roles, wallHeightAt, layers] = [
      roleReader(other),
      wallHeightReader(other),
      pairedLayers(level, other),
    ]
    for (const place of outlineCells(ring, areaAt(at, other))) {
      if (level.wrap && (place.x < 0 || place.x >= level.width)) continue
      const [x, y] = [place.x - at.x, place.y - at.y]
      const tiles = layers.map(([own, theirs]) => [own.id, getCell(theirs.cells, x, y)] as const)
      rim[rimKey(level, place.x, place.y)] = {
        ...place,
        ground: heightAt(other, x, y),
        wallHeight: roles.at(x, y) & ROLE_BIT.wall ? wallHeightAt(x, y) : 0,
        tiles: Object.fromEntries(tiles.filter(([, cell]) => materialOf(cell))),
      }
    }
  }
  return Object.keys(rim).length > 0 ? rim : undefined
}

/** The level as an export of its project holds it: its built-in tiles and shadows go on from its neighbours'. */
export function withNeighbours(level: Level, neighbours: readonly Adjoining[]): Level {
  const rim = rimOf(level, neighbours)
  if (!rim) return level
  const whole = areaAt({ x: 0, y: 0 }, level)
  return layersOfType(level, 'tiles').reduce<Level>(
    (joined, { layer }) => {
      const cellAt = cellsWithRim(joined, layer)
      const writer = new GridWriter(layer.cells)
      for (const { x, y } of outlineCells(whole, whole))
        writer.set(x, y, joinedToRim(joined, cellAt, cellAt(x, y), x, y))
      return withCells(joined, layer.id, writer.finish())
    },
    { ...level, rim },
  )
}
