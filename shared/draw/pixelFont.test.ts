import { expect, test } from 'vitest'
import { glyphRows } from './pixelFont'

test('each printable ASCII character has a 5 × 7 glyph of its own', () => {
  const glyphs = Array.from({ length: 95 }, (_, i) => glyphRows(String.fromCharCode(32 + i)))
  expect(glyphs.filter((rows) => rows.length !== 7 || !rows.every((row) => row >= 0 && row < 32))).toEqual([])
  expect(new Set(glyphs.map(String)).size).toBe(95)
})

test('bit 4 is the leftmost pixel', () => {
  expect(glyphRows('L')).toEqual([16, 16, 16, 16, 16, 16, 31])
})

test.each(['', '\n', '\x7f', 'é', '🔔'])('%j has no glyph', (char) => {
  expect(glyphRows(char)).toBeUndefined()
})
