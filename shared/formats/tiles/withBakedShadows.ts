import { dirname, join } from 'pathe'
import { artShapeFor } from '../../edit/levels/boards'
import { emptyTileset } from '../../edit/tilesets/addTileset'
import { InputError } from '../../InputError'
import { collectBytes } from '../../joinBytes'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { makeCell, MAX_SLOT, slotOf } from '../../level/cell'
import { emptyGrid, getCell, type CellGrid } from '../../level/cellGrid'
import { GridWriter } from '../../level/GridWriter'
import { layerDefaults, type Layer, type TileLayer } from '../../level/layer'
import { layersOfType, mapLayers } from '../../level/layerTree'
import { isSideView, type Level } from '../../level/level'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { ROLE_BIT, UPRIGHT_BITS } from '../../level/role'
import { roleBitReader } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { shadowShades } from '../../shadows/shadowCases'
import type { Companion, FormatHost, WriteOptions } from '../format'
import { levelProblem } from '../levelProblem'
import { checksumOf, encodePng } from '../png/encodePng'

const TILESET_NAME = 'belfry-shadows'
const LAYER_NAME = 'Shadows'
/** A row of seven must fit in an image. */
const LARGEST_TILE = 2048

/** In a side view, whether a shadow has a background to land on, and would lie over no thing. */
function catchesShadow(level: Level, slot: number): (x: number, y: number) => boolean {
  const bitOf = roleBitReader(level)
  const layers = layersOfType(level, 'tiles').filter(({ visible }) => visible)
  const things = layers.findIndex(({ layer }) => layer.auto === 'things')
  const beneath = things < 0 ? layers : layers.slice(0, things)
  return (x, y) => {
    let caught = level.towerColors !== undefined
    for (const { layer, role } of beneath) {
      const cell = getCell(cellsOnLevelGrid(level, layer), x, y)
      if (cell === 0 || slotOf(cell) === slot) continue
      if ((role ? ROLE_BIT[role] : bitOf(cell)) & UPRIGHT_BITS) return false
      caught = true
    }
    return caught
  }
}

function shadowCells(level: Level, slot: number): CellGrid {
  const shades = shadowShades(level)
  const lands = isSideView(level) ? catchesShadow(level, slot) : () => true
  const writer = new GridWriter(emptyGrid(level))
  const row = new Uint32Array(level.width)
  const beforeFirst = makeCell(slot, 0) - 1
  for (let y = 0, i = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++, i++)
      row[x] = shades[i] && lands(x, y) ? beforeFirst + shades[i]! : 0
    writer.setRow(y, row)
  }
  return writer.finish()
}

/** The sheet is named after its content, so that it never has to replace another level's. */
async function shadowTileset(level: Level, slot: number, file: string, host: FormatHost) {
  const { shadowSheet } = await import('../../draw/shadowSheet')
  const bitmap = shadowSheet(level)
  const bytes = await collectBytes(encodePng(bitmap, [bitmap], host))
  const path = join(dirname(file), `${TILESET_NAME}-${checksumOf(bytes)}.png`)
  const { tileWidth, tileHeight, layout } = level
  const columns = bitmap.width / tileWidth
  const image = { path, width: bitmap.width, height: bitmap.height }
  const tileset: Tileset = {
    ...emptyTileset(TILESET_NAME),
    slot,
    tileWidth,
    tileHeight,
    sheet: { image, columns, rows: 1, margin: 0, spacing: 0 },
    tiles: Object.fromEntries(
      Array.from({ length: columns }, (_, id) => [id, { role: 'none', properties: [] }]),
    ),
    art: artShapeFor(layout),
  }
  return { tileset, companion: { path, bytes } satisfies Companion }
}

/** Under the things if they have their own layer, else over every tile layer. */
function withShadowLayer(level: Level, shadows: TileLayer): readonly Layer[] {
  const tileLayers = layersOfType(level, 'tiles')
  const things = tileLayers.find(({ layer }) => layer.auto === 'things')
  const neighbour = things ?? tileLayers.at(-1)
  const index = neighbour ? level.layers.indexOf(neighbour.groups[0] ?? neighbour.layer) : -1
  return level.layers.toSpliced(things?.groups.length === 0 ? index : index + 1, 0, shadows)
}

/**
 * With `bakeShadows`, the level with its shadows as a layer of plain tiles, which replaces one that was
 * baked before. Its live shadows are then off, so that nothing is darkened twice.
 */
export async function withBakedShadows(
  level: Level,
  path: string,
  options: WriteOptions,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[] }> {
  if (!options.bakeShadows) return { level, companions: [] }
  const earlier = level.tilesets.find(({ name }) => name === TILESET_NAME)
  const slot = earlier?.slot ?? Math.max(BUILT_IN_SLOT, ...level.tilesets.map((tileset) => tileset.slot)) + 1
  if (slot > MAX_SLOT) throw InputError.inFile(path, "the level has no room for the shadows' tileset")
  if (Math.max(level.tileWidth, level.tileHeight) > LARGEST_TILE) {
    throw InputError.inFile(path, `shadows can't be baked for tiles over ${LARGEST_TILE} px a side`)
  }
  const { tileset, companion } = await shadowTileset(level, slot, path, host)
  const cells = shadowCells(level, slot)
  const earlierLayer =
    earlier && layersOfType(level, 'tiles').find(({ layer }) => layer.name === LAYER_NAME)?.layer
  const layer: TileLayer = {
    ...layerDefaults(level.nextLayerId, LAYER_NAME),
    type: 'tiles',
    role: 'none',
    cells,
  }
  const baked: Level = {
    ...level,
    shadows: { ...level.shadows, enabled: false },
    tilesets: earlier
      ? level.tilesets.with(level.tilesets.indexOf(earlier), tileset)
      : [...level.tilesets, tileset],
    ...(earlierLayer
      ? {
          layers: mapLayers(level.layers, (old) => (old === earlierLayer ? { ...earlierLayer, cells } : old)),
        }
      : { layers: withShadowLayer(level, layer), nextLayerId: layer.id + 1 }),
  }
  const problem = levelProblem(baked)
  if (problem) throw InputError.inFile(path, `with baked shadows, ${problem}`)
  return { level: baked, companions: [companion] }
}
