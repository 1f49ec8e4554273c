/** From the names that a script gives to what the level holds. Each failure lists the choices. */
import type { Mask } from '../../shared/edit/cells/mask'
import { MaskWriter } from '../../shared/edit/cells/MaskWriter'
import { stampFromRows, type Paint } from '../../shared/edit/paint/paint'
import { InputError } from '../../shared/InputError'
import { finishJob } from '../../shared/job'
import { BUILT_IN_TILESET, builtInCell, MATERIALS, type MaterialName } from '../../shared/level/builtInTiles'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, makeCell } from '../../shared/level/cell'
import type { Layer } from '../../shared/level/layer'
import { allLayers } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { tileAtPlace, tileSource } from '../../shared/level/sheetIds'
import { valueLayersOf, valuesOf, valueTilesetOf } from '../../shared/level/values'
import type * as Api from './api'
import { refuse, refuseBadBox } from './refusals'

export function named<T extends { readonly name: string }>(
  items: readonly T[],
  name: string,
  kind: string,
): T {
  const found = items.findLast((item) => item.name === name)
  if (found) return found
  const choices =
    items.length > 0
      ? new Intl.ListFormat('en-GB').format(new Set(items.map((item) => JSON.stringify(item.name))))
      : 'none'
  throw new InputError(`No ${kind} is named ${JSON.stringify(name)}; there are ${choices}.`)
}

export function layerNamed(level: Level, name: string | undefined): Layer | undefined {
  const layers = allLayers(level).map(({ layer }) => layer)
  return name === undefined ? undefined : named(layers, name, 'layer')
}

export function maskOf(level: Level, where: Api.Where): Mask {
  const writer = new MaskWriter(level)
  if (typeof where === 'function') {
    for (let y = 0; y < level.height; y++)
      for (let x = 0; x < level.width; x++) if (where(x, y)) writer.addRun(y, x, x + 1)
  } else
    for (const box of Symbol.iterator in Object(where) ? (where as Iterable<Api.Box>) : [where as Api.Box]) {
      refuseBadBox(box)
      writer.addRect({ x: box.x, y: box.y, width: box.width ?? 1, height: box.height ?? 1 })
    }
  return finishJob(writer.finish())
}

export const isMaterial = (name: string): name is MaterialName => Object.hasOwn(MATERIALS, name)

interface Choice {
  readonly name: string
  /** Made only for the one that is chosen, since a script may paint a cell at a time. */
  readonly paint: () => Paint
  /** A value's. */
  readonly layer?: Layer
}

/** Of two with one name the later is taken, so the level's own come last. */
function namedPaints(level: Level, layer: Layer | undefined): Choice[] {
  const one = (cell: number) => (): Paint => stampFromRows([[cell]], level.tilesets)
  const builtIn = (Object.keys(MATERIALS) as MaterialName[]).map((name) => ({
    name,
    paint: one(builtInCell(name)),
  }))
  const terrains = level.tilesets.flatMap((tileset) =>
    tileset.wangSets.flatMap(({ colors }, wangSetIndex) =>
      colors.map(({ name }, i): Choice => ({
        name,
        paint: () => ({ kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: i + 1 }),
      })),
    ),
  )
  const values = valueLayersOf(level)
    .filter(({ id }) => !layer || layer.id === id)
    .flatMap((own) =>
      valuesOf(valueTilesetOf(level, own)!).map(({ name, id }) => ({
        name: name || String(id),
        paint: one(makeCell(own.values, id)),
        layer: own,
      })),
    )
  return [...builtIn, ...terrains, ...values]
}

function tileNamed(level: Level, { tileset: name, id: index, flipX, flipY, flipDiagonal }: Api.Tile): Paint {
  const tileset = named([...new Set([BUILT_IN_TILESET, ...level.tilesets])], name, 'tileset')
  const { sheet } = tileset
  const id = sheet
    ? tileAtPlace(sheet, { x: index % sheet.columns, y: Math.floor(index / sheet.columns) })
    : index
  const isThere = sheet ? index < sheet.columns * sheet.rows : tileset.tiles[id] || tileSource(tileset, id)
  if (!Number.isInteger(index) || index < 0 || !isThere)
    throw new InputError(`The tileset ${JSON.stringify(name)} has no tile ${index}.`)
  const flips =
    (flipX ? FLIP_HORIZONTAL : 0) | (flipY ? FLIP_VERTICAL : 0) | (flipDiagonal ? FLIP_DIAGONAL : 0)
  return stampFromRows([[makeCell(tileset.slot, id, flips)]], level.tilesets)
}

/** With the layer that it goes on, unless that is left to Auto. */
export function paintOf(
  level: Level,
  paint: Api.Paint,
  layerName: string | undefined,
): { paint: Paint; layer?: Layer } {
  const layer = layerNamed(level, layerName)
  if (typeof paint === 'string') {
    const choice = named(namedPaints(level, layer), paint, 'value, terrain or built-in tile')
    return { paint: choice.paint(), layer: choice.layer ?? layer }
  }
  if (paint?.tileset === undefined) refuse('What is painted', 'a name or { tileset, id }', paint)
  return { paint: tileNamed(level, paint), layer }
}
