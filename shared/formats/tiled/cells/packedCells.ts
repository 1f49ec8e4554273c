/**
 * No two builds of zlib need give the same bytes, so cells that haven't changed are saved as the very
 * bytes that were read. Those are found by a fingerprint of the gids, so they can't go stale.
 */
import { fromUint8Array } from 'js-base64'
import type { CellGrid } from '../../../level/cellGrid'
import type { TileLayer } from '../../../level/layer'
import { factsOf } from '../facts'

/** More than this would weigh on every copy of the level, and is only remembered for as long as the grid. */
const MOST_KEPT_BYTES = 200_000

export type PackedCells = ReadonlyMap<string, Uint8Array>

/** Whatever copies a grid to another thread takes this along. */
export const tooLargeToKeep = new WeakMap<CellGrid, PackedCells>()

/** Gives what the layer should keep. */
export function rememberPacked(cells: CellGrid, packed: PackedCells): Record<string, string> | undefined {
  const size = [...packed.values()].reduce((sum, bytes) => sum + bytes.length, 0)
  if (size > MOST_KEPT_BYTES) tooLargeToKeep.set(cells, packed)
  if (size > MOST_KEPT_BYTES || size === 0) return undefined
  return Object.fromEntries(
    Array.from(packed, ([fingerprint, bytes]) => [fingerprint, fromUint8Array(bytes)]),
  )
}

/** The base64 text that the layer was read with, if it had these gids. */
export function recallPacked(layer: TileLayer, fingerprint: () => string): string | undefined {
  const large = tooLargeToKeep.get(layer.cells)
  if (!large) return factsOf(layer).$cache?.[fingerprint()]
  const bytes = large.get(fingerprint())
  return bytes && fromUint8Array(bytes)
}
