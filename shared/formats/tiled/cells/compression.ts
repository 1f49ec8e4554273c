import type { Zstd } from '@hpcc-js/wasm-zstd'
import { joinBytes } from '../../../joinBytes'
import type { FormatHost } from '../../format'
import type { Compression } from './encoding'

const GZIP_FIRST_BYTE = 0x1f

async function loadZstd(): Promise<Zstd> {
  return (await import('@hpcc-js/wasm-zstd')).Zstd.load()
}

/** The caller must stop reading once it has more than the `expected` number of bytes. */
export async function* decompress(
  compression: Compression,
  bytes: Uint8Array,
  expected: number,
  host: FormatHost,
): AsyncGenerator<Uint8Array> {
  // Tiled takes either under both names.
  if (compression !== 'zstd')
    return yield* host.decompress(bytes[0] === GZIP_FIRST_BYTE ? 'gzip' : 'zlib', bytes)
  const zstd = await loadZstd()
  zstd.reset()
  const unpacked = zstd.decompressChunk(bytes, expected + 1)
  // The library reports a fault by giving nothing.
  if (unpacked.length === 0) throw new Error('zstd failed')
  yield unpacked
}

export async function* compress(
  compression: Compression,
  pieces: Iterable<Uint8Array>,
  host: FormatHost,
): AsyncGenerator<Uint8Array> {
  if (compression !== 'zstd') return yield* host.compress(compression, pieces)
  // In one go, so that the frame states its size, which many loaders rely on.
  yield (await loadZstd()).compress(joinBytes([...pieces]))
}
