import { withIndicesAsIds } from '../../edit/tilesets/renumberTiles'
import type { Tile, Tileset } from '../../level/tileset'
import { classAttributeOf } from './className'
import { describeObject, type ObjectTarget } from './describeObject'
import { element, ownedBy, unless, wrapper, type Attributes, type Element } from './document/element'
import { describeExportTarget } from './exportTarget'
import { factsOf } from './facts'
import { fitText } from './fitText'
import { describeImage } from './images'
import { describeProperties } from './properties'
import { pieceText } from './standingTiles'
import { describeArt, type MapShape } from './tilesetArt'
import { describeWangSet } from './wangSets'

/** The version of Tiled's formats that Belfry writes. */
export const FORMAT_VERSION = '1.10'

function describeTile(id: number, tile: Tile, target: ObjectTarget): Element {
  const { path } = target
  const { crop, image, collision = [], animation = [] } = tile
  const shapes = collision.map((shape) => describeObject(shape, target))
  const frames = animation.map((frame) =>
    element('frame', { tileid: frame.tileId, duration: frame.milliseconds }),
  )
  const attributes = {
    id,
    [classAttributeOf(tile)]: tile.className,
    ...(crop && { x: crop.x, y: crop.y, width: crop.width, height: crop.height }),
    probability: unless(1, tile.probability),
  }
  return ownedBy(
    tile,
    element('tile', attributes, [
      describeProperties(tile.properties, path, {
        role: tile.role,
        wallHeight: tile.wallHeight,
        piece: pieceText(tile.piece),
        side: tile.side,
        fit: fitText(tile.fit),
        label: tile.label,
      }),
      image && describeImage(image, target),
      shapes.length > 0 && element('objectgroup', { draworder: 'index' }, shapes),
      wrapper('animation', frames),
    ]),
  )
}

/** `first` holds the attributes that go before the tileset's own: a firstgid, or a file's version. */
export function describeTileset(
  given: Tileset,
  first: Attributes,
  map: MapShape,
  { path, lose, imageFile }: ObjectTarget,
): Element {
  const target = { path, lose, imageFile }
  const tileset = withIndicesAsIds(given)
  const { sheet, offset, fitToCell } = tileset
  const { grid, own } = describeArt(tileset, map)
  const tiles = Object.entries(tileset.tiles)
    .map(([id, tile]) => describeTile(Number(id), tile, target))
    .filter(
      ({ attributes, children, owner }) =>
        !sheet || attributes.size > 1 || children.length > 0 || owner?.kept,
    )
  const attributes = {
    ...first,
    name: tileset.name,
    class: tileset.className,
    tilewidth: tileset.tileWidth,
    tileheight: tileset.tileHeight,
    spacing: unless(0, sheet?.spacing),
    margin: unless(0, sheet?.margin),
    tilecount: sheet ? sheet.columns * sheet.rows : tiles.length,
    columns: sheet?.columns ?? factsOf(tileset).columns ?? 0,
    objectalignment: tileset.objectAlignment,
    tilerendersize: fitToCell && 'grid',
    fillmode: fitToCell === 'contain' ? 'preserve-aspect-fit' : undefined,
  }
  return ownedBy(
    given,
    element('tileset', attributes, [
      describeExportTarget(tileset, path),
      (offset.x !== 0 || offset.y !== 0) && element('tileoffset', { x: offset.x, y: offset.y }),
      grid,
      describeProperties(tileset.properties, path, {
        ...own,
        nextTileId: sheet ? undefined : tileset.nextTileId,
        firstColumns: factsOf(tileset).firstColumns,
      }),
      sheet ? describeImage(sheet.image, target) : undefined,
      ...tiles,
      wrapper(
        'wangsets',
        tileset.wangSets.map((set) => describeWangSet(set, path)),
      ),
    ]),
  )
}
