import { CHUNK_AREA, CHUNK_SIZE } from '../../level/cellGrid'
import { roleReader } from '../../level/cellRoles'
import type { Level } from '../../level/level'
import { changedChunks } from '../../level/levelChanges'
import { bitsOfRoles, ROLE_BIT } from '../../level/role'
import { objectThings } from '../../level/things'

/** How many a level has of each. An object is one, however many cells it covers. */
export type Stock = Readonly<Record<(typeof COUNTED)[number], number>>

const COUNTED = ['coin', 'exit', 'start'] as const

function stockIn(level: Level, chunks: Iterable<{ readonly left: number; readonly top: number }>): Stock {
  const stock = { coin: 0, exit: 0, start: 0 }
  const reader = roleReader(level)
  const bits = new Uint32Array(CHUNK_AREA)
  const mask = bitsOfRoles(COUNTED)
  for (const { left, top } of chunks) {
    if (!reader.readChunk(left, top, bits)) continue
    for (let i = 0; i < CHUNK_AREA; i++)
      if (bits[i]! & mask) for (const role of COUNTED) if (bits[i]! & ROLE_BIT[role]) stock[role]++
  }
  for (const { role } of objectThings(level)) if (ROLE_BIT[role] & mask) stock[role as keyof Stock]++
  return stock
}

function* everyChunk({ width, height }: Level): Generator<{ left: number; top: number }> {
  for (let top = 0; top < height; top += CHUNK_SIZE)
    for (let left = 0; left < width; left += CHUNK_SIZE) yield { left, top }
}

const known = new WeakMap<Level, Stock>()

/** Given the level as it was before an edit, it counts only what changed. */
export function stockOf(level: Level, before?: Level): Stock {
  if (known.has(level)) return known.get(level)!
  const changes =
    before?.width === level.width && before.height === level.height && changedChunks(before, level)
  const chunks = changes && [
    ...new Map(changes.map((chunk) => [`${chunk.left} ${chunk.top}`, chunk])).values(),
  ]
  const stock = { ...stockIn(level, chunks || everyChunk(level)) }
  if (chunks) {
    const [whole, replaced] = [stockOf(before), stockIn(before, chunks)]
    for (const role of COUNTED) stock[role] += whole[role] - replaced[role]
  }
  known.set(level, stock)
  return stock
}
