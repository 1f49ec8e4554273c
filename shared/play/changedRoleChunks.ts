import { CHUNK_AREA, CHUNK_SHIFT, chunksAcross, indexInChunk } from '../level/cellGrid'
import { objectMarks, roleReader, stackRoles, type RoleMark } from '../level/cellRoles'
import type { Level } from '../level/level'
import { changedChunks } from '../level/levelChanges'
import { ROLE_BIT } from '../level/role'
import { heightsOfChunk, type RoleChunk } from './RoleMap'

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

/** The chunks whose roles or heights may differ between two levels of one size; all of them without a `before`. */
export function* changedRoleChunks(
  before: Level | null,
  after: Level,
  switchedFromAfar?: ReadonlySet<string>,
  switchedBefore = switchedFromAfar,
): Generator<RoleChunk> {
  const across = chunksAcross(after.width)
  const marks = marksByChunk(after, switchedFromAfar)
  const painted = before && paintedChunks(before, after)
  if (painted) {
    const oldMarks = marksByChunk(before, switchedBefore)
    for (const number of [...marks.keys(), ...oldMarks.keys()]) {
      if (JSON.stringify(marks.get(number)) !== JSON.stringify(oldMarks.get(number))) painted.add(number)
    }
  }
  const reader = roleReader(after)
  for (const number of painted ?? Array(across * chunksAcross(after.height)).keys()) {
    const left = (number % across) << CHUNK_SHIFT
    const top = Math.floor(number / across) << CHUNK_SHIFT
    const bits = new Uint32Array(CHUNK_AREA)
    reader.readChunk(left, top, bits)
    for (const { role, x, y } of marks.get(number) ?? [])
      bits[indexInChunk(x, y)] = stackRoles(bits[indexInChunk(x, y)]!, ROLE_BIT[role])
    yield { left, top, bits, heights: heightsOfChunk(after, left, top) }
  }
}
