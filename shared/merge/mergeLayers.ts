import { objectsById } from '../edit/objects/findObjects'
import { emptyGrid } from '../level/cellGrid'
import type { Layer } from '../level/layer'
import { allLayers, allObjects, findLayer, layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import type { LevelObject } from '../level/levelObject'
import { objectCentre } from '../level/objectPosition'
import { levelGrid, regridded } from '../level/ownGrid'
import { cellAtPixel } from '../level/stagger'
import { groupBy } from '../plainValues'
import { mapSides, otherSide, SIDES, type Side, type Sides, type Site } from './conflict'
import { layerSubject, objectSubject, valueInWords } from './inWords'
import { newLinks } from './links'
import type { Guesses } from './matchIds'
import { mergeCells } from './mergeCells'
import { deletionConflict, mergeItem } from './mergeList'
import { mergeOrder } from './mergeOrder'
import { mergeValue } from './mergeValue'
import type { Referee } from './Referee'
import { sameContent } from './sameContent'

/** A layer or object that names the layer it is in (0 for none), so that a move is a change like any other. */
type Placed<T> = T & { readonly parentLayer: number }
type ById<T> = Sides<Map<number, Placed<T>>>

export type Unsure = Readonly<Record<'layers' | 'objects', Readonly<Record<Side, Guesses>>>>

const UNSURE = "both sides changed it, and without ids Belfry can't be sure that it is the same one"

function flatLayers(level: Level): Map<number, Placed<Layer>> {
  const emptied = { tiles: { cells: null }, objects: { objects: [] }, group: { layers: [] }, image: {} }
  return new Map(
    allLayers(level).map(({ layer, groups }) => [
      layer.id,
      { ...layer, ...emptied[layer.type], parentLayer: groups.at(-1)?.id ?? 0 } as Placed<Layer>,
    ]),
  )
}

function flatObjects(level: Level): Map<number, Placed<LevelObject>> {
  return new Map(
    [...objectsById(level)].map(([id, { object, placed }]) => [
      id,
      { ...object, parentLayer: placed.layer.id },
    ]),
  )
}

function idsByParent(items: Iterable<Placed<{ id: number }>>): Map<number, number[]> {
  const groups = groupBy(items, ({ parentLayer }) => parentLayer)
  return new Map([...groups].map(([parent, held]) => [parent, held.map(({ id }) => id)]))
}

/** Makes the side that kept an item win or lose outright: it then looks newly added, or was never there. */
function settleDeletion<T>(items: ById<T>, id: number, keeper: Side, winner: Side): void {
  if (items[otherSide(keeper)].has(id)) return
  if (winner !== keeper) items[keeper].delete(id)
  items.base.delete(id)
}

/** The guesses that matter: the other side changed that item, linked to it, or deleted one that it might be. */
function contestedGuesses(
  items: Sides<ReadonlyMap<number, unknown>>,
  guesses: Readonly<Record<Side, Guesses>>,
  hasLinked: (side: Side, id: number) => boolean,
): Set<number> {
  const contested = new Set<number>()
  for (const side of SIDES) {
    const other = otherSide(side)
    for (const [id, candidates] of guesses[side]) {
      const sides = mapSides(items, (byId) => byId.get(id))
      if (!sides.ours || !sides.theirs || sameContent(sides.ours, sides.theirs)) continue
      const isChanged = !sameContent(sides.base, sides[other]) || hasLinked(other, id)
      if (isChanged || candidates.some((each) => !items[other].has(each))) contested.add(id)
    }
  }
  return contested
}

/** Merges the layers and objects as flat lists, and then builds the tree again. */
class LayerMerge {
  readonly #layers: ById<Layer>
  readonly #objects: ById<LevelObject>
  /** Each layer with all that it holds. */
  readonly #whole: Sides<ReadonlyMap<number, Layer>>
  /** The objects that each side made a link to. */
  readonly #linked: Sides<ReadonlySet<number>>
  /** For a layer that is taken whole from one side. */
  readonly #owners = new Map<number, Side>()

  constructor(
    private readonly levels: Sides<Level>,
    private readonly referee: Referee,
  ) {
    this.#layers = mapSides(levels, flatLayers)
    this.#objects = mapSides(levels, flatObjects)
    this.#linked = mapSides(
      levels,
      (level) => new Set(newLinks(levels.base, level).map(({ target }) => target)),
    )
    this.#whole = mapSides(levels, (level) => new Map(allLayers(level).map(({ layer }) => [layer.id, layer])))
  }

  #siteOf(object: LevelObject): Site {
    const { ours } = this.levels
    return { objectId: object.id, at: cellAtPixel(ours, objectCentre(ours, object)) }
  }

  /** Rules on what the other side deleted, where `keeper` changed it or linked to it. */
  settleDeletions(keeper: Side): void {
    const deleter = otherSide(keeper)
    const linked = this.#linked[keeper]
    const isMissed = (id: number): boolean => linked.has(id) && !this.#objects[deleter].has(id)
    for (const [id, was] of this.#whole.base) {
      const kept = this.#whole[keeper].get(id)
      if (!kept || this.#whole[deleter].has(id) || !this.#layers.base.has(id)) continue
      const held = { layers: [kept] }
      const objects = allObjects(held)
      const isChanged =
        !sameContent(was, kept) ||
        this.#layers.base.get(id)!.parentLayer !== this.#layers[keeper].get(id)?.parentLayer
      if (!isChanged && !objects.some((object) => isMissed(object.id))) continue
      const conflict = deletionConflict(
        layerSubject(kept),
        keeper,
        isChanged ? undefined : 'linked to an object in it',
      )
      const winner = this.referee.within({ layerId: id }).rule(conflict)
      for (const { layer } of allLayers(held)) settleDeletion(this.#layers, layer.id, keeper, winner)
      for (const object of objects) settleDeletion(this.#objects, object.id, keeper, winner)
    }
    for (const id of linked) {
      const kept = this.#objects[keeper].get(id)
      if (!kept || !isMissed(id) || !this.#objects.base.has(id)) continue
      const conflict = deletionConflict(objectSubject(kept), keeper, 'linked to it')
      settleDeletion(this.#objects, id, keeper, this.referee.within(this.#siteOf(kept)).rule(conflict))
    }
  }

  /** Two sides' changes aren't mixed in what may be two different things. */
  settleGuesses({ layers, objects }: Unsure): void {
    for (const id of contestedGuesses(this.#whole, layers, () => false)) {
      const sides = mapSides(this.#whole, (byId) => byId.get(id)!)
      const { ours, theirs } = sides
      const conflict = {
        subject: layerSubject(ours),
        cause: UNSURE,
        ours: layerSubject(ours),
        theirs: layerSubject(theirs),
      }
      const winner = this.referee.within({ layerId: id }).rule(conflict)
      this.#owners.set(id, winner)
      this.#layers[otherSide(winner)].set(id, this.#layers[winner].get(id)!)
    }
    for (const id of contestedGuesses(this.#objects, objects, (side, target) =>
      this.#linked[side].has(target),
    )) {
      const sides = mapSides(this.#objects, (byId) => byId.get(id)!)
      const [ours, theirs] = [sides.ours, sides.theirs].map(({ x, y, shape, name, properties }) =>
        valueInWords({ [shape]: name || undefined, at: { x, y }, properties }),
      )
      const conflict = { subject: objectSubject(sides.ours), cause: UNSURE, ours, theirs }
      const winner = this.referee.within(this.#siteOf(sides.ours)).rule(conflict)
      this.#objects[otherSide(winner)].set(id, sides[winner])
    }
  }

  #mergeItems<T>(
    items: ById<T>,
    subjectOf: (item: T) => string,
    siteOf: (item: T) => Site,
  ): Map<number, Placed<T>> {
    const merged = new Map<number, Placed<T>>()
    for (const id of new Set([...items.ours.keys(), ...items.theirs.keys()])) {
      const item = mergeItem<Placed<T>>(
        mapSides(items, (byId) => byId.get(id)),
        {
          subjectOf,
          refereeOf: (each) => this.referee.within(siteOf(each)),
          merge: (base, ours, theirs, referee) =>
            mergeValue({ base, ours, theirs }, subjectOf(ours), referee)!,
        },
      )
      if (item) merged.set(id, item)
    }
    return merged
  }

  /** Where a layer's new group is gone, or the moves of both sides would make a loop, one side's groups hold. */
  #mendParents(layers: Map<number, Placed<Layer>>): void {
    const isRooted = (id: number | undefined): boolean => {
      for (let steps = 0; id && steps <= layers.size; steps++) id = layers.get(id)?.parentLayer
      return id === 0
    }
    const lost = [...layers.values()].filter(({ id }) => !isRooted(id))
    if (lost.length === 0) return
    const homesOn = (side: Side): string =>
      lost
        .map(
          ({ id, name }) =>
            `${name} in ${layers.get(this.#layers[side].get(id)?.parentLayer ?? 0)?.name ?? 'no group'}`,
        )
        .join(', ')
    const winner = this.referee.within({ layerId: lost[0]!.id }).rule({
      subject: 'the groups',
      cause: "both sides moved layers in ways that don't fit together",
      ours: homesOn('ours'),
      theirs: homesOn('theirs'),
    })
    for (const layer of lost)
      layers.set(layer.id, {
        ...layer,
        parentLayer: this.#layers[winner].get(layer.id)?.parentLayer ?? layer.parentLayer,
      })
    for (const layer of lost) if (!isRooted(layer.id)) layers.set(layer.id, { ...layer, parentLayer: 0 })
  }

  /** Gives a function that lists what a layer holds, in order. */
  #childrenOf<T extends Layer | LevelObject>(
    items: ById<T>,
    merged: ReadonlyMap<number, Placed<T>>,
    noun: 'layers' | 'objects',
  ): (parent?: Layer) => T[] {
    const sides = mapSides(items, (byId) => idsByParent(byId.values()))
    const children = idsByParent(merged.values())
    const nameOf = (id: number): string => merged.get(id)?.name || `#${id}`
    return (parent) => {
      const parentId = parent?.id ?? 0
      const ids = new Set(children.get(parentId))
      const lists = mapSides(sides, (byParent) => (byParent.get(parentId) ?? []).filter((id) => ids.has(id)))
      const subject = `the ${noun}${parent ? ` in “${parent.name}”` : ''}`
      const referee = this.referee.within({ layerId: parent?.id ?? lists.ours[0] })
      const order = mergeOrder(lists, { subject, nameOf, isStack: noun === 'layers' }, referee)
      return [...new Set([...order, ...ids])].map((id) => {
        const { parentLayer: _, ...item } = merged.get(id)!
        return item as unknown as T
      })
    }
  }

  finish(): Layer[] {
    const layers = this.#mergeItems(this.#layers, layerSubject, ({ id }) => ({ layerId: id }))
    const objects = this.#mergeItems(this.#objects, objectSubject, (object) => this.#siteOf(object))
    this.#mendParents(layers)
    for (const [id, object] of objects) {
      if (layers.has(object.parentLayer)) continue
      const homes = [this.#objects.ours, this.#objects.theirs].map((side) => side.get(id)?.parentLayer ?? 0)
      objects.set(id, {
        ...object,
        parentLayer:
          homes.find((home) => layers.has(home)) ??
          layersOfType({ layers: [...layers.values()] }, 'objects')[0]?.layer.id ??
          -1,
      })
    }
    const layersIn = this.#childrenOf(this.#layers, layers, 'layers')
    const objectsIn = this.#childrenOf(this.#objects, objects, 'objects')
    const fill = (layer: Layer): Layer => {
      if (layer.type === 'group') return { ...layer, layers: layersIn(layer).map(fill) }
      if (layer.type === 'objects') return { ...layer, objects: objectsIn(layer) }
      if (layer.type !== 'tiles') return layer
      const grid = layer.grid ?? levelGrid(this.levels.ours)
      const {
        base = emptyGrid(grid),
        ours,
        theirs,
      } = mapSides(this.levels, (level) => {
        const own = findLayer(level, layer.id)?.layer
        return own?.type === 'tiles' ? regridded(own.cells, own.grid ?? levelGrid(level), grid) : undefined
      })
      const owner = this.#owners.get(layer.id)
      if (!ours || !theirs || owner)
        return { ...layer, cells: (owner === 'theirs' ? theirs : (ours ?? theirs))! }
      const cells = this.referee
        .within({ layerId: layer.id })
        .ruleCells(layerSubject(layer), (rule) => mergeCells({ base, ours, theirs }, rule))
      return { ...layer, cells }
    }
    return layersIn().map(fill)
  }
}

/** The three levels must have one size, and ids that mean the same in each. */
export function mergeLayers(levels: Sides<Level>, unsure: Unsure, referee: Referee): Layer[] {
  const merge = new LayerMerge(levels, referee)
  merge.settleGuesses(unsure)
  merge.settleDeletions('ours')
  merge.settleDeletions('theirs')
  return merge.finish()
}
