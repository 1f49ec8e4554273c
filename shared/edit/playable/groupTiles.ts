import { basename, extname } from 'pathe'
import type { PlayMode } from '../../level/level'
import type { WangColor } from '../../level/tileset'
import { hintOfName, hintOfProperties, sharedHint, wordsOf, type Hint } from './roleWords'
import { nameOfTile, type LayerUse, type Survey, type TileUse } from './survey'
import { colorDistance, colorName, standsOn } from './tileLook'

/** The group that a tile is listed in, and what its role may be. */
export interface Sorted {
  readonly group: string
  readonly hint: Hint | undefined
}

/** In blue, out of 255. Darker blues are more often stone in shade. */
const DARKEST_WATER = 150

const isWall = (hint: Hint | undefined): boolean => hint?.role === 'wall' || hint?.role === 'oneWay'

/** What the designer has said of a tile in so many words: its class, its properties or its shapes. */
function stated({ tile, objects }: TileUse, mode: PlayMode): Hint | undefined {
  return (
    hintOfName(nameOfTile(tile) ?? '', mode) ??
    hintOfProperties(tile.properties, mode) ??
    sharedHint(objects, mode) ??
    hintOfName(
      objects.every(({ name }) => name === objects[0]!.name) ? (objects[0]?.name ?? '') : '',
      mode,
    ) ??
    (tile.collision && { role: 'wall', reason: 'Has collision shapes' })
  )
}

/** A collection's image is named for what it shows, unless many tiles are cut from it. */
function imageName({ tile: { image, crop } }: TileUse): string {
  if (!image || crop || image.path.startsWith('data:')) return ''
  return wordsOf(basename(image.path, extname(image.path)))
}

function terrainsOf({ tileset, tileId }: TileUse): WangColor[] {
  const set = tileset.wangSets.find(({ wangIds }) => wangIds[tileId])
  return [...new Set(set?.wangIds[tileId])].flatMap((number) => set?.colors[number - 1] ?? [])
}

function mainLayerOf(use: TileUse): LayerUse {
  return [...use.layers].reduce((a, b) => (b.tiles.get(use)! > a.tiles.get(use)! ? b : a))
}

/** A layer's commonest tile, and the share of the layer that looks much like it. */
function groundOf({ tiles, area }: LayerUse): { tile: TileUse; share: number } {
  const [tile] = [...tiles].reduce((a, b) => (b[1] > a[1] ? b : a))
  const alike = [...tiles].filter(
    ([{ look }]) => look && tile.look && colorDistance(look.color, tile.look.color) < 30,
  )
  return { tile, share: alike.reduce((sum, [, count]) => sum + count, 0) / area }
}

/** Sorts tiles into groups by the best that is known of each: its class, image or terrain, and failing those its look. */
export function groupTiles(survey: Survey, mode: PlayMode): Map<TileUse, Sorted> {
  const statesWalls = survey.tiles.some((use) => isWall(stated(use, mode)))
  const grounds = new Map(
    survey.layers.flatMap((layer) => (layer.tiles.size > 0 ? [[layer, groundOf(layer)] as const] : [])),
  )
  const lowest = survey.layers.find(({ placed }) => placed.layer.type === 'tiles')
  const wallLayers = survey.layers.filter(({ placed }) => isWall(hintOfName(placed.layer.name, mode)))
  const terrainCounts = new Map<WangColor, number>()
  for (const use of survey.tiles)
    for (const terrain of terrainsOf(use))
      terrainCounts.set(terrain, (terrainCounts.get(terrain) ?? 0) + use.count)

  /** Where a map says which tiles are solid, the rest aren't, whatever they are called. */
  const guessed = (hint: Hint | undefined): Hint | undefined =>
    statesWalls && isWall(hint) ? undefined : hint

  function byLook(use: TileUse, layer: LayerUse): Sorted {
    const { look, tileset } = use
    if (!look) return { group: 'Tiles without a picture', hint: undefined }
    const ground = grounds.get(layer)!
    const color = colorName(look)
    const group = `${color} tiles`
    if (mode === 'platform' || layer.placed.layer.type === 'objects') return { group, hint: undefined }
    if (layer !== lowest && tileset.art === 'square' && look.cover < 0.9)
      return {
        group: `Cut-outs on “${layer.placed.layer.name}”`,
        hint: { role: 'none', reason: 'The ground shows through' },
      }
    if (color === 'Blue' && look.color[2] > DARKEST_WATER && ground.tile !== use)
      return { group, hint: { role: 'water', reason: 'Looks like water' } }
    // Where walls have a layer of their own, a patch in the ground is only a path or a beach.
    const standsOut =
      wallLayers.every((other) => other === layer || other.tiles.size === 0) &&
      ground.share > 0.6 &&
      ground.tile.look &&
      colorDistance(look.color, ground.tile.look.color) > 35
    return {
      group,
      hint: guessed(
        standsOut ? { role: 'wall', reason: 'Unlike the ground, which covers most of the map' } : undefined,
      ),
    }
  }

  function sort(use: TileUse): Sorted {
    const { tile, look } = use
    const said = stated(use, mode)
    const name = nameOfTile(tile) || (tile.value ? `Value ${use.tileId}` : imageName(use))
    if (name || said) return { group: name || said!.reason, hint: said ?? guessed(hintOfName(name, mode)) }
    const layer = mainLayerOf(use)
    const terrains = terrainsOf(use)
    const ground = grounds.get(layer)!.tile
    const liesOnGround = terrains.length <= 1 && terrains[0] === terrainsOf(ground)[0]
    if (
      mode === 'walk' &&
      liesOnGround &&
      look &&
      ground.look &&
      ground.look.cover > 0.9 &&
      standsOn(look, ground.look)
    )
      return {
        group: 'Things on the ground',
        hint: { role: 'prop', reason: 'Drawn over the commonest ground' },
      }
    // An edge between two terrains belongs to the rarer, which it outlines.
    const [terrain] = terrains.sort((a, b) => terrainCounts.get(a)! - terrainCounts.get(b)!)
    return terrain
      ? { group: terrain.name || 'Unnamed terrain', hint: guessed(hintOfName(terrain.name, mode)) }
      : byLook(use, layer)
  }

  return new Map(survey.tiles.map((use) => [use, sort(use)]))
}
