import { CHUNK_SHIFT, forEachChangedChunk, type Band, type CellGrid, type Chunk } from '../level/cellGrid'
import { MOST_PACKED_WORDS, packChunk, unpackChunk } from './packChunk'

/** Packing this many takes a few milliseconds. */
const BATCH_CHUNKS = 512

interface PlacedChunk {
  readonly chunk: Chunk | null
  readonly place: number
}

let scratch: Uint32Array | undefined

export function differingChunks(before: CellGrid, after: CellGrid): PlacedChunk[] {
  const chunks: PlacedChunk[] = []
  forEachChangedChunk(before, after, (_, chunk, left, top) =>
    chunks.push({ chunk, place: ((top >> CHUNK_SHIFT) << 16) | (left >> CHUNK_SHIFT) }),
  )
  return chunks
}

/** The chunks that `after` doesn't share with `before`. */
export function packedBatches(before: CellGrid, after: CellGrid): Generator<Uint8Array, void> {
  return batchesOf(differingChunks(before, after))
}

/** The chunks of `original` that `after` has replaced, and `before` hadn't. */
export function originalBatches(
  original: CellGrid,
  before: CellGrid,
  after: CellGrid,
): Generator<Uint8Array, void> {
  const isNew = ({ chunk, place }: PlacedChunk): boolean =>
    before.bands[place >>> 16]?.[place & 0xffff] === chunk
  return batchesOf(differingChunks(after, original).filter(isNew))
}

/** A batch is a row of places, each with its packed chunk. */
function* batchesOf(chunks: readonly PlacedChunk[]): Generator<Uint8Array, void> {
  for (let first = 0; first < chunks.length; first += BATCH_CHUNKS) {
    scratch ??= new Uint32Array(BATCH_CHUNKS * (1 + MOST_PACKED_WORDS))
    let end = 0
    for (const { chunk, place } of chunks.slice(first, first + BATCH_CHUNKS)) {
      scratch[end] = place
      end = packChunk(chunk, scratch, end + 1)
    }
    yield new Uint8Array(scratch.slice(0, end).buffer)
  }
}

export function withBatch(grid: CellGrid, batch: Uint8Array): CellGrid {
  // Copied, since the bytes needn't begin on a word.
  const words = new Uint32Array(new Uint8Array(batch).buffer)
  const bands: Band[] = [...grid.bands]
  for (let at = 0; at < words.length;) {
    const [chunkX, chunkY] = [words[at]! & 0xffff, words[at]! >>> 16]
    const { chunk, end } = unpackChunk(words, at + 1)
    if (bands[chunkY] === grid.bands[chunkY]) bands[chunkY] = [...bands[chunkY]!]
    ;(bands[chunkY] as (Chunk | null)[])[chunkX] = chunk
    at = end
  }
  return Object.freeze({ ...grid, bands })
}
