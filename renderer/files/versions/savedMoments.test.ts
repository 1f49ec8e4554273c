import { expect, test } from 'vitest'
import { savedMoments } from './savedMoments'

const at = (...times) => times.map((savedAt) => ({ id: String(savedAt), savedAt, size: 1 }))

test('files as they were found are one moment, and each save another, even of a tileset alone', () => {
  const moments = savedMoments(at(30, 2), new Map([['t.tsx', at(30, 20, 5)]]))
  expect(moments.map(({ savedAt, level, tilesets }) => [savedAt, level.id, tilesets])).toEqual([
    [30, '30', ['t.tsx']],
    [20, '2', ['t.tsx']],
    [2, '2', []],
  ])
})
