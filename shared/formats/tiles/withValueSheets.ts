import { dirname, join } from 'pathe'
import { createBitmap } from '../../draw/bitmap'
import { parseColor } from '../../draw/pixel'
import { Raster } from '../../draw/Raster'
import { artShapeFor } from '../../edit/levels/boards'
import { mapTiles } from '../../edit/tilesets/mapTiles'
import { collectBytes } from '../../joinBytes'
import { makeCell, slotOf, tileIdOf } from '../../level/cell'
import { boundsOfPoints } from '../../level/geometry'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { onGrid } from '../../level/ownGrid'
import type { Property } from '../../level/property'
import type { Tile, Tileset } from '../../level/tileset'
import { holdsValues, valuesOf, type Value } from '../../level/values'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import type { Companion, FormatHost } from '../format'
import { checksumOf, encodePng } from '../png/encodePng'

const COLUMNS = 16
/** Up to here a value's tile has its number as its id. Beyond, the sheet would be mostly gaps. */
const HIGHEST_KEPT_ID = 255

function tileOf(tileset: Tileset, { id, name, group, role }: Value): Tile {
  const { value: _, properties, ...tile } = tileset.tiles[id]!
  const groupName = tileset.valueGroups?.find((each) => each.id === group)?.name
  const added: Property[] = [
    { name: 'value', type: 'int', value: id },
    ...(groupName ? [{ name: 'group', type: 'string', value: groupName } as const] : []),
  ]
  const own = new Set(properties.map((property) => property.name))
  return {
    ...tile,
    ...(name && { className: name }),
    role,
    properties: [...properties, ...added.filter((property) => !own.has(property.name))],
  }
}

/** `shape` is the level as the values' layer sees it. The sheet is named after its content, so it replaces nothing. */
async function asSheet(tileset: Tileset, shape: Level, file: string, host: FormatHost) {
  const values = valuesOf(tileset)
  const keepsIds = values.every(({ id }) => id <= HIGHEST_KEPT_ID)
  const ids = new Map(values.map(({ id }, i) => [id, keepsIds ? id : i + 1]))
  const count = Math.max(0, ...ids.values()) + 1
  const columns = Math.min(count, Math.max(COLUMNS, Math.ceil(Math.sqrt(count))))
  const rows = Math.ceil(count / columns)
  const { tileWidth, tileHeight, layout } = shape
  const bitmap = createBitmap(columns * tileWidth, rows * tileHeight)
  const raster = new Raster(bitmap, { x: 0, y: 0 }, 1)
  const { corners } = createView(ownViewOf(shape), shape).tiling
  const box = boundsOfPoints(corners)
  for (const { id, color } of values) {
    const [column, row] = [ids.get(id)! % columns, Math.floor(ids.get(id)! / columns)]
    raster.fillOutline(corners, column * tileWidth - box.x, (row + 1) * tileHeight + box.y, parseColor(color))
  }
  const { width, height } = bitmap
  const bytes = await collectBytes(encodePng(bitmap, [bitmap], host))
  const path = join(dirname(file), `belfry-values-${checksumOf(bytes)}.png`)
  const { valueGroups: _groups, nextTileId: _next, file: _file, ...rest } = tileset
  const sheet: Tileset = {
    ...rest,
    tileWidth,
    tileHeight,
    art: artShapeFor(layout),
    sheet: { image: { path, width, height }, columns, rows, margin: 0, spacing: 0 },
    tiles: Object.fromEntries(values.map((value) => [ids.get(value.id)!, tileOf(tileset, value)])),
  }
  return { sheet, ids: keepsIds ? null : ids, companion: { path, bytes } satisfies Companion }
}

/** Each tileset of values becomes a sheet of their colours, whose tiles have their names, numbers and roles.
 * `owners` is the level as it was, whose layers say how large each one's cells are. */
export async function withValueSheets(
  given: Level,
  owners: Level,
  path: string,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[] }> {
  let level = given
  const companions = new Map<string, Companion>()
  for (const tileset of given.tilesets.filter(holdsValues)) {
    const { slot } = tileset
    const grid = layersOfType(owners, 'tiles').find(({ layer }) => layer.values === slot)?.layer.grid
    const { sheet, ids, companion } = await asSheet(tileset, onGrid(owners, grid), path, host)
    companions.set(companion.path, companion)
    level = { ...level, tilesets: level.tilesets.map((each) => (each === tileset ? sheet : each)) }
    if (ids)
      level = mapTiles(level, (cell) =>
        slotOf(cell) === slot ? makeCell(slot, ids.get(tileIdOf(cell)) ?? 0) : cell,
      )
  }
  return { level, companions: [...companions.values()] }
}
