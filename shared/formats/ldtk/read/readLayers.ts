import { FLIP_HORIZONTAL, FLIP_VERTICAL, makeCell } from '../../../level/cell'
import { emptyGrid, type CellGrid } from '../../../level/cellGrid'
import { clamp, type Point, type Size } from '../../../level/geometry'
import { GridWriter } from '../../../level/GridWriter'
import type { LaidTile } from '../../../level/laidTiles'
import { layerDefaults, type Layer, type LayerGrid, type TileLayer } from '../../../level/layer'
import type { Level } from '../../../level/level'
import { sizeProblem } from '../../../level/limits'
import { gridCovering, levelGrid, sameGrid } from '../../../level/ownGrid'
import { defined } from '../../../plainValues'
import { KeyError } from '../../json/KeyError'
import { anchorShift, dressingIdOf, layerIdOf, NO_LAYER, tilesetUidOf, type Catalog } from '../Catalog'
import { RuleIds } from '../RuleIds'
import type { LayerDef, LayerInstance, TileInstance, TilesetDef } from '../schema'
import { withSettings, type Settings } from '../settings'
import { ruleSetIdOf } from './readRules'

/** A layer's definition, with what one level has for it. */
export interface LayerSource {
  readonly def: LayerDef
  readonly instance: LayerInstance
  readonly place: string
  readonly tileset: TilesetDef | undefined
}

export const hasRules = (def: LayerDef): boolean =>
  def.type === 'AutoLayer' || (def.type === 'IntGrid' && tilesetUidOf(def) !== null)

/** An IntGrid layer's tiles hide its values. */
const usualShowValues = (def: LayerDef): TileLayer['showValues'] => (hasRules(def) ? 'never' : 'always')

function emptyInstance(def: LayerDef, extent: Size): LayerInstance {
  const { width, height } = gridCovering(extent, { width: def.gridSize, height: def.gridSize })
  const lists = { optionalRules: [], intGridCsv: [], gridTiles: [], autoLayerTiles: [], entityInstances: [] }
  const place = { pxOffsetX: 0, pxOffsetY: 0, __cWid: width, __cHei: height }
  return {
    iid: null,
    layerDefUid: def.uid,
    visible: true,
    seed: def.uid,
    overrideTilesetUid: null,
    ...place,
    ...lists,
  }
}

/** Bottom first. A layer that the level lacks is empty. */
export function layerSources(
  instances: readonly LayerInstance[],
  extent: Size,
  catalog: Catalog,
): LayerSource[] {
  for (const [i, { layerDefUid }] of instances.entries()) {
    const place = `layerInstances[${i}].layerDefUid`
    catalog.layer(layerDefUid, place)
    if (instances.findIndex((other) => other.layerDefUid === layerDefUid) < i)
      throw new KeyError('', 'the level has this layer twice', place)
  }
  return catalog.defs.layers
    .map((def, d) => {
      const i = instances.findIndex(({ layerDefUid }) => layerDefUid === def.uid)
      const [instance, place] = [instances[i] ?? emptyInstance(def, extent), `layerInstances[${i}]`]
      const { overrideTilesetUid: own } = instance
      const uid = own ?? tilesetUidOf(def)
      const namedAt = own === null ? `defs.layers[${d}].tilesetDefUid` : `${place}.overrideTilesetUid`
      return { def, instance, place, tileset: uid === null ? undefined : catalog.tileset(uid, namedAt) }
    })
    .toReversed()
}

function gridOf({ def, instance, place }: LayerSource): LayerGrid {
  const size = { width: Math.max(1, instance.__cWid), height: Math.max(1, instance.__cHei) }
  const problem = sizeProblem(size, 1)
  if (problem) throw new KeyError('', problem, `${place}.__cWid`)
  return {
    x: instance.pxOffsetX,
    y: instance.pxOffsetY,
    ...size,
    tileWidth: def.gridSize,
    tileHeight: def.gridSize,
  }
}

function readValueCells({ instance, place }: LayerSource, grid: Size, slot: number): CellGrid {
  const { intGridCsv: values, __cWid: width, __cHei: height } = instance
  const writer = new GridWriter(emptyGrid(grid))
  if (place !== 'layerInstances[-1]' && values.length !== width * height)
    throw new KeyError(
      '',
      `there are ${values.length} values, but ${width} × ${height} needs ${width * height}`,
      `${place}.intGridCsv`,
    )
  values.forEach((value, i) => value && writer.set(i % width, Math.floor(i / width), makeCell(slot, value)))
  return writer.finish()
}

