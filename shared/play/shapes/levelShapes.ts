import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  chunksAcross,
  forEachChunk,
  indexInChunk,
  type Chunk,
} from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { remembered } from '../../level/remembered'
import { bitsOfRoles, ROLE_BIT, WALL_LEDGE_BITS, type Role } from '../../level/role'
import { objectThings, switchedIds, type Thing } from '../../level/things'
import { roleBitReader } from '../../level/tileRoles'
import { outlinesOfObject, outlinesOfTile, type Polygon } from './outlines'
import { forEachPiece, type Piece } from './pieces'

/** In platform mode, a cell that has pieces has this role bit in place of theirs. */
export const SHAPED = ROLE_BIT.slopeUp

const SLOPE_BITS = ROLE_BIT.slopeUp | ROLE_BIT.slopeDown
const SHAPE_BITS = SLOPE_BITS | bitsOfRoles(['wall', 'oneWay', 'hazard'])

/** What one tile or object puts in a cell: a role that fills it, a piece, or nothing at all. */
interface Part {
  readonly at: number
  readonly fills: number
  readonly piece: Piece | null
}

/** By the number of the chunk that they lie in. */
type Parts = Map<number, Part[]>

function addPart(parts: Parts, level: Level, x: number, y: number, fills: number, piece: Piece | null): void {
  const number = (y >> CHUNK_SHIFT) * chunksAcross(level.width) + (x >> CHUNK_SHIFT)
  const part = { at: indexInChunk(x, y), fills, piece }
  if (!parts.get(number)?.push(part)) parts.set(number, [part])
}

/** `cells` are those that it would fill if it had no polygons. */
function addShape(
  parts: Parts,
  level: Level,
  roleBit: number,
  polygons: readonly Polygon[],
  cells: readonly Point[],
): void {
  const role = roleBit & SLOPE_BITS ? ROLE_BIT.wall : roleBit
  for (const { x, y } of cells) addPart(parts, level, x, y, polygons.length > 0 ? 0 : role, null)
  for (const polygon of polygons)
    forEachPiece(level, polygon, role, (x, y, piece) => addPart(parts, level, x, y, piece ? 0 : role, piece))
}

/** Calls `visit` with the tiles of a chunk that are solid or harmful, and their outlines. */
function tileScanner(level: Level, layerRole: Role | undefined) {
  const bitOf = roleBitReader(level)
  const outlines = new Map<number, readonly Polygon[]>()
  return (chunk: Chunk, visit: (at: number, roleBit: number, polygons: readonly Polygon[]) => void): void => {
    for (let at = 0; at < CHUNK_AREA; at++) {
      const cell = chunk[at]!
      const roleBit = cell && (layerRole ? ROLE_BIT[layerRole] : bitOf(cell)) & SHAPE_BITS
      if (!roleBit) continue
      let polygons = outlines.get(cell)
      if (!polygons) outlines.set(cell, (polygons = outlinesOfTile(level, cell, roleBit)))
      visit(at, roleBit, polygons)
    }
  }
}

const ofChunk = remembered<Chunk, Parts>()
const ofThing = remembered<Thing, Parts>()

function* partsOfTiles(level: Level): Generator<Parts> {
  const { width, height, wrap, tileWidth, tileHeight, layout, tilesets } = level
  for (const { layer, role } of layersOfType(level, 'tiles')) {
    const scan = tileScanner(level, role)
    const inputs = [width, height, wrap, tileWidth, tileHeight, layout, tilesets, role]
    const found: Parts[] = []
    forEachChunk(cellsOnLevelGrid(level, layer), (chunk, left, top) => {
      const parts = ofChunk(chunk, [...inputs, left, top], () => {
        const made: Parts = new Map()
        scan(chunk, (at, roleBit, polygons) => {
          if (polygons.length === 0) return
          const cell = { x: left + (at & CHUNK_MASK), y: top + (at >> CHUNK_SHIFT) }
          const placed = polygons.map((polygon) =>
            polygon.map(({ x, y }) => ({ x: x + cell.x, y: y + cell.y })),
          )
          addShape(made, level, roleBit, placed, [cell])
        })
        return made
      })
      if (parts.size > 0) found.push(parts)
    })
    yield* found
  }
}

