/** Tiled's layers all have the map's cells, and its images are never scaled. */
import { basename, dirname, extname, join } from 'pathe'
import { createBitmap } from '../../draw/bitmap'
import { fitBitmap, fittedBox } from '../../draw/fitBitmap'
import { loadImage } from '../../draw/loadImages'
import { Raster } from '../../draw/Raster'
import { collectBytes } from '../../joinBytes'
import { emptyGrid, forEachCell } from '../../level/cellGrid'
import { clamp, type Point } from '../../level/geometry'
import { GridWriter } from '../../level/GridWriter'
import type { ImageLayer, Layer, LayerGrid, TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import { cellsOnLevelGrid, pixelExtent } from '../../level/ownGrid'
import type { PictureFit } from '../../level/pictureFit'
import { defined } from '../../plainValues'
import type { Companion, FormatHost } from '../format'
import { listOf } from '../phrases'
import { checksumOf, encodePng } from '../png/encodePng'

/** A layer's tiles, sorted by how far their bottom left corners lie from those of the level's cells. */
function sortedByOffset(
  level: Level,
  { cells }: TileLayer,
  grid: LayerGrid,
): { offset: Point; cells: GridWriter }[] {
  const planes = new Map<string, { offset: Point; cells: GridWriter }>()
  forEachCell(cells, (cell, column, row) => {
    const [left, bottom] = [grid.x + column * grid.tileWidth, grid.y + (row + 1) * grid.tileHeight]
    const x = clamp(Math.floor(left / level.tileWidth), 0, level.width - 1)
    const y = clamp(Math.ceil(bottom / level.tileHeight) - 1, 0, level.height - 1)
    const offset = { x: left - x * level.tileWidth, y: bottom - (y + 1) * level.tileHeight }
    const key = `${offset.x} ${offset.y}`
    if (!planes.has(key)) planes.set(key, { offset, cells: new GridWriter(emptyGrid(level)) })
    planes.get(key)!.cells.set(x, y, cell)
  })
  return [...planes.values()]
}

/** The layer itself stays for its roles, hidden, and others draw its tiles where they were. */
function spread(level: Level, layer: TileLayer, grid: LayerGrid, newId: () => number): TileLayer[] {
  const plain = defined({ ...layer, grid: undefined })
  const { auto: _auto, className: _className, kept: _kept, ...look } = plain
  const planes = sortedByOffset(level, layer, grid).map(({ offset, cells }, i): TileLayer => ({
    ...look,
    id: newId(),
    name: `${layer.name} part ${i + 1}`,
    role: 'none',
    properties: [],
    offset: { x: layer.offset.x + offset.x, y: layer.offset.y + offset.y },
    cells: cells.finish(),
  }))
  return [{ ...plain, visible: false, cells: cellsOnLevelGrid(level, layer) }, ...planes]
}

async function fittedPng(
  level: Level,
  path: string,
  fit: PictureFit,
  host: FormatHost,
): Promise<Uint8Array | null> {
  const extent = pixelExtent(level)
  const whole = Math.max(extent.width, extent.height) <= LIMITS.imageSide && (await loadImage(path, host))
  if (!whole) return null
  const [art, box] = [fitBitmap(whole, fit, extent), fittedBox(fit, whole, extent)]
  const bitmap = createBitmap(extent.width, extent.height)
  const place = {
    origin: box,
    across: { x: box.width / art.width, y: 0 },
    down: { x: 0, y: box.height / art.height },
  }
  new Raster(bitmap, { x: 0, y: 0 }, 1).drawTransformed(art, place)
  return collectBytes(encodePng(extent, [bitmap], host))
}

/** The same picture and roles, from layers that Tiled can have. */
export async function onOneGrid(
  level: Level,
  path: string,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[]; losses: string[] }> {
  const gridded = layersOfType(level, 'tiles').filter(({ layer }) => layer.grid)
  const fitted = layersOfType(level, 'image').filter(({ layer }) => layer.fit && layer.image)
  if (gridded.length + fitted.length === 0) return { level, companions: [], losses: [] }
  const companions: Companion[] = []
  const images = new Map<Layer, ImageLayer>()
  for (const { layer } of fitted) {
    const { fit, ...rest } = layer
    const from = layer.image!.path
    const bytes = await fittedPng(level, from, fit!, host)
    if (!bytes) continue
    const file = join(
      dirname(path),
      `${from.startsWith('data:') ? 'image' : basename(from, extname(from))}-${checksumOf(bytes)}.png`,
    )
    companions.push({ path: file, bytes })
    images.set(layer, { ...rest, image: { ...layer.image!, path: file, ...pixelExtent(level) } })
  }
  let { nextLayerId } = level
  const replaced = (layers: readonly Layer[]): Layer[] =>
    layers.flatMap((layer): Layer | Layer[] => {
      if (layer.type === 'group') return { ...layer, layers: replaced(layer.layers) }
      return layer.type === 'tiles' && layer.grid
        ? spread(level, layer, layer.grid, () => nextLayerId++)
        : (images.get(layer) ?? layer)
    })
  const layers = replaced(level.layers)
  const named = (some: readonly { layer: Layer }[], phrase: (names: string) => string): string[] =>
    some.length > 0 ? [phrase(listOf(some.map(({ layer }) => `“${layer.name}”`)))] : []
  const losses = [
    ...named(
      gridded,
      (names) => `the own cell size of ${names}, whose tiles are spread over layers with offsets`,
    ),
    ...named(fitted, (names) => `how ${names} fills the level (a copy of the image at that size is written)`),
  ]
  return { level: { ...level, layers, nextLayerId }, companions, losses }
}
