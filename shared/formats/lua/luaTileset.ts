import { childOf, childrenOf, type Element } from '../tiled/document/element'
import { luaLayer } from './luaLayer'
import { colorKeyOf, colorOf, numberOf, propertiesOf, textOf } from './luaValues'
import type { LuaRecord } from './printLua'

function luaTile(tile: Element): LuaRecord {
  const [image, collision, animation] = ['image', 'objectgroup', 'animation'].map((tag) => childOf(tile, tag))
  const properties = propertiesOf(tile)
  return {
    id: numberOf(tile, 'id'),
    type: textOf(tile, 'type') ?? textOf(tile, 'class'),
    properties: properties.size > 0 ? properties : undefined,
    image: textOf(image, 'source'),
    x: numberOf(tile, 'x'),
    y: numberOf(tile, 'y'),
    width: numberOf(tile, 'width') ?? numberOf(image, 'width'),
    height: numberOf(tile, 'height') ?? numberOf(image, 'height'),
    probability: numberOf(tile, 'probability'),
    objectGroup: collision && luaLayer(collision),
    animation:
      animation &&
      childrenOf(animation, 'frame').map((frame) => ({
        tileid: numberOf(frame, 'tileid'),
        duration: numberOf(frame, 'duration'),
      })),
  }
}

function luaWangSet(set: Element): LuaRecord {
  const described = (at: Element): LuaRecord => ({
    name: textOf(at, 'name') ?? '',
    class: textOf(at, 'class'),
    tile: numberOf(at, 'tile'),
    properties: propertiesOf(at),
  })
  return {
    ...described(set),
    colors: childrenOf(set, 'wangcolor').map((color) => ({
      color: colorOf(color, 'color'),
      probability: numberOf(color, 'probability'),
      ...described(color),
    })),
    wangtiles: childrenOf(set, 'wangtile')
      .map((tile) => ({
        wangid: tile.attributes.get('wangid') as readonly number[],
        tileid: numberOf(tile, 'tileid')!,
      }))
      .toSorted((a, b) => a.tileid - b.tileid),
  }
}

/** One that the map holds itself. */
export function luaTileset(tileset: Element): LuaRecord {
  const [image, offset, grid] = ['image', 'tileoffset', 'grid'].map((tag) => childOf(tileset, tag))
  const [tilewidth, tileheight] = [numberOf(tileset, 'tilewidth'), numberOf(tileset, 'tileheight')]
  return {
    name: textOf(tileset, 'name') ?? '',
    firstgid: numberOf(tileset, 'firstgid'),
    class: textOf(tileset, 'class'),
    tilewidth,
    tileheight,
    spacing: numberOf(tileset, 'spacing') ?? 0,
    margin: numberOf(tileset, 'margin') ?? 0,
    columns: numberOf(tileset, 'columns'),
    image: textOf(image, 'source'),
    imagewidth: numberOf(image, 'width'),
    imageheight: numberOf(image, 'height'),
    transparentcolor: colorKeyOf(image),
    backgroundcolor: colorOf(tileset, 'backgroundcolor'),
    objectalignment: textOf(tileset, 'objectalignment') ?? 'unspecified',
    tilerendersize: textOf(tileset, 'tilerendersize'),
    fillmode: textOf(tileset, 'fillmode'),
    tileoffset: { x: numberOf(offset, 'x') ?? 0, y: numberOf(offset, 'y') ?? 0 },
    grid: {
      orientation: textOf(grid, 'orientation') ?? 'orthogonal',
      width: numberOf(grid, 'width') ?? tilewidth,
      height: numberOf(grid, 'height') ?? tileheight,
    },
    properties: propertiesOf(tileset),
    wangsets: childrenOf(childOf(tileset, 'wangsets'), 'wangset').map(luaWangSet),
    tilecount: numberOf(tileset, 'tilecount'),
    tiles: childrenOf(tileset, 'tile')
      .map(luaTile)
      .filter(({ id: _id, ...fields }) => Object.values(fields).some((field) => field !== undefined)),
  }
}
