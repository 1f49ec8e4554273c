import { expect, test } from 'vitest'
import {
  heightsToKeep,
  isFolded,
  usualHeights,
  withRoomForProblems,
  withRoomForProperties,
  withRoomForSheet,
  withRoomSparedByValues,
} from './panelHeights'

test('a tall sidebar gives its spare room to the tabs, and needs to borrow none', () => {
  expect(usualHeights(1000)).toEqual({ tiles: 34, layers: 25, tabs: 41 })
  expect(withRoomForProperties(usualHeights(1000), 1000)).toEqual(usualHeights(1000))
})

test('in a low sidebar the palette lends room, but keeps its first rows', () => {
  expect(withRoomForProperties(usualHeights(600), 600)).toEqual({ tiles: 25, layers: 25, tabs: 50 })
  expect(withRoomForProblems(usualHeights(625), 625)).toEqual({ tiles: 35, layers: 25, tabs: 40 })
  const folded = { tiles: 10, layers: 70, tabs: 20 }
  expect(withRoomForProperties(folded, 600)).toEqual(folded)
})

test('a sheet borrows what it lacks from the minimap, which folds sooner than shrink to a sliver', () => {
  const usual = usualHeights(1000)
  expect(withRoomForSheet(usual, 1000, 300)).toEqual(usual)
  expect(withRoomForSheet(usual, 1000, 500)).toEqual({ tiles: 50, layers: 25, tabs: 25 })
  const tall = withRoomForSheet(usual, 1000, 650)
  expect(tall).toEqual({ tiles: 71.4, layers: 25, tabs: 3.6 })
  expect([usual, tall].map((heights) => isFolded(heights, 1000))).toEqual([false, true])
})

test('a drag beside a folded minimap does not fold the other tabs for good', () => {
  const before = usualHeights(1000)
  const loan = { before, left: withRoomForSheet(before, 1000, 900) }
  expect(heightsToKeep({ tiles: 81.4, layers: 15, tabs: 3.6 }, loan)).toEqual({
    tiles: 44,
    layers: 15,
    tabs: 41,
  })
  const opened = { tiles: 60, layers: 10, tabs: 30 }
  expect(heightsToKeep(opened, loan)).toEqual(opened)
})

test('a few values leave the palette’s spare room to the layers, and many borrow none', () => {
  const usual = usualHeights(1000)
  expect(withRoomSparedByValues(usual, 1000, 200)).toEqual({ tiles: 20, layers: 39, tabs: 41 })
  expect(withRoomSparedByValues(usual, 1000, 600)).toEqual(usual)
})
