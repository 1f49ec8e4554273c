import type { Images } from '../../draw/bitmap'
import { isBuiltIn } from '../../level/builtInTiles'
import { tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import { forEachCell, forEachChunk, getCell, type CellGrid } from '../../level/cellGrid'
import type { ObjectLayer, TileLayer } from '../../level/layer'
import { allLayers, mayBeFloor, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject, ObjectType } from '../../level/levelObject'
import { classOfObject, typeNamed } from '../../level/objectClass'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { topTileOf } from '../../level/stacks'
import { tilesetOf } from '../../level/tileRoles'
import type { Tile, Tileset } from '../../level/tileset'
import { valueLayersOf } from '../../level/values'
import { pictureOfTile } from '../tilesets/guessGround'
import { PLAIN_TILE } from '../tilesets/updateTiles'
import { lookOf, type TileLook } from './tileLook'

export interface LayerUse {
  readonly key: string
  /** As the first level that has it has it. */
  readonly placed: PlacedLayer<TileLayer | ObjectLayer>
  /** How often each tile is on it. */
  readonly tiles: Map<TileUse, number>
  readonly objects: LevelObject[]
  /** The cells of all the levels that have it. */
  area: number
  /** The cells without a value that a rule layer has dressed. Its tiles take no roles, so they aren't listed. */
  dressed: number
}

export interface TileUse {
  readonly key: string
  readonly tileset: Tileset
  readonly tileId: number
  readonly tile: Tile
  readonly look: TileLook | undefined
  readonly layers: Set<LayerUse>
  /** The objects that show it and take their role from it. */
  readonly objects: LevelObject[]
  count: number
}

/** Objects of one class or, where they have none, of one name. */
export interface ClassUse {
  readonly key: string
  readonly name: string
  readonly type: ObjectType | undefined
  readonly objects: LevelObject[]
  readonly layers: Set<LayerUse>
  readonly picture: Pick<TileUse, 'tileset' | 'tileId'> | undefined
}

/** All that can take a role in some levels. What they share by name is listed once. */
export interface Survey {
  readonly levels: readonly Level[]
  /** Bottom first. */
  readonly layers: readonly LayerUse[]
  /** Commonest first. */
  readonly tiles: readonly TileUse[]
  readonly classes: readonly ClassUse[]
}

export function tileKey({ file, sheet, name }: Tileset, tileId: number): string {
  return `tile ${file ?? `${name} ${sheet?.image.path}`} ${tileId}`
}

export const classKey = (name: string): string => `class ${name}`

/** The layers that can take a role, by a key that is the same in each level that has them. */
export function keyedLayers(level: Level): Map<string, LayerUse['placed']> {
  const keyed = new Map<string, LayerUse['placed']>()
  for (const placed of allLayers(level)) {
    const { layer, groups } = placed
    if (layer.type !== 'objects' && (layer.type !== 'tiles' || !mayBeFloor(layer))) continue
    let key = `layer ${layer.type} ${[...groups, layer].map(({ name }) => name).join('/')}`
    while (keyed.has(key)) key += '+'
    keyed.set(key, { ...placed, layer })
  }
  return keyed
}

/** A tile object that has no class of its own is left to its tile. */
export function kindOfObject(level: Level, object: LevelObject): string | undefined {
  const className = classOfObject(level, object)
  if (object.className || typeNamed(level, className)) return className
  return object.shape === 'tile' ? undefined : object.name || undefined
}

/** What the designer calls a tile, or a value. */
export function nameOfTile({ className, value, label }: Tile): string | undefined {
  return className ?? value?.name ?? label
}

function countTiles(cells: CellGrid): Map<Cell, number> {
  const counts = new Map<Cell, number>()
  forEachChunk(cells, (chunk) => {
    for (let start = 0, end = 1; start < chunk.length; start = end++) {
      while (chunk[end] === chunk[start]) end++
      const cell = withoutFlips(chunk[start]!)
      if (cell) counts.set(cell, (counts.get(cell) ?? 0) + end - start)
    }
  })
  return counts
}

function countDressed(level: Level, layer: TileLayer): number {
  const values = valueLayersOf(level).map((each) => cellsOnLevelGrid(level, each))
  let count = 0
  forEachCell(cellsOnLevelGrid(level, layer), (_, x, y) => {
    if (!values.some((cells) => getCell(cells, x, y))) count++
  })
  return count
}

function entry<V>(map: Map<string, V>, key: string, create: () => V): V {
  if (!map.has(key)) map.set(key, create())
  return map.get(key)!
}

export function surveyLevels(levels: readonly Level[], images: Images): Survey {
  const layers = new Map<string, LayerUse>()
  const tiles = new Map<string, TileUse>()
  const classes = new Map<string, ClassUse>()

  function noteTile(level: Level, on: LayerUse, cell: Cell, count: number): TileUse | undefined {
    const [tileset, tileId] = [tilesetOf(level, cell), tileIdOf(cell)]
    if (!tileset || tileset.missing || isBuiltIn(cell)) return undefined
    const key = tileKey(tileset, tileId)
    const use = entry(tiles, key, () => {
      const picture = pictureOfTile(tileset, images, tileId)
      const [tile, look] = [tileset.tiles[tileId] ?? PLAIN_TILE, picture ? lookOf(picture) : undefined]
      return { key, tileset, tileId, tile, look, layers: new Set<LayerUse>(), objects: [], count: 0 }
    })
    use.count += count
    use.layers.add(on)
    on.tiles.set(use, (on.tiles.get(use) ?? 0) + count)
    return use
  }

  function noteObject(level: Level, on: LayerUse, object: LevelObject): void {
    on.objects.push(object)
    const name = kindOfObject(level, object)
    if (!name && object.shape === 'tile') noteTile(level, on, object.cell, 1)?.objects.push(object)
    if (!name) return
    const use = entry(classes, name, () => {
      const type = typeNamed(level, name)
      const cell = type?.cell || (object.shape === 'tile' ? object.cell : 0)
      const tileset = tilesetOf(level, cell)
      const picture = tileset && { tileset, tileId: tileIdOf(cell) }
      return { key: classKey(name), name, type, picture, objects: [], layers: new Set<LayerUse>() }
    })
    use.objects.push(object)
    use.layers.add(on)
  }

  for (const level of levels) {
    for (const [key, placed] of keyedLayers(level)) {
      const use = entry(layers, key, () => ({
        key,
        placed,
        tiles: new Map(),
        objects: [],
        area: 0,
        dressed: 0,
      }))
      use.area += level.width * level.height
      const { layer } = placed
      if (layer.type === 'objects') for (const object of layer.objects) noteObject(level, use, object)
      else if (layer.rules) use.dressed += countDressed(level, layer)
      else
        for (const [cell, count] of countTiles(cellsOnLevelGrid(level, layer)))
          noteTile(level, use, topTileOf(level, cell), count)
    }
  }
  return {
    levels,
    layers: [...layers.values()].filter((use) => use.tiles.size + use.objects.length + use.dressed > 0),
    tiles: [...tiles.values()].sort((a, b) => b.count - a.count),
    classes: [...classes.values()],
  }
}

/** The share of its cells that a tile layer has filled. */
export function coverageOf({ tiles, area }: LayerUse): number {
  return [...tiles.values()].reduce((sum, count) => sum + count, 0) / area
}

export function hasParallax({ placed: { layer, groups } }: LayerUse): boolean {
  return [layer, ...groups].some(({ parallax }) => parallax && (parallax.x !== 1 || parallax.y !== 1))
}
