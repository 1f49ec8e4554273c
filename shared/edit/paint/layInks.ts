import type { Job } from '../../job'
import { withoutFlips, type Cell } from '../../level/cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT } from '../../level/cellGrid'
import { autoSlotOf } from '../../level/createLevel'
import type { TileLayer } from '../../level/layer'
import { findLayer, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { GROUND_BITS, ROLE_BIT, THING_BITS, type Role } from '../../level/role'
import { roleOfTile, tilesetOf } from '../../level/tileRoles'
import { holdsValues } from '../../level/values'
import { chunkAt, FULL_CHUNK, visitChunks, type Mask } from '../cells/mask'
import type { PaintTarget } from '../layers/targetLayers'
import type { Ink } from './ink'
import type { LayerWriter, LevelWriter } from './LevelWriter'

export interface Destination {
  readonly target: PaintTarget
  /** Tiles go back to the layers that they were taken from, as they always do under Auto. */
  readonly allLayers?: boolean
  /** Unless false, terrain closes off where it is removed or painted over, and joins up where a block lands. */
  readonly closesTerrain?: boolean
  /** What runs off one side comes in at the other, even in a level that doesn't wrap. */
  readonly joinsSides?: boolean
  /** Tiles go on top of those in their cells, not in their place. */
  readonly stacks?: boolean
  /** A block that is moved or pasted lands as it is, even where its things won't work. */
  readonly isBlock?: boolean
}

interface Route {
  readonly into: LayerWriter
  readonly clears: LayerWriter | null
  /** For a thing: the layer to use at a cell where `into` has a tile that it should stand on. */
  readonly above?: (under: Cell) => LayerWriter
}

/** Whether a tile with this role would have it on the layer. */
function worksOn(level: Level, layerId: number, role: Role): boolean {
  const placed = findLayer(level, layerId)
  return placed?.layer.type === 'tiles' && placed.layer.values === undefined && (placed.role ?? role) === role
}

function homeLayer(level: Level, from: NonNullable<Ink['from']>): TileLayer | undefined {
  const layers = layersOfType(level, 'tiles')
    .map(({ layer }) => layer)
    .filter(({ rules, grid }) => !rules && !grid)
  return (
    layers.find(({ id, name }) => id === from.id && name === from.name) ??
    layers.findLast(({ auto }) => auto && auto === from.auto) ??
    layers.findLast(({ name }) => name === from.name)
  )
}

/** Finds where each tile of an ink goes. Layers are asked for only once needed, since they may refuse. */
function router(
  level: Level,
  writer: LevelWriter,
  { target, allLayers, isBlock }: Destination,
  ink: Ink,
): (cell: Cell) => Route {
  const home = ink.from && (target === 'auto' || allLayers) ? homeLayer(level, ink.from) : undefined
  const layerId = home?.id ?? target
  const routeFor = (painted: Cell): Route => {
    const tileset = tilesetOf(level, painted)
    if (tileset && holdsValues(tileset)) return { into: writer.valueLayer(tileset, layerId), clears: null }
    const role = roleOfTile(level, painted)
    const isThing = !isBlock && layerId !== 'auto' && (ROLE_BIT[role] & THING_BITS) !== 0
    if (isThing && !worksOn(level, layerId, role)) return { into: writer.autoLayer('things'), clears: null }
    const into = layerId === 'auto' ? writer.autoLayer(autoSlotOf(role)) : writer.artLayer(layerId)
    // A prop stands on top of a wall. A thing there could never be reached.
    const slot = target === 'auto' && role !== 'prop' ? into.layer.auto : undefined
    const clears = slot ? writer.clearedBy(slot) : null
    if (!isThing || findLayer(level, layerId)!.role) return { into, clears }
    const isGround = (cell: Cell): boolean => (ROLE_BIT[roleOfTile(level, cell)] & GROUND_BITS) !== 0
    return { into, clears, above: (under) => (isGround(under) ? writer.autoLayer('things') : into) }
  }
  const routes = new Map<Cell, Route>()
  return (cell) => {
    let route = routes.get(cell)
    if (!route) routes.set(cell, (route = routeFor(cell)))
    return route
  }
}

/** Empties a layer's cells under one chunk of a mask. */
export function clearChunk(
  { layer, cells }: LayerWriter,
  covered: Uint32Array,
  left: number,
  top: number,
): void {
  if (!chunkAt(layer.cells, left, top)) return
  const chunk = cells.ownChunk(left, top)
  if (covered === FULL_CHUNK) chunk.fill(0)
  else for (let i = 0; i < CHUNK_AREA; i++) if (covered[i]) chunk[i] = 0
}

/** Puts inks on the cells of a mask. Auto clears first, so that one plane of a stamp never removes another. */
export function layInks(
  level: Level,
  writer: LevelWriter,
  destination: Destination,
  inks: readonly Ink[],
  mask: Mask,
): Job<void> {
  const planes = inks.map((ink) => ({
    ink,
    routeOf: router(level, writer, destination, ink),
    tiles: new Uint32Array(CHUNK_AREA),
  }))
  const solid = !destination.stacks && inks.length === 1 && inks[0]!.solid ? inks[0]!.cellAt(0, 0) : 0
  return visitChunks(mask, (covered, left, top) => {
    if (solid && covered === FULL_CHUNK && !planes[0]!.routeOf(solid).above) {
      const { into, clears } = planes[0]!.routeOf(solid)
      if (clears) clearChunk(clears, covered, left, top)
      into.cells.ownChunk(left, top).fill(into.layer.values === undefined ? solid : withoutFlips(solid))
      return
    }
    for (const { ink, routeOf, tiles } of planes) {
      for (let i = 0; i < CHUNK_AREA; i++) {
        const x = left + (i & CHUNK_MASK)
        const y = top + (i >> CHUNK_SHIFT)
        tiles[i] = covered[i] ? ink.cellAt(x, y) : 0
        if (tiles[i]) routeOf(tiles[i]!).clears?.cells.set(x, y, 0)
      }
    }
    for (const { routeOf, tiles } of planes) {
      for (let i = 0; i < CHUNK_AREA; i++) {
        if (!tiles[i]) continue
        const x = left + (i & CHUNK_MASK)
        const y = top + (i >> CHUNK_SHIFT)
        const { into, above } = routeOf(tiles[i]!)
        const { layer, cells } = above ? above(into.cells.get(x, y)) : into
        // A value has no flips, however its stroke was mirrored.
        if (layer.values !== undefined) cells.set(x, y, withoutFlips(tiles[i]!))
        else cells.set(x, y, destination.stacks ? writer.stackOn(cells.get(x, y), tiles[i]!) : tiles[i]!)
      }
    }
  })
}
