import { expect, test } from 'vitest'
import { CHUNK_AREA } from '../level/cellGrid'
import { MOST_PACKED_WORDS, packChunk, unpackChunk } from './packChunk'

test.each([
  [1, 2],
  [2, 35],
  [3, 68],
  [16, 145],
  [17, 274],
  [256, 513],
  [257, 770],
  [1024, MOST_PACKED_WORDS],
])('a chunk of %i different cells takes %i words, and comes back', (kinds, size) => {
  const chunk = Uint32Array.from({ length: CHUNK_AREA }, (_, i) => ((i * 7) % kinds) * 0xfff10001)
  const words = new Uint32Array(3 + MOST_PACKED_WORDS).fill(0xfff10001)
  expect(packChunk(chunk, words, 3)).toBe(3 + size)
  expect(unpackChunk(words, 3)).toEqual({ chunk, end: 3 + size })
})

test('an empty chunk takes one word', () => {
  const words = Uint32Array.of(9)
  expect(packChunk(null, words, 0)).toBe(1)
  expect(unpackChunk(words, 0)).toEqual({ chunk: null, end: 1 })
})