/** The tiles that a layer stores, each in the cell that made it. */
export function storedTiles(
  { def, instance, tileset }: LayerSource,
  grid: Size,
  catalog: Catalog,
): LaidTile[] {
  const key = def.type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles'
  // LDtk keeps the tiles of a layer whose tileset was deleted, and doesn't draw them.
  if (!tileset) return []
  const [slot, side] = [catalog.slotOf(tileset.uid), def.gridSize]
  const homeOf = ({ px, d }: TileInstance): Point => {
    const [width, index] = [Math.max(1, instance.__cWid), key === 'autoLayerTiles' ? d[1] : undefined]
    const [x, y] =
      index === undefined ? px.map((at) => Math.floor(at / side)) : [index % width, Math.floor(index / width)]
    return { x: clamp(x!, 0, grid.width - 1), y: clamp(y!, 0, grid.height - 1) }
  }
  const ruleIds = new RuleIds(def)
  return instance[key].map((tile) => {
    const { px, t, f, a, d } = tile
    const at = homeOf(tile)
    const cell = makeCell(slot, t, (f & 1 ? FLIP_HORIZONTAL : 0) | (f & 2 ? FLIP_VERTICAL : 0))
    const rule = key === 'autoLayerTiles' && d[0] !== undefined ? ruleIds.ofRule(d[0]) : 0
    return { at, cell, x: px[0]! - at.x * side, y: px[1]! - at.y * side, alpha: a, rule }
  })
}

/** The one or two layers that an LDtk layer is, without their tiles or entities. */
export function readLayer(
  source: LayerSource,
  sources: readonly LayerSource[],
  level: Level,
  catalog: Catalog,
  settings: Settings,
): Layer[] {
  const { def, instance, tileset } = source
  const isStill = def.parallaxFactorX === 0 && def.parallaxFactorY === 0
  const factor = (away: number): number => Number((1 - away).toFixed(10))
  const base = defined({
    ...layerDefaults(layerIdOf(def.uid), def.identifier),
    visible: instance.visible,
    opacity: def.displayOpacity,
    offset: { x: def.pxOffsetX + instance.pxOffsetX, y: def.pxOffsetY + instance.pxOffsetY },
    parallax: isStill ? undefined : { x: factor(def.parallaxFactorX), y: factor(def.parallaxFactorY) },
    kept: catalog.mark(def.uid),
  })
  const settled = <L extends Layer>(layer: L): L => withSettings(layer, settings, 'layer', def.uid)
  if (def.type === 'Entities') return [settled({ ...base, type: 'objects', objects: [], drawOrder: 'index' })]

  const sourceUid = def.type === 'AutoLayer' ? def.autoSourceLayerDefUid : def.uid
  const values = sources.find((other) => other.def.uid === sourceUid && other.def.type === 'IntGrid')
  // Rules go cell by cell, so a layer shares the grid of the values that it dresses.
  const grid = gridOf(values?.def.gridSize === def.gridSize ? values : source)
  const tileLayer = (shift: Point): TileLayer =>
    defined({
      ...base,
      type: 'tiles',
      offset: { x: base.offset.x - grid.x + shift.x, y: base.offset.y - grid.y + shift.y },
      cells: emptyGrid(grid),
      grid: sameGrid(grid, levelGrid(level)) ? undefined : grid,
    })
  const tiles = tileLayer(anchorShift(def, tileset))
  if (def.type === 'Tiles') return [settled(tiles)]
  const avoided = def.autoTilesKilledByOtherLayerUid
  const rules = defined({
    set: ruleSetIdOf(def, tileset),
    source: values ? layerIdOf(values.def.uid) : NO_LAYER,
    seed: instance.seed,
    optionalGroups: new RuleIds(def).ofGroups(instance.optionalRules),
    avoids: avoided === null ? undefined : layerIdOf(avoided),
  })
  if (def.type === 'AutoLayer') return [settled({ ...tiles, rules })]
  const slot = catalog.slotOf(def.uid)
  const cells = readValueCells(source, grid, slot)
  const valueLayer = settled({
    ...tileLayer({ x: 0, y: 0 }),
    values: slot,
    showValues: usualShowValues(def),
    cells,
  })
  if (!hasRules(def)) return [valueLayer]
  return [valueLayer, { ...tiles, id: dressingIdOf(def.uid), name: `${def.identifier} tiles`, rules }]
}
