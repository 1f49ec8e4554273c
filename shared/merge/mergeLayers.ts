import { emptyGrid } from '../level/cellGrid'
import { gridsById } from '../level/gridsById'
import type { Layer } from '../level/layer'
import { allLayers, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { ConflictingCells, mapSides, type Conflict, type Sides } from './conflict'
import { BOTH_PAINTED, mergeCells } from './mergeCells'
import { mergeList, THEY_DELETED, WE_DELETED } from './mergeList'
import { mergeValue } from './mergeValue'
import { sameContent } from './sameContent'

/** A layer or object that names the layer it is in (0 for none), so that a move is a change like any other. */
type Placed<T> = T & { readonly parentLayer: number }

const layerSubject = ({ name }: Layer): string => `layer “${name}”`
const objectSubject = ({ id, name }: LevelObject): string => `object ${id}${name ? ` “${name}”` : ''}`

function layersById(level: Level): Map<number, Layer> {
  return new Map(allLayers(level).map(({ layer }) => [layer.id, layer]))
}

function flatLayers(level: Level): Placed<Layer>[] {
  const emptied = { tiles: { cells: null }, objects: { objects: [] }, group: { layers: [] }, image: {} }
  return allLayers(level).map(
    ({ layer, groups }) =>
      ({ ...layer, ...emptied[layer.type], parentLayer: groups.at(-1)?.id ?? 0 }) as Placed<Layer>,
  )
}

function flatObjects(level: Level): Placed<LevelObject>[] {
  return layersOfType(level, 'objects').flatMap(({ layer }) =>
    layer.objects.map((object) => ({ ...object, parentLayer: layer.id })),
  )
}

/** The ids of the layers that they deleted but we changed, with all the layers inside them. */
function contestedLayers(levels: Sides<Level>, conflicts: Conflict[]): Set<number> {
  const { base, ours, theirs } = mapSides(levels, layersById)
  const spared = new Set<number>()
  for (const [id, was] of base) {
    const remaining = ours.get(id) ?? theirs.get(id)
    if (!remaining || (ours.has(id) && theirs.has(id)) || sameContent(was, remaining)) continue
    if (!spared.has(id))
      conflicts.push({ subject: layerSubject(remaining), cause: ours.has(id) ? THEY_DELETED : WE_DELETED })
    if (ours.has(id))
      for (const { layer } of allLayers({ layers: [remaining] }))
        if (!theirs.has(layer.id)) spared.add(layer.id)
  }
  return spared
}

function byParent<T>(items: readonly Placed<T>[], parentOf: (item: Placed<T>) => number): Map<number, T[]> {
  const children = new Map<number, T[]>()
  for (const placed of items) {
    const { parentLayer: _, ...item } = placed
    const parent = parentOf(placed)
    if (!children.has(parent)) children.set(parent, [])
    children.get(parent)!.push(item as T)
  }
  return children
}

/** Where a layer's new group is gone, or the moves of both sides would make a loop, it stays where we have it. */
function soundParents(layers: readonly Placed<Layer>[], ours: readonly Placed<Layer>[]): Map<number, number> {
  const ourParents = new Map(ours.map(({ id, parentLayer }) => [id, parentLayer]))
  const parents = new Map(layers.map(({ id, parentLayer }) => [id, parentLayer]))
  const reachesTop = (id: number | undefined): boolean => {
    for (let steps = 0; id && steps <= layers.length; steps++) id = parents.get(id)
    return id === 0
  }
  for (const { id } of layers) if (ourParents.has(id) && !reachesTop(id)) parents.set(id, ourParents.get(id)!)
  for (const { id } of layers) if (ourParents.has(id) && !reachesTop(id)) parents.set(id, 0)
  return parents
}

/** The three levels must have one size, and ids that mean the same in each. */
export function mergeLayers(levels: Sides<Level>, conflicts: Conflict[]): Layer[] {
  const spared = contestedLayers(levels, conflicts)
  const mergeFlat = <T extends { id: number }>(
    lists: Sides<readonly T[]>,
    subject: string,
    subjectOf: (item: T) => string,
  ): T[] => {
    const merge = (base: T | undefined, ours: T, theirs: T): T =>
      mergeValue({ base, ours, theirs }, subjectOf(ours), conflicts)!
    const found: Conflict[] = []
    const merged = mergeList(lists, subject, { keyOf: ({ id }) => id, subjectOf, merge }, found)
    conflicts.push(...found.filter((conflict) => !conflicts.some((known) => sameContent(known, conflict))))
    return merged
  }
  // Left out of the base, what is spared looks newly added by us, and so stays whole.
  const layerLists = mapSides(levels, flatLayers)
  const layers = mergeFlat(
    { ...layerLists, base: layerLists.base.filter(({ id }) => !spared.has(id)) },
    'the layers',
    layerSubject,
  )
  const objectLists = mapSides(levels, flatObjects)
  const theirObjects = new Set(objectLists.theirs.map(({ id }) => id))
  const ourHomes = new Map(objectLists.ours.map(({ id, parentLayer }) => [id, parentLayer]))
  const baseObjects = objectLists.base.filter(
    ({ id }) => theirObjects.has(id) || !spared.has(ourHomes.get(id) ?? 0),
  )
  const objects = mergeFlat({ ...objectLists, base: baseObjects }, 'the objects', objectSubject)

  const parents = soundParents(layers, layerLists.ours)
  const layersIn = byParent<Layer>(layers, ({ id }) => parents.get(id)!)
  const objectsIn = byParent<LevelObject>(objects, ({ id, parentLayer }) =>
    parents.has(parentLayer) ? parentLayer : (ourHomes.get(id) ?? 0),
  )
  const grids = mapSides(levels, gridsById)
  const fill = (layer: Layer): Layer => {
    if (layer.type === 'group') return { ...layer, layers: (layersIn.get(layer.id) ?? []).map(fill) }
    if (layer.type === 'objects') return { ...layer, objects: objectsIn.get(layer.id) ?? [] }
    if (layer.type !== 'tiles') return layer
    const { base = emptyGrid(levels.ours), ours, theirs } = mapSides(grids, (byId) => byId.get(layer.id))
    if (!ours || !theirs) return { ...layer, cells: (ours ?? theirs)! }
    const clashes = new ConflictingCells()
    const cells = mergeCells({ base, ours, theirs }, clashes)
    conflicts.push(...clashes.asConflicts(layerSubject(layer), BOTH_PAINTED))
    return { ...layer, cells }
  }
  return (layersIn.get(0) ?? []).map(fill)
}
