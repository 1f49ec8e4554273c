import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  ROTATE_HEX_120,
  slotOf,
  tileIdOf,
} from '../../../level/cell'
import { getCell } from '../../../level/cellGrid'
import type { Point, Size } from '../../../level/geometry'
import { laidTilesOf } from '../../../level/laidTiles'
import { gridCovering, levelGrid } from '../../../level/ownGrid'
import { tilesetOf } from '../../../level/tileRoles'
import { anchorShift, rectOfTile, tilesetUidOf, type Catalog } from '../Catalog'
import type { LayerDef, TilesetDef } from '../schema'
import type { Part } from './layerParts'
import type { SharedLayer } from './Layers'
import type { Plan } from './Plan'
import { tileNumber } from './Sheets'

export interface LayerSite {
  readonly def: LayerDef
  readonly layer: SharedLayer
  /** Absent if the level lacks the layer. */
  readonly part: Part | undefined
  readonly iid: string
  readonly levelUid: number
  readonly extent: Size
}

function describeValues({ placed: { layer } }: Part, { width, height }: Size, { target }: Plan): number[] {
  if (layer.type !== 'tiles') return []
  return Array.from({ length: width * height }, (_, i) => {
    const cell = getCell(layer.cells, i % width, Math.floor(i / width))
    if (slotOf(cell) === layer.values) return tileIdOf(cell)
    if (cell) target.losses.name('the tiles among the values of %', layer.name)
    return 0
  })
}

function describeTiles(
  site: LayerSite,
  tileset: TilesetDef,
  size: Size,
  plan: Plan,
  catalog: Catalog,
): object[] {
  const { def, layer, part } = site
  const { level, tiles, sheet } = part!
  const { losses } = plan.target
  const [side, hasAlpha] = [def.gridSize, !catalog.isBefore('1.3.1')]
  return laidTilesOf(level, tiles!.layer).flatMap(({ at, cell, x, y, alpha, rule }) => {
    const own = tilesetOf(level, cell)
    if (plan.sheets.of(own) !== sheet) return []
    const t = tileNumber(tileset, own!, tileIdOf(cell))
    const px = [at.x * side + Math.round(x), at.y * side + Math.round(y)]
    // A painted tile has no offset in LDtk's editor, so it goes to the cell that it lies on.
    const home: Point =
      def.type === 'Tiles' ? { x: Math.round(px[0]! / side), y: Math.round(px[1]! / side) } : at
    if (home.x < 0 || home.y < 0 || home.x >= size.width || home.y >= size.height || t < 0) {
      losses.count('tile outside its layer or its sheet', 'tiles outside their layer or their sheet')
      return []
    }
    if (cell & (FLIP_DIAGONAL | ROTATE_HEX_120)) losses.count("tile's quarter turn", "tiles' quarter turns")
    const index = home.y * size.width + home.x
    const source = rectOfTile(tileset, t)
    return {
      px,
      src: [source.x, source.y],
      f: (cell & FLIP_HORIZONTAL ? 1 : 0) | (cell & FLIP_VERTICAL ? 2 : 0),
      t,
      d: def.type === 'Tiles' ? [index] : [layer.ruleUids.get(rule) ?? rule, index],
      ...(hasAlpha && { a: alpha }),
    }
  })
}

/** Without its entities. */
export function describeLayerInstance(
  site: LayerSite,
  plan: Plan,
  catalog: Catalog,
): Record<string, unknown> {
  const { def, layer, part, extent } = site
  const tilesetUid = part?.sheet?.uid ?? tilesetUidOf(def)
  const tileset = catalog.defs.tilesets.find(({ uid }) => uid === tilesetUid)
  const own =
    part?.placed.layer.type === 'tiles' ? (part.placed.layer.grid ?? levelGrid(part.level)) : undefined
  const shift = anchorShift(def, def.type === 'IntGrid' ? undefined : tileset)
  const offset = {
    x: part ? Math.round(part.placed.offset.x + (own?.x ?? 0) - shift.x - def.pxOffsetX) : 0,
    y: part ? Math.round(part.placed.offset.y + (own?.y ?? 0) - shift.y - def.pxOffsetY) : 0,
  }
  const isOnItsGrid = own?.x === offset.x && own.y === offset.y
  const size = isOnItsGrid ? own : gridCovering(extent, { width: def.gridSize, height: def.gridSize }, offset)
  const tiles = part?.tiles && part.sheet && tileset ? describeTiles(site, tileset, size, plan, catalog) : []
  const dressing = part?.rules && part.tiles!.layer.rules
  const noValues = (): number[] => Array.from({ length: size.width * size.height }, () => 0)
  const values = def.type !== 'IntGrid' ? [] : part ? describeValues(part, size, plan) : noValues()
  const hasOldValues = catalog.isBefore('1.0')
    ? !catalog.flags.includes('DiscardPreCsvIntGrid')
    : catalog.flags.includes('ExportPreCsvIntGridFormat')
  return {
    __identifier: def.identifier,
    __type: def.type,
    __cWid: size.width,
    __cHei: size.height,
    __gridSize: def.gridSize,
    __opacity: def.displayOpacity,
    __pxTotalOffsetX: def.pxOffsetX + offset.x,
    __pxTotalOffsetY: def.pxOffsetY + offset.y,
    __tilesetDefUid: tileset?.uid ?? null,
    __tilesetRelPath: tileset?.relPath ?? null,
    iid: site.iid,
    levelId: site.levelUid,
    layerDefUid: def.uid,
    pxOffsetX: offset.x,
    pxOffsetY: offset.y,
    visible: !part || (part.placed.visible && (part.tiles?.visible ?? true)),
    optionalRules: [...new Set(dressing?.optionalGroups.map((id) => layer.ruleUids.get(id) ?? id))],
    intGridCsv: values,
    ...(hasOldValues && {
      intGrid: values.flatMap((value, coordId) => (value ? { coordId, v: value - 1 } : [])),
    }),
    autoLayerTiles: def.type === 'Tiles' ? [] : tiles,
    seed: dressing?.seed ?? def.uid,
    overrideTilesetUid: tilesetUid === tilesetUidOf(def) ? null : tilesetUid,
    gridTiles: def.type === 'Tiles' ? tiles : [],
  }
}
