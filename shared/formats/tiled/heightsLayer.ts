/**
 * Tiled has no heights, so they go into its files as a hidden tile layer whose tile ids are the heights. Tiled
 * keeps such a layer, doesn't draw it, and moves it with the rest when a map is resized.
 */
import { dirname, join } from 'pathe'
import { bytesOfDataUrl } from '../../draw/builtInArt'
import { removeLayer } from '../../edit/layers/layerPlace'
import { emptyTileset } from '../../edit/tilesets/addTileset'
import { mapCells } from '../../edit/tilesets/mapTiles'
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { makeCell, MAX_SLOT, slotOf, tileIdOf, type Cell } from '../../level/cell'
import { isFlat, MAX_HEIGHT } from '../../level/heights'
import { layerDefaults, type TileLayer } from '../../level/layer'
import { layersOfType, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Annotated, Property } from '../../level/property'
import type { Tileset } from '../../level/tileset'
import { highestUsedTileIds } from '../../level/usedTiles'
import type { Companion } from '../format'
import { checksumOf } from '../png/encodePng'
import { childOf, childrenOf, type Element } from './document/element'

/** On both the layer and its tileset, which may then be renamed and moved. */
const MARK: Property = { name: 'belfry:heights', type: 'bool', value: true }
/** Of a tile in pixels, and of the sheet in tiles. */
const SIDE = 16

const isMarked = ({ properties }: Annotated): boolean => properties.some(({ name }) => name === MARK.name)

export function holdsHeights(layer: Element): boolean {
  const properties = childrenOf(childOf(layer, 'properties'), 'property')
  return layer.tag === 'layer' && properties.some(({ attributes }) => attributes.get('name') === MARK.name)
}

function heightsTileset(slot: number, path: string): Tileset {
  const image = { path, width: SIDE * SIDE, height: SIDE * SIDE }
  const sheet = { image, columns: SIDE, rows: SIDE, margin: 0, spacing: 0 }
  const blank = emptyTileset('belfry-heights')
  return { ...blank, slot, tileWidth: SIDE, tileHeight: SIDE, sheet, properties: [MARK] }
}

/** The level as it goes into the file at `path`. The layer and its tileset come last, so no gid or index moves. */
export async function withHeightsLayer(
  level: Level,
  path: string,
): Promise<{ level: Level; companions: Companion[] }> {
  if (isFlat(level)) return { level, companions: [] }
  const taken = new Set(level.tilesets.map(({ slot }) => slot))
  let slot = MAX_SLOT
  while (taken.has(slot)) slot--
  if (slot <= BUILT_IN_SLOT) throw InputError.inFile(path, "the level has no room for the heights' tileset")
  const bytes = bytesOfDataUrl((await import('../../../resources/belfry-heights.png?inline')).default)
  // Named after its content, so that it never has to replace another file.
  const sheet = join(dirname(path), `belfry-heights-${checksumOf(bytes)}.png`)
  const layer: TileLayer = {
    ...layerDefaults(level.nextLayerId, 'Heights'),
    type: 'tiles',
    visible: false,
    // Some engines, such as Phaser, draw a hidden layer.
    opacity: 0,
    locked: true,
    role: 'none',
    properties: [MARK],
    cells: mapCells(level.heights, (height) => makeCell(slot, height)),
  }
  return {
    level: {
      ...level,
      tilesets: [...level.tilesets, heightsTileset(slot, sheet)],
      layers: [...level.layers, layer],
      nextLayerId: layer.id + 1,
    },
    companions: [{ path: sheet, bytes }],
  }
}

/** Takes the heights from the topmost marked layer. Whatever else was put on such layers stays as ordinary tiles. */
export function withoutHeightsLayer(read: Level, warn: (cause: string) => void): Level {
  const source = layersOfType(read, 'tiles').findLast(({ layer }) => isMarked(layer))?.layer
  if (!source) return read
  const slots = new Set(read.tilesets.filter(isMarked).map(({ slot }) => slot))
  const isHeight = (cell: Cell): boolean => slots.has(slotOf(cell)) && tileIdOf(cell) <= MAX_HEIGHT
  const strays = mapCells(source.cells, (cell) => (isHeight(cell) ? 0 : cell))
  const isSpent = !strays.bands.some((band) => band.some(Boolean))
  const rest = isSpent ? removeLayer(read, source.id) : read
  const layers = mapLayers(rest.layers, (layer) => {
    if (layer.type !== 'tiles' || !isMarked(layer)) return layer
    const isSource = layer.id === source.id
    warn(
      isSource
        ? `the layer "${layer.name}" holds tiles that aren't heights, which stay on it as ordinary tiles`
        : `the heights come from the topmost of several layers, so "${layer.name}" is left as ordinary tiles`,
    )
    const properties = layer.properties.filter(({ name }) => name !== MARK.name)
    return { ...layer, properties, cells: isSource ? strays : layer.cells }
  })
  const used = highestUsedTileIds({ ...read, layers })
  return {
    ...read,
    layers,
    heights: mapCells(source.cells, (cell) => (isHeight(cell) ? tileIdOf(cell) : 0)),
    tilesets: read.tilesets.filter(({ slot }) => !slots.has(slot) || used[slot]! >= 0),
    nextLayerId: isSpent && source.id === read.nextLayerId - 1 ? source.id : read.nextLayerId,
  }
}
