import { CHUNK_AREA, CHUNK_SHIFT, chunksAcross, indexInChunk } from '../level/cellGrid'
import { objectMarks, roleReader, type RoleMark } from '../level/cellRoles'
import type { Level } from '../level/level'
import { changedChunks } from '../level/levelChanges'
import { ROLE_BIT, stackRoles } from '../level/role'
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

function marksByChunk(level: Level, switchedFromAfar?: ReadonlySet<string>): Map<number, RoleMark[]> {
  const chunks = new Map<number, RoleMark[]>()
  for (const mark of objectMarks(level, switchedFromAfar)) {
    const number = chunkNumber(level, mark.x, mark.y)
    if (!chunks.get(number)?.push(mark)) chunks.set(number, [mark])
  }
  return chunks
}

/** `null` when a change to the layers or tilesets may have given any cell a new meaning. */
function paintedChunks(before: Level, after: Level): Set<number> | null {
  const changes = changedChunks(before, after)
  return changes && new Set(changes.map(({ left, top }) => chunkNumber(after, left, top)))
}

function chunkReader(level: Level, marks: ReadonlyMap<number, RoleMark[]>, shapes: LevelShapes) {
  const across = chunksAcross(level.width)
  const reader = roleReader(level)
  return (number: number): RoleChunk => {
    const left = (number % across) << CHUNK_SHIFT
    const top = Math.floor(number / across) << CHUNK_SHIFT
    const bits = new Uint32Array(CHUNK_AREA)
    reader.readChunk(left, top, bits)
    for (const { role, x, y } of marks.get(number) ?? [])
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
  const marks = marksByChunk(after, switchedFromAfar)
  const painted = before && paintedChunks(before, after)
  if (painted) {
    for (const number of shapes.chunksUnlike(new LevelShapes(before, switchedBefore))) painted.add(number)
    const oldMarks = marksByChunk(before, switchedBefore)
    for (const number of [...marks.keys(), ...oldMarks.keys()]) {
      if (JSON.stringify(marks.get(number)) !== JSON.stringify(oldMarks.get(number))) painted.add(number)
    }
  }
  const read = chunkReader(after, marks, shapes)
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
  const read = chunkReader(level, marksByChunk(level, switchedFromAfar), shapes)
  for (const number of shapes.chunks) yield read(number)
}

/** Gives the chunk that a cell lies in, reading each when it is first wanted. */
export function roleChunksOnDemand(level: Level): (x: number, y: number) => RoleChunk {
  const read = chunkReader(level, marksByChunk(level), new LevelShapes(level))
  const known: RoleChunk[] = []
  return (x, y) => (known[chunkNumber(level, x, y)] ??= read(chunkNumber(level, x, y)))
}
