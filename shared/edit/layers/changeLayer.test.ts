import { expect, test } from 'vitest'
import { levelFromRows } from '../../testing/levelFromRows'
import { changeLayer } from './changeLayer'

const level = levelFromRows(['#.'])

test('a setting that is already so makes no undo step', () => {
  expect(changeLayer(level, 1, { opacity: 1, role: undefined })).toBe(level)
})

test('a setting that is cleared leaves no trace', () => {
  const tinted = changeLayer(level, 1, { tint: '#ff0000' })
  expect(tinted.layers[0].tint).toBe('#ff0000')
  expect(changeLayer(tinted, 1, { tint: undefined })).toStrictEqual(level)
})
