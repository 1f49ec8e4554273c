/** A game needs no rule engine: what it is given holds only layers of plain tiles, and tile objects. */
import { valuesHiddenBy } from '../../draw/scene/shownCells'
import { buildGrid, isGridEmpty } from '../../edit/cells/buildGrid'
import { InputError } from '../../InputError'
import { finishJob } from '../../job'
import { FLIP_DIAGONAL, tileIdOf } from '../../level/cell'
import { emptyGrid, getCell } from '../../level/cellGrid'
import { GridWriter } from '../../level/GridWriter'
import { holdsStacks } from '../../level/landedTiles'
import { layerDefaults, type Layer, type ObjectLayer, type TileLayer } from '../../level/layer'
import { findLayer, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { formatCount, LIMITS } from '../../level/limits'
import { objectAnchor } from '../../level/objectPosition'
import { cellsOnLevelGrid, onGrid } from '../../level/ownGrid'
import { ruleLayersOf } from '../../level/rules'
import { tileSource } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import { valueLayersOf } from '../../level/values'
import { defined } from '../../plainValues'
import type { Companion, FormatHost } from '../format'
import { listOf } from '../phrases'
import { planesOf, type PlacedTile, type Plane } from './planesOf'
import { withValueSheets } from './withValueSheets'

function asObject(level: Level, { x, y, tile: { cell, ...off } }: PlacedTile, id: number): LevelObject {
  const tileset = tilesetOf(level, cell)
  const source = tileset?.fitToCell ? null : tileset && tileSource(tileset, tileIdOf(cell))
  const { width, height } = source?.crop ??
    source?.image ?? { width: level.tileWidth, height: level.tileHeight }
  const box = cell & FLIP_DIAGONAL ? { width: height, height: width } : { width, height }
  const object: LevelObject = {
    id,
    name: '',
    shape: 'tile',
    cell,
    x: 0,
    y: 0,
    ...box,
    rotation: 0,
    visible: true,
    properties: [],
  }
  const anchor = objectAnchor(level, object)
  return {
    ...object,
    x: x * level.tileWidth + off.x + anchor.x * box.width,
    y: (y + 1) * level.tileHeight + off.y - (1 - anchor.y) * box.height,
  }
}

class Flattening {
  nextLayerId: number
  nextObjectId: number

  constructor(
    private readonly level: Level,
    private readonly path: string,
  ) {
    this.nextLayerId = level.nextLayerId
    this.nextObjectId = level.nextObjectId
  }

  layers(layers: readonly Layer[]): Layer[] {
    return layers.flatMap((layer): Layer | Layer[] => {
      if (layer.type === 'group') return { ...layer, layers: this.layers(layer.layers) }
      if (layer.type !== 'tiles') return layer
      const { rules, values, showValues: _, ...rest } = layer
      const plain = rules ? { ...rest, role: 'none' as const } : rest
      if (holdsStacks(this.level, layer)) return this.#unstacked(layer, plain)
      return values === undefined ? plain : this.#values(layer, plain)
    })
  }

  /** A further layer with the look of one, but nothing else of it. */
  #another(layer: TileLayer, name: string): TileLayer {
    const { auto: _auto, className: _className, kept: _kept, ...look } = layer
    return { ...look, id: this.nextLayerId++, name, properties: [] }
  }

  /** Dressed values are hidden, and still give their roles. Those that show get a layer of their own. */
  #values(layer: TileLayer, plain: TileLayer): TileLayer[] {
    const dressings = valuesHiddenBy(this.level, layer)
    if (!layer.visible || (dressings !== 'all' && dressings.length === 0)) return [plain]
    const hidden = { ...plain, visible: false }
    if (dressings === 'all') return [hidden]
    const seen = onGrid(this.level, layer.grid)
    const grids = dressings.map(({ id }) => cellsOnLevelGrid(seen, findLayer(seen, id)!.layer as TileLayer))
    const cells = finishJob(
      buildGrid(layer.cells, (x, y) =>
        grids.some((grid) => getCell(grid, x, y)) ? 0 : getCell(layer.cells, x, y),
      ),
    )
    if (isGridEmpty(cells)) return [hidden]
    return [hidden, { ...this.#another(plain, `${layer.name} undressed`), role: 'none', cells }]
  }

  #unstacked(layer: TileLayer, plain: TileLayer): Layer[] {
    const seen = onGrid(this.level, layer.grid)
    const planes = planesOf(seen, findLayer(seen, layer.id)!.layer as TileLayer, LIMITS.layers)
    if (!planes) {
      const limit = formatCount(LIMITS.layers)
      throw InputError.inFile(
        this.path,
        `the stacked tiles of “${layer.name}” would need over ${limit} layers`,
      )
    }
    if (planes.length === 0) return [{ ...plain, cells: emptyGrid(layer.cells) }]
    return planes.map((plane, i) =>
      this.#layerOf(seen, plane, i === 0 ? plain : this.#another(plain, `${layer.name} ${i + 1}`)),
    )
  }

  #layerOf(seen: Level, { offset, alpha, tiles }: Plane, like: TileLayer): TileLayer | ObjectLayer {
    const opacity = like.opacity * alpha
    const moved = (by = { x: 0, y: 0 }): Layer['offset'] => ({
      x: like.offset.x + by.x,
      y: like.offset.y + by.y,
    })
    if (offset) {
      const cells = new GridWriter(emptyGrid(like.cells))
      for (const { x, y, tile } of tiles) cells.set(x, y, tile.cell)
      return { ...like, opacity, offset: moved(offset), cells: cells.finish() }
    }
    const { id, name, visible, locked, tint, parallax, role, properties } = like
    return defined({
      ...layerDefaults(id, name),
      visible,
      locked,
      tint,
      parallax,
      role,
      properties,
      opacity,
      type: 'objects',
      offset: moved(like.grid),
      drawOrder: 'index',
      objects: tiles.map((tile) => asObject(seen, tile, this.nextObjectId++)),
    })
  }
}

function lossesOf(level: Level): string[] {
  const named = (layers: readonly TileLayer[], phrase: (names: string) => string): string[] =>
    layers.length > 0 ? [phrase(listOf(layers.map(({ name }) => `“${name}”`)))] : []
  const painted = layersOfType(level, 'tiles')
    .map(({ layer }) => layer)
    .filter((layer) => !layer.rules && holdsStacks(level, layer))
  const dressings = ruleLayersOf(level)
  return [
    ...named(dressings, (names) => `the rules of ${names} (the tiles that they made are kept)`),
    ...(dressings.length === 0 && level.ruleSets?.length ? ['the rules that no layer uses'] : []),
    ...named(
      valueLayersOf(level),
      (names) => `the values of ${names}, which become coloured tiles with their roles`,
    ),
    ...named(painted, (names) => `the stacks of ${names}, whose tiles are spread over more layers`),
  ]
}

/** The same picture and roles, with no rules, values or stacks. */
export async function withPlainTiles(
  level: Level,
  path: string,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[]; losses: string[] }> {
  const flattening = new Flattening(level, path)
  const layers = flattening.layers(level.layers)
  const { nextLayerId, nextObjectId } = flattening
  const { stacks: _stacks, ruleSets: _ruleSets, ...rest } = level
  const plain = await withValueSheets({ ...rest, layers, nextLayerId, nextObjectId }, level, path, host)
  return { ...plain, losses: lossesOf(level) }
}
