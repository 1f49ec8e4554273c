import { castDraft, produce, type Draft } from 'immer'
import { mapSame, withParts } from '../plainValues'
import type { CellGrid } from './cellGrid'
import type { Point } from './geometry'
import type { GroupLayer, Layer, TileLayer } from './layer'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import type { Role } from './role'

/** A layer with what it inherits from the groups around it. */
export interface PlacedLayer<L extends Layer = Layer> {
  readonly layer: L
  /** Outermost first. */
  readonly groups: readonly GroupLayer[]
  readonly visible: boolean
  readonly locked: boolean
  readonly opacity: number
  readonly offset: Point
  readonly role: Role | undefined
}

const placedCache = new WeakMap<readonly Layer[], readonly PlacedLayer[]>()

/** Whether a rule layer may count as floor. One that dresses roles can't, or it would dress itself. */
export function mayBeFloor({ rules }: TileLayer): boolean {
  return rules?.source !== 'roles'
}

/** Meaning comes from what is dressed and not from the dressing, except that rules may lay the floor of empty cells. */
function roleOfLayer(layer: Layer, inherited: Role | undefined): Role | undefined {
  if (layer.type !== 'tiles' || !layer.rules) return layer.role ?? inherited
  return layer.role === 'floor' && mayBeFloor(layer) ? 'floor' : 'none'
}

function place(layer: Layer, parent: PlacedLayer<GroupLayer> | null): PlacedLayer[] {
  const placed = {
    layer,
    groups: parent ? [...parent.groups, parent.layer] : [],
    visible: layer.visible && (parent?.visible ?? true),
    locked: layer.locked || (parent?.locked ?? false),
    opacity: layer.opacity * (parent?.opacity ?? 1),
    offset: { x: layer.offset.x + (parent?.offset.x ?? 0), y: layer.offset.y + (parent?.offset.y ?? 0) },
    role: roleOfLayer(layer, parent?.role),
  }
  if (layer.type !== 'group') return [placed]
  return [placed, ...layer.layers.flatMap((child) => place(child, { ...placed, layer }))]
}

/** Every layer, bottom first, each group before its children. */
export function allLayers({ layers }: Pick<Level, 'layers'>): readonly PlacedLayer[] {
  let placed = placedCache.get(layers)
  if (!placed) placedCache.set(layers, (placed = layers.flatMap((layer) => place(layer, null))))
  return placed
}

export function layersOfType<T extends Layer['type']>(
  level: Pick<Level, 'layers'>,
  type: T,
): PlacedLayer<Extract<Layer, { type: T }>>[] {
  return allLayers(level).filter(
    (placed): placed is PlacedLayer<Extract<Layer, { type: T }>> => placed.layer.type === type,
  )
}

/** Every object, bottom first. */
export function allObjects(level: Pick<Level, 'layers'>): LevelObject[] {
  // `flatMap` is many times slower on a crowded layer.
  return ([] as LevelObject[]).concat(...layersOfType(level, 'objects').map(({ layer }) => layer.objects))
}

export function findLayer(level: Level, id: number): PlacedLayer | undefined {
  return allLayers(level).find(({ layer }) => layer.id === id)
}

/** Edits one layer's immer draft. Cells are replaced whole, through `withCells`. */
export function updateLayer(level: Level, id: number, recipe: (layer: Draft<Layer>) => void): Level {
  const placed = findLayer(level, id)
  if (!placed) return level
  return produce(level, (draft) => {
    let siblings: readonly Layer[] = level.layers
    let drafts = draft.layers
    for (const group of placed.groups) {
      drafts = (drafts[siblings.indexOf(group)] as Draft<GroupLayer>).layers
      siblings = group.layers
    }
    recipe(drafts[siblings.indexOf(placed.layer)]!)
  })
}

export function withCells(level: Level, layerId: number, cells: CellGrid): Level {
  if ((findLayer(level, layerId)?.layer as TileLayer | undefined)?.cells === cells) return level
  return updateLayer(level, layerId, (layer) => {
    if (layer.type === 'tiles') layer.cells = castDraft(cells)
  })
}

/** Replaces each layer with what `change` makes of it, a group after its children. */
export function mapLayers(layers: readonly Layer[], change: (layer: Layer) => Layer): readonly Layer[] {
  return mapSame(layers, (layer) =>
    change(layer.type === 'group' ? withParts(layer, { layers: mapLayers(layer.layers, change) }) : layer),
  )
}

/** Replaces each object, on locked layers too, with what `change` makes of it. `null` removes it. */
export function mapObjects(level: Level, change: (object: LevelObject) => LevelObject | null): Level {
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'objects') return layer
    const objects = mapSame<LevelObject | null>(layer.objects, (object) => change(object!))
    return objects === layer.objects ? layer : { ...layer, objects: objects.filter((each) => each !== null) }
  })
  return withParts(level, { layers })
}
