import type { Layer, LevelJson, Role, Tile } from '../formats/levelJson/levelJson.js'
import { BUILT_IN_TILESET } from '../level/builtInTiles'
import { withoutFlips } from '../level/cell'
import { modulo, type Point } from '../level/geometry'
import { PLAIN_WALL_HEIGHT } from '../level/wallHeight'
import { PLAIN_WALL_TOPS, type WallTops } from '../views/view'

type TileLayer = Extract<Layer, { type: 'tiles' }>

/** Each with the role that it has from its groups. */
function tileLayersOf(layers: readonly Layer[], inherited?: Role): TileLayer[] {
  return layers.flatMap((layer) => {
    const role = layer.role ?? inherited
    if (layer.type === 'group') return tileLayersOf(layer.layers, role)
    return layer.type === 'tiles' ? [{ ...layer, role }] : []
  })
}

/** The wall heights that a level's tiles and layers state. A script's file may have neither list. */
export function wallTopsOfJson({
  width,
  layers = [],
  tilesets = [],
}: Pick<LevelJson, 'width'> & Partial<LevelJson>): WallTops {
  const tileLayers = tileLayersOf(layers)
  const tiles = new Map<number, Pick<Tile, 'role' | 'wallHeight'>>()
  for (const { type, firstId, tiles: own = [] } of tilesets) {
    for (const tile of own) tiles.set(firstId + tile.id, tile)
    if (type !== 'built-in') continue
    for (const [id, { role }] of Object.entries(BUILT_IN_TILESET.tiles))
      if (role === 'wall') tiles.set(firstId + Number(id), { role })
  }
  const stated = [...tileLayers, ...tiles.values()].flatMap(({ wallHeight }) => wallHeight ?? [])
  if (stated.length === 0) return PLAIN_WALL_TOPS

  function at({ x, y }: Point): number {
    const steps = tileLayers.flatMap(({ cells, role, wallHeight }) => {
      const cell = withoutFlips(cells[y * width + modulo(x, width)] ?? 0)
      const tile = tiles.get(cell)
      return cell && (role ?? tile?.role) === 'wall'
        ? [wallHeight ?? tile?.wallHeight ?? PLAIN_WALL_HEIGHT]
        : []
    })
    return steps.length > 0 ? Math.max(...steps) / PLAIN_WALL_HEIGHT : 1
  }
  return { at, highest: stated.reduce((a, b) => Math.max(a, b), PLAIN_WALL_HEIGHT) / PLAIN_WALL_HEIGHT }
}
