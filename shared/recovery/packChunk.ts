/** A packed chunk is a row of words: how many different cells it has, those cells, and each place's number among them. */
import { CHUNK_AREA, type Chunk } from '../level/cellGrid'

export const MOST_PACKED_WORDS = 1 + CHUNK_AREA + CHUNK_AREA / 2

const TABLE_BITS = 11
const TABLE_MASK = (1 << TABLE_BITS) - 1
/** Spreads cells that differ only in their low bits over the whole table. */
const HASH_FACTOR = 0x9e3779b1

// A Map would take several times as long over the 50 million cells of a huge level.
const table = new Uint16Array(1 << TABLE_BITS)
const numbers = new Uint16Array(CHUNK_AREA)

/** Always a power of two, so that no number lies across two words. */
const bitsFor = (kinds: number): number => [0, 1, 2, 4, 8].find((bits) => kinds <= 1 << bits) ?? 16

/** Writes at `at` and gives the end. An empty chunk is the single word 0. */
export function packChunk(chunk: Chunk | null, words: Uint32Array, at: number): number {
  let kinds = 0
  if (chunk) table.fill(0)
  for (let i = 0; chunk && i < CHUNK_AREA; i++) {
    const cell = chunk[i]!
    let slot = Math.imul(cell, HASH_FACTOR) >>> (32 - TABLE_BITS)
    while (table[slot] !== 0 && words[at + table[slot]!] !== cell) slot = (slot + 1) & TABLE_MASK
    if (table[slot] === 0) words[at + (table[slot] = ++kinds)] = cell
    numbers[i] = table[slot]! - 1
  }
  words[at] = kinds
  let end = at + 1 + kinds
  const bits = bitsFor(kinds)
  for (let i = 0; bits > 0 && i < CHUNK_AREA;) {
    let word = 0
    for (let shift = 0; shift < 32; shift += bits) word |= numbers[i++]! << shift
    words[end++] = word
  }
  return end
}

export function unpackChunk(words: Uint32Array, at: number): { chunk: Chunk | null; end: number } {
  const kinds = words[at]!
  const bits = bitsFor(kinds)
  const start = at + 1 + kinds
  const chunk = kinds === 0 ? null : new Uint32Array(CHUNK_AREA)
  const mask = (1 << bits) - 1
  for (let i = 0, bit = 0; chunk && i < CHUNK_AREA; i++, bit += bits) {
    chunk[i] = words[at + 1 + (bits && (words[start + (bit >> 5)]! >>> (bit & 31)) & mask)]!
  }
  return { chunk, end: start + (bits * CHUNK_AREA) / 32 }
}
