import type { Job } from '../../job'
import type { Cell } from '../../level/cell'
import { roomProblem } from '../../level/cellLimit'
import { AUTO_LAYER_NAMES, createTileLayer } from '../../level/createLevel'
import { tileGridsOf } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { AUTO_SLOTS, type AutoSlot, type TileLayer } from '../../level/layer'
import { allLayers, layersOfType, withCells, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import { StackWriter } from '../../level/stacks'
import type { Tileset } from '../../level/tileset'
import { sameJson } from '../../plainValues'
import type { Repainting } from '../cells/layerChange'
import { deriveTiles } from '../derived/deriveTiles'
import { freeLayerName } from '../layers/addLayer'
import { placeAtTop, placeBelow } from '../layers/layerPlace'
import { editableLayer, isEditable, Refusal, type PaintTarget } from '../layers/targetLayers'
import { addLayerOfValues } from '../rules/valueLayers'

export interface LayerWriter {
  readonly layer: TileLayer
  readonly cells: GridWriter
}

/** What would hide a tile that Auto paints in each slot, or be hidden by it. */
const CLEARED_BY: Readonly<Record<AutoSlot, AutoSlot>> = { floor: 'walls', walls: 'things', things: 'walls' }

export function autoLayerOf(level: Level, slot: AutoSlot): PlacedLayer<TileLayer> | undefined {
  // A layer's role would override that of every thing on it.
  const candidates = layersOfType(level, 'tiles').filter(
    ({ layer, role }) => layer.auto === slot && !layer.grid && !(slot === 'things' && role),
  )
  return candidates.findLast(isEditable) ?? candidates.at(-1)
}

export function withAutoLayer(level: Level, slot: AutoSlot): Level {
  const name = freeLayerName(level, AUTO_LAYER_NAMES[slot])
  if (allLayers(level).length >= LIMITS.layers || roomProblem(level, level, 1)) {
    throw new Refusal(`Auto needs a “${name}” layer, and the level has no room for another. Choose a layer.`)
  }
  const above = level.layers.findIndex(
    (layer) =>
      layer.type === 'tiles' && layer.auto && AUTO_SLOTS.indexOf(layer.auto) > AUTO_SLOTS.indexOf(slot),
  )
  const layer = { ...createTileLayer(level.nextLayerId, name, level), auto: slot }
  const layers = level.layers.toSpliced(above < 0 ? level.layers.length : above, 0, layer)
  return { ...level, layers, nextLayerId: level.nextLayerId + 1 }
}

function withValueLayer(level: Level, values: Tileset): Level {
  const things = autoLayerOf(level, 'things')
  const place = things ? placeBelow(level, things.layer.id) : placeAtTop(level, null)
  return addLayerOfValues(level, place, values)
}

/** Collects writes to a level's tile layers. Asking for a layer that can't be changed throws a `Refusal`. */
export class LevelWriter {
  #level: Level
  readonly #stacks: StackWriter
  readonly #writers = new Map<number, LayerWriter>()

  constructor(level: Level) {
    this.#level = level
    this.#stacks = new StackWriter(level)
  }

  layer(id: number): LayerWriter {
    let writer = this.#writers.get(id)
    if (!writer) {
      const layer = editableLayer(this.#level, id)
      this.#writers.set(id, (writer = { layer, cells: new GridWriter(layer.cells) }))
    }
    return writer
  }

  /** Like `layer`, for painting tiles that have art. */
  artLayer(id: number): LayerWriter {
    const writer = this.layer(id)
    const { name, values } = writer.layer
    if (values === undefined) return writer
    throw new Refusal(`“${name}” holds values, not tiles. Choose one of its values, or another layer.`)
  }

  /** Auto's layer for a slot, which is added if the level lacks it. */
  autoLayer(slot: AutoSlot): LayerWriter {
    if (!autoLayerOf(this.#level, slot)) this.#level = withAutoLayer(this.#level, slot)
    return this.layer(autoLayerOf(this.#level, slot)!.layer.id)
  }

  /** The layer that holds a tileset's values: `wanted` if that does, and a new one if none does. */
  valueLayer(values: Tileset, wanted: PaintTarget): LayerWriter {
    const holders = layersOfType(this.#level, 'tiles').filter(({ layer }) => layer.values === values.slot)
    const holder =
      holders.find(({ layer }) => layer.id === wanted) ?? holders.findLast(isEditable) ?? holders.at(-1)
    if (holder?.layer.grid)
      throw new Refusal(`“${holder.layer.name}” has cells of its own size. Choose it to paint its values.`)
    const id = holder?.layer.id ?? this.#level.nextLayerId
    if (!holder) this.#level = withValueLayer(this.#level, values)
    return this.layer(id)
  }

  /** One cell's tiles on top of another's. A tile that is there already moves up, so a stroke may cross itself. */
  stackOn(under: Cell, over: Cell): Cell {
    const added = this.#stacks.tilesIn(over)
    const kept = this.#stacks.tilesIn(under).filter((tile) => !added.some((other) => sameJson(tile, other)))
    return this.#stacks.cellOf([...kept, ...added])
  }

  /** The layer that Auto clears where it paints in `slot`, unless that is locked or hidden. */
  clearedBy(slot: AutoSlot): LayerWriter | null {
    const placed = autoLayerOf(this.#level, CLEARED_BY[slot])
    return placed && isEditable(placed) ? this.layer(placed.layer.id) : null
  }

  /** The level with the writes and the tiles that follow from them, or `null` if no cell changed. */
  *finish(terrain: Repainting['terrain']): Job<Level | null> {
    const changes = [...this.#writers.values()]
      .map(({ layer, cells }) => ({ layerId: layer.id, before: layer.cells, after: cells.finish(), terrain }))
      .filter(({ before, after }) => before !== after)
    const written = changes.reduce(
      (level, { layerId, after }) => withCells(level, layerId, after),
      this.#stacks.finish(this.#level),
    )
    const derived = yield* deriveTiles(written, changes)
    const grids = tileGridsOf(derived)
    return changes.some(({ layerId, before }) => grids.get(layerId) !== before) ? derived : null
  }
}
