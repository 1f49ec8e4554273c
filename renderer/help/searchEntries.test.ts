import { expect, test } from 'vitest'
import { searchEntries } from './searchEntries'

const ENTRIES = [
  { title: 'Save as…', group: 'File' },
  { title: 'Restore a saved version…', group: 'File' },
  { title: 'Save', group: 'File' },
  { title: 'New tile layer', group: 'Layer' },
]
const titlesFor = (search) => searchEntries(ENTRIES, search).map(({ title }) => title)

test('the exact title comes first, then titles that start with the search', () => {
  expect(titlesFor('SAVE ')).toEqual(['Save', 'Save as…', 'Restore a saved version…'])
})

test('words match in any order, and in the menu’s name', () => {
  expect(titlesFor('layer new')).toEqual(['New tile layer'])
  expect(titlesFor('file version')).toEqual(['Restore a saved version…'])
  expect(titlesFor('(')).toEqual([])
})

test('an empty search keeps the order', () => expect(searchEntries(ENTRIES, '')).toEqual(ENTRIES))