function* partsOfObjects(level: Level, switchedFromAfar: Iterable<string>): Generator<Parts> {
  const things = objectThings(level)
  const switched = new Set([...switchedIds(things), ...switchedFromAfar])
  let objects: Map<number, LevelObject> | undefined
  for (const thing of things) {
    const { id, role, objectId, cells } = thing
    if (!(ROLE_BIT[role] & SHAPE_BITS) || (role === 'wall' && switched.has(id))) continue
    // A thing is made afresh whenever anything that its shape depends on changes.
    yield ofThing(thing, [], () => {
      objects ??= new Map(
        layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects.map((each) => [each.id, each])),
      )
      const made: Parts = new Map()
      addShape(made, level, ROLE_BIT[role], outlinesOfObject(level, objects.get(objectId!)!, role), cells)
      return made
    })
  }
}

/** The pieces in a chunk's cells, by their index in the chunk. */
export type ChunkPieces = ReadonlyMap<number, readonly Piece[]>

/** Where a platform level's slopes, collision shapes and objects fill only part of a cell. */
export class LevelShapes {
  readonly #level: Level
  readonly #chunks = new Map<number, (readonly Part[])[]>()

  /** Walls that a switch works are gates, which fill their cells. */
  constructor(level: Level, switchedFromAfar: Iterable<string> = []) {
    this.#level = level
    if (level.mode !== 'platform') return
    for (const parts of [...partsOfTiles(level), ...partsOfObjects(level, switchedFromAfar)]) {
      for (const [number, list] of parts)
        if (!this.#chunks.get(number)?.push(list)) this.#chunks.set(number, [list])
    }
  }

  /** The numbers of the chunks that have any. */
  get chunks(): number[] {
    return [...this.#chunks.keys()]
  }

  chunksUnlike(other: LevelShapes): number[] {
    return [...this.chunks, ...other.chunks].filter((number) => {
      const [ours = [], theirs = []] = [this.#chunks.get(number), other.#chunks.get(number)]
      return ours.length !== theirs.length || ours.some((list, i) => list !== theirs[i])
    })
  }

  /** Corrects a chunk's role bits, which have every shape fill its cells, and gives the pieces. */
  refine(left: number, top: number, bits: Uint32Array): ChunkPieces | null {
    const level = this.#level
    const [across, down] = [left >> CHUNK_SHIFT, top >> CHUNK_SHIFT]
    const lists = this.#chunks.get(down * chunksAcross(level.width) + across)
    if (!lists) return null
    for (let at = 0; at < CHUNK_AREA; at++)
      bits[at] = (bits[at]! & ~SHAPE_BITS) | (bits[at]! & WALL_LEDGE_BITS ? ROLE_BIT.wall : 0)
    for (const { layer, role } of layersOfType(level, 'tiles')) {
      const chunk = cellsOnLevelGrid(level, layer).bands[down]?.[across]
      if (chunk)
        tileScanner(level, role)(
          chunk,
          (at, roleBit, polygons) => (bits[at]! |= polygons.length > 0 ? 0 : roleBit),
        )
    }
    const parts = lists.flat()
    for (const { at, fills } of parts) bits[at]! |= fills
    const pieces = new Map<number, Piece[]>()
    for (const { at, piece } of parts) {
      if (!piece || (bits[at]! & ROLE_BIT.wall && piece.role !== ROLE_BIT.hazard)) continue
      if (!pieces.get(at)?.push(piece)) pieces.set(at, [piece])
      bits[at]! |= SHAPED
    }
    return pieces
  }
}
