import { expect, test } from 'vitest'
import { usualHeights, withRoomForProperties } from './panelHeights'

test('a tall sidebar gives its spare room to the tabs, and needs to borrow none', () => {
  expect(usualHeights(1000)).toEqual({ tiles: 34, layers: 25, tabs: 41 })
  expect(withRoomForProperties(usualHeights(1000), 1000)).toEqual(usualHeights(1000))
})

test('in a low sidebar the palette lends room, but keeps its first rows', () => {
  expect(withRoomForProperties(usualHeights(600), 600)).toEqual({ tiles: 25, layers: 25, tabs: 50 })
  const folded = { tiles: 10, layers: 70, tabs: 20 }
  expect(withRoomForProperties(folded, 600)).toEqual(folded)
})
