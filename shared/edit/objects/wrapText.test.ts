import { expect, test } from 'vitest'
import { wrapText } from './wrapText'

test('text breaks at line ends and spaces, but never inside a word', () => {
  const lines = wrapText('a bb ccc\r\n\nlongword', 5, (text) => text.length)
  expect(lines.map(({ text }) => text)).toEqual(['a bb', 'ccc', '', 'longword'])
  expect(lines.map(({ wrapped }) => wrapped)).toEqual([true, false, false, false])
})
