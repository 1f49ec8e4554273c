import { materialOf } from '../../level/builtInTiles'
import type { ObjectLayer } from '../../level/layer'
import { layersOfType, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'

export interface FoundObject {
  readonly object: LevelObject
  readonly placed: PlacedLayer<ObjectLayer>
}

const cache = new WeakMap<Level['layers'], ReadonlyMap<number, FoundObject>>()

/** Every object, bottom first. */
export function objectsById(level: Pick<Level, 'layers'>): ReadonlyMap<number, FoundObject> {
  const cached = cache.get(level.layers)
  if (cached) return cached
  const found = new Map<number, FoundObject>()
  for (const placed of layersOfType(level, 'objects')) {
    for (const object of placed.layer.objects) found.set(object.id, { object, placed })
  }
  cache.set(level.layers, found)
  return found
}

/** Those of the ids that exist, bottom first. */
export function findObjects(level: Pick<Level, 'layers'>, ids: readonly number[]): FoundObject[] {
  if (ids.length === 0) return []
  const wanted = new Set(ids)
  return layersOfType(level, 'objects').flatMap((placed) =>
    placed.layer.objects.filter(({ id }) => wanted.has(id)).map((object) => ({ object, placed })),
  )
}

/** Such as "Gate #4". */
export function describeObject(object: LevelObject): string {
  const { id, name, className, shape } = object
  const material = shape === 'tile' ? materialOf(object.cell)?.name : undefined
  return `${name || className || material || shape[0]!.toUpperCase() + shape.slice(1)} #${id}`
}
