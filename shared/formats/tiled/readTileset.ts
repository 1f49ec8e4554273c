import { MAX_TILE_ID } from '../../level/cell'
import type { Size } from '../../level/geometry'
import { formatCount, LIMITS } from '../../level/limits'
import { ROLES } from '../../level/role'
import { measureSheet } from '../../level/sheetIds'
import {
  OBJECT_ALIGNMENTS,
  type ImageRef,
  type Sheet,
  type SheetSize,
  type Tile,
  type Tileset,
} from '../../level/tileset'
import { defined } from '../../plainValues'
import type { FormatHost } from '../format'
import { readClass } from './className'
import { childOf, childrenOf, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { readExportTarget } from './exportTarget'
import { keptWith } from './facts'
import { aFit } from './fitText'
import { measureImages, readImage, type ImageSizes } from './images'
import { restoreMemberTypes } from './levelTypes'
import { loadTemplates } from './loadTemplates'
import { anyText, aWhole, Notes, oneOf } from './properties'
import { readObject, type ObjectSource } from './readObject'
import { aPiecePart, aWallHeight } from './standingTiles'
import { idPoolOf, IDS, statedId } from './statedIds'
import { readArt, type MapShape } from './tilesetArt'
import { readWangSets, TILE_IDS } from './wangSets'

export const PIXELS = [1, LIMITS.imageSide] as const
const GAPS = [0, LIMITS.imageSide] as const

export const aTileCount = aWhole(0, MAX_TILE_ID + 1)

function readSheet(
  file: TiledFile,
  at: Element,
  image: ImageRef,
  tile: Size,
): { sheet: Sheet; statedSize?: SheetSize } {
  const margin = file.whole(at, 'margin', GAPS, 0)
  const spacing = file.whole(at, 'spacing', GAPS, 0)
  const statedColumns = file.whole(at, 'columns', IDS, 0)
  const statedRows = statedColumns && Math.ceil(file.whole(at, 'tilecount', IDS, 0) / statedColumns)
  const { columns, rows } =
    image.width > 0 && image.height > 0
      ? measureSheet(image, tile, margin, spacing)
      : { columns: statedColumns, rows: statedRows }
  if (columns * rows > MAX_TILE_ID + 1) {
    file.fail(
      at,
      `${formatCount(columns * rows)} tiles are over the limit of ${formatCount(MAX_TILE_ID + 1)} a tileset`,
    )
  }
  const side = (name: string): number => Number(childOf(at, 'image')?.attributes.get(name)) || 0
  const statedImage = measureSheet({ width: side('width'), height: side('height') }, tile, margin, spacing)
  const stated = {
    columns: statedColumns || statedImage.columns,
    rows: statedRows || statedImage.rows || rows,
  }
  // A count that is wrong for an image that hasn't changed is only a slip.
  const hasGrown =
    columns > 0 &&
    stated.columns > 0 &&
    stated.columns !== columns &&
    side('width') !== image.width &&
    Math.max(columns, stated.columns) * Math.max(rows, stated.rows) <= MAX_TILE_ID + 1
  if (!hasGrown && statedColumns > 0 && statedColumns !== columns) {
    const name = file.text(at, 'name')
    file.warn(
      `the tileset "${name}" says ${statedColumns} columns, but its image has ${columns}; tiles are counted by the image`,
    )
  }
  return { sheet: { image, columns, rows, margin, spacing }, statedSize: hasGrown ? stated : undefined }
}

function readTile(at: Element, sizes: ImageSizes, objects: ObjectSource): Tile {
  const { file } = objects
  const notes = new Notes(file, at)
  const image = readImage(file, at, sizes)
  const { className, facts } = readClass(file, at)
  const frames = childrenOf(childOf(at, 'animation'), 'frame').map((frame) => ({
    tileId: file.whole(frame, 'tileid', TILE_IDS),
    milliseconds: file.number(frame, 'duration', 0),
  }))
  const shapes = childrenOf(childOf(at, 'objectgroup'), 'object')
  const ids = idPoolOf(file, shapes)
  const isCropped = image && ['x', 'y', 'width', 'height'].some((name) => at.attributes.has(name))
  const probability = file.number(at, 'probability', 1)
  const isBare =
    !image && !className && probability === 1 && notes.properties.length + frames.length + shapes.length === 0
  const tile: Tile = {
    role: notes.own('role', oneOf(ROLES)),
    wallHeight: notes.own('wallHeight', aWallHeight),
    piece: notes.own('piece', aPiecePart),
    side: notes.own('side', aWhole(0, MAX_TILE_ID)),
    fit: notes.own('fit', aFit),
    label: notes.own('label', anyText),
    className,
    image,
    crop: isCropped
      ? {
          x: file.whole(at, 'x', GAPS, 0),
          y: file.whole(at, 'y', GAPS, 0),
          width: file.whole(at, 'width', GAPS, image.width),
          height: file.whole(at, 'height', GAPS, image.height),
        }
      : undefined,
    probability: probability === 1 ? undefined : probability,
    animation: frames.length > 0 ? frames : undefined,
    collision:
      shapes.length > 0
        ? shapes.map((shape) => readObject(shape, ids.take(statedId(file, shape)), objects))
        : undefined,
    properties: notes.properties,
    // A tile that has nothing set is only written back if it keeps something.
    kept: keptWith(isBare ? { ...facts, syntax: file.syntax } : facts),
  }
  return file.claim(at, defined(tile))
}

function warnOfRepeatedTiles(file: TiledFile, at: Element, ids: readonly number[]): void {
  const seen = new Set<number>()
  const repeated = ids.find((id) => seen.size === seen.add(id).size)
  if (repeated === undefined) return
  const name = file.text(at, 'name')
  file.warn(`the tileset "${name}" describes tile ${repeated} more than once; saving keeps only the last`)
}

/** Reads a `tileset` element, which may be a file's root or lie in a map. */
export async function readTileset(
  file: TiledFile,
  at: Element,
  slot: number,
  map: MapShape,
  host: FormatHost,
): Promise<Tileset> {
  if (at === file.root) await restoreMemberTypes(file, host)
  const sizes = await measureImages(file, at, host)
  const templates = await loadTemplates(file, at, host)
  const image = readImage(file, at, sizes)
  const sideOf = (name: string): number =>
    image ? file.whole(at, name, PIXELS) : Math.max(1, file.whole(at, name, GAPS, 0))
  const [tileWidth, tileHeight] = [sideOf('tilewidth'), sideOf('tileheight')]
  const { sheet = null, statedSize } = image
    ? readSheet(file, at, image, { width: tileWidth, height: tileHeight })
    : {}
  const tiles = childrenOf(at, 'tile').map(
    (tile) => [file.whole(tile, 'id', TILE_IDS), readTile(tile, sizes, { file, templates })] as const,
  )
  warnOfRepeatedTiles(
    file,
    at,
    tiles.map(([id]) => id),
  )
  const notes = new Notes(file, at)
  const { facts, ...art } = readArt(notes, at, map)
  const offset = childOf(at, 'tileoffset')
  const fillMode = file.text(at, 'fillmode') === 'preserve-aspect-fit' ? 'contain' : 'stretch'
  const tileset: Tileset = {
    slot,
    name: file.text(at, 'name'),
    className: file.text(at, 'class') || undefined,
    tileWidth,
    tileHeight,
    sheet,
    tiles: Object.fromEntries(tiles),
    nextTileId: sheet ? undefined : notes.own('nextTileId', aTileCount),
    wangSets: readWangSets(file, at),
    ...art,
    offset: { x: file.number(offset, 'x', 0), y: file.number(offset, 'y', 0) },
    objectAlignment: file.choice(at, 'objectalignment', OBJECT_ALIGNMENTS),
    fitToCell: file.text(at, 'tilerendersize') === 'grid' ? fillMode : undefined,
    properties: notes.properties,
    kept: keptWith({
      ...facts,
      statedSize,
      firstColumns: notes.own('firstColumns', aTileCount),
      exportTarget: readExportTarget(file, at),
      columns: (!sheet && file.whole(at, 'columns', IDS, 0)) || undefined,
    }),
  }
  return file.claim(at, defined(tileset))
}
