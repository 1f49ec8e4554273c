import { InputError } from '../../InputError'
import { getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Layer, TileLayer } from '../../level/layer'
import { findLayer, layersOfType, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'

/** `auto`, or a layer's id. */
export type PaintTarget = 'auto' | number

/** Why a layer takes no tiles. */
export class Refusal extends InputError {
  /** The layer or group to unlock or show, where that is all it takes. */
  readonly obstacle: Layer | undefined

  constructor(message: string, obstacle?: Layer) {
    super(message)
    this.obstacle = obstacle
  }
}

const NOT_FOR_TILES = { objects: 'an object layer', image: 'an image layer', group: 'a group' }

function tileLayerOf(level: Level, id: number): PlacedLayer<TileLayer> {
  const placed = findLayer(level, id)
  if (!placed) throw new Refusal('Choose a tile layer in the layer list first.')
  const { layer } = placed
  if (layer.type === 'tiles') return { ...placed, layer }
  throw new Refusal(
    `“${layer.name}” is ${NOT_FOR_TILES[layer.type]}. Choose a tile layer or Auto to work with tiles.`,
  )
}

export function isEditable({ visible, locked }: PlacedLayer): boolean {
  return visible && !locked
}

export function refuseUnlessEditable({ layer, groups }: PlacedLayer): void {
  const obstacle = [layer, ...groups].find(({ locked, visible }) => locked || !visible)
  if (!obstacle) return
  const state = obstacle.locked ? 'locked' : 'hidden'
  const cause = obstacle === layer ? `it is ${state}` : `its group “${obstacle.name}” is ${state}`
  throw new Refusal(`“${layer.name}” can't be changed because ${cause}.`, obstacle)
}

/** Throws a `Refusal` unless the layer is an unlocked, visible tile layer that rules don't make. */
export function editableLayer(level: Level, id: number): TileLayer {
  const placed = tileLayerOf(level, id)
  const { name, rules } = placed.layer
  if (rules) {
    const source = rules.source === 'roles' ? undefined : findLayer(level, rules.source)?.layer
    throw new Refusal(
      `“${name}” is made by rules. Paint ${source ? `“${source.name}”` : 'another layer'}, and it follows.`,
    )
  }
  refuseUnlessEditable(placed)
  return placed.layer
}

/** The layers that fill, pick and copy look at, bottom first: under Auto, all that can be seen and painted. */
export function layersToRead(level: Level, target: PaintTarget): TileLayer[] {
  if (target !== 'auto') return [tileLayerOf(level, target).layer]
  return layersOfType(level, 'tiles')
    .filter(({ layer, visible }) => visible && !layer.grid && !layer.rules)
    .map(({ layer }) => layer)
}

/** The layers that move and delete change. Under Auto, locked and hidden ones stay as they are. */
export function layersToEdit(level: Level, target: PaintTarget): TileLayer[] {
  if (target !== 'auto') return [editableLayer(level, target)]
  const layers = layersOfType(level, 'tiles').filter(
    (placed) => isEditable(placed) && !placed.layer.grid && !placed.layer.rules,
  )
  if (layers.length === 0) throw new Refusal('There is no tile layer that is both unlocked and visible.')
  return layers.map(({ layer }) => layer)
}

export function topmostLayerAt(level: Level, target: PaintTarget, { x, y }: Point): TileLayer | undefined {
  return layersToRead(level, target).findLast(({ cells }) => getCell(cells, x, y))
}
