import { CHUNK_AREA, CHUNK_SHIFT, chunksAcross, indexInChunk } from '../level/cellGrid'
import { objectCovers, roleReader, type Cover } from '../level/cellRoles'
import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import { changedChunks } from '../level/levelChanges'
import { ROLE_BIT, stackRoles } from '../level/role'
import { groupBy, sameJson } from '../plainValues'
import { LevelShapes, type ChunkPieces } from './shapes/levelShapes'

/** The role bits of the chunk whose first cell is (left, top). */
export interface RoleChunk {
  readonly left: number
  readonly top: number
  readonly bits: Uint32Array
  /** `null` where it is flat. */
  readonly heights: ArrayLike<number> | null
  readonly pieces: ChunkPieces | null
}

/** A copy, since a level's chunk may be part of a far larger buffer. Platform mode has no use for heights. */
function heightsOfChunk({ heights, mode }: Level, left: number, top: number): Uint8Array | null {
  const chunk = mode === 'walk' && heights.bands[top >> CHUNK_SHIFT]![left >> CHUNK_SHIFT]
  return chunk ? new Uint8Array(chunk) : null
}

const chunkNumber = (level: Level, x: number, y: number): number =>
  (y >> CHUNK_SHIFT) * chunksAcross(level.width) + (x >> CHUNK_SHIFT)

const splitCells = new WeakMap<readonly Point[], ReadonlyMap<number, readonly Point[]>>()

/** Each object is split once, so that a large one costs an edit nothing. */
function coversByChunk(level: Level, switchedFromAfar?: ReadonlySet<string>): Map<number, Cover[]> {
  const chunks = new Map<number, Cover[]>()
  for (const { role, cells: all } of objectCovers(level, switchedFromAfar)) {
    if (!splitCells.has(all))
      splitCells.set(
        all,
        groupBy(all, ({ x, y }) => chunkNumber(level, x, y)),
      )
    for (const [number, cells] of splitCells.get(all)!)
      if (!chunks.get(number)?.push({ role, cells })) chunks.set(number, [{ role, cells }])
  }
  return chunks
}

function coverAlike(these: readonly Cover[] = [], those: readonly Cover[] = []): boolean {
  const isAlike = (a: Cover, b: Cover): boolean =>
    a.role === b.role && (a.cells === b.cells || sameJson(a.cells, b.cells))
  return these.length === those.length && these.every((cover, i) => isAlike(cover, those[i]!))
}

/** `null` when a change to the layers or tilesets may have given any cell a new meaning. */
function paintedChunks(before: Level, after: Level): Set<number> | null {
  const changes = changedChunks(before, after)
  return changes && new Set(changes.map(({ left, top }) => chunkNumber(after, left, top)))
}

function chunkReader(level: Level, covers: ReadonlyMap<number, Cover[]>, shapes: LevelShapes) {
  const across = chunksAcross(level.width)
  const reader = roleReader(level)
  return (number: number): RoleChunk => {
    const left = (number % across) << CHUNK_SHIFT
    const top = Math.floor(number / across) << CHUNK_SHIFT
    const bits = new Uint32Array(CHUNK_AREA)
    reader.readChunk(left, top, bits)
    for (const { role, cells } of covers.get(number) ?? [])
      for (const { x, y } of cells)
        bits[indexInChunk(x, y)] = stackRoles(bits[indexInChunk(x, y)]!, ROLE_BIT[role])
    const pieces = shapes.refine(left, top, bits)
    return { left, top, bits, heights: heightsOfChunk(level, left, top), pieces }
  }
}

/** The chunks whose roles, shapes or heights may differ between two levels of one size; all of them without a `before`. */
export function* changedRoleChunks(
  before: Level | null,
  after: Level,
  switchedFromAfar?: ReadonlySet<string>,
  switchedBefore = switchedFromAfar,
): Generator<RoleChunk> {
  const shapes = new LevelShapes(after, switchedFromAfar)
  const covers = coversByChunk(after, switchedFromAfar)
  const painted = before && paintedChunks(before, after)
  if (painted) {
    for (const number of shapes.chunksUnlike(new LevelShapes(before, switchedBefore))) painted.add(number)
    const oldCovers = coversByChunk(before, switchedBefore)
    for (const number of [...covers.keys(), ...oldCovers.keys()]) {
      if (!coverAlike(covers.get(number), oldCovers.get(number))) painted.add(number)
    }
  }
  const read = chunkReader(after, covers, shapes)
  for (const number of painted ?? Array(chunksAcross(after.width) * chunksAcross(after.height)).keys())
    yield read(number)
}

/** The chunks in which the level's plain role bits don't tell all. */
export function* shapedRoleChunks(
  level: Level,
  switchedFromAfar?: ReadonlySet<string>,
): Generator<RoleChunk> {
  const shapes = new LevelShapes(level, switchedFromAfar)
  if (shapes.chunks.length === 0) return
  const read = chunkReader(level, coversByChunk(level, switchedFromAfar), shapes)
  for (const number of shapes.chunks) yield read(number)
}

/** Gives the chunk that a cell lies in, reading each when it is first wanted. */
export function roleChunksOnDemand(level: Level): (x: number, y: number) => RoleChunk {
  const read = chunkReader(level, coversByChunk(level), new LevelShapes(level))
  const known: RoleChunk[] = []
  return (x, y) => (known[chunkNumber(level, x, y)] ??= read(chunkNumber(level, x, y)))
}
