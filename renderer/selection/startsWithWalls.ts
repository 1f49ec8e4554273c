import type { Mask } from '../../shared/edit/cells/mask'
import { CHUNK_AREA, forEachChunk } from '../../shared/level/cellGrid'
import { roleReader } from '../../shared/level/cellRoles'
import type { Level } from '../../shared/level/level'
import { ROLE_BIT } from '../../shared/level/role'

const MAX_CHUNKS = 16

/** Whether a mask holds nothing but walls, judging a large one by its first chunks. */
export function startsWithWalls(level: Level, mask: Mask): boolean {
  const reader = roleReader(level)
  const roles = new Uint16Array(CHUNK_AREA)
  let count = 0
  let allWalls = true
  forEachChunk(mask, (chunk, left, top) => {
    if (!allWalls || ++count > MAX_CHUNKS) return
    reader.readChunk(left, top, roles)
    allWalls = chunk.every((selected, i) => !selected || roles[i]! & ROLE_BIT.wall)
  })
  return allWalls
}
