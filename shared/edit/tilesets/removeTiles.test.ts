import { expect, test } from 'vitest'
import { FLIP_HORIZONTAL, makeCell } from '../../level/cell'
import { findLayer } from '../../level/layerTree'
import { addCollectionImages, createCollection } from './collections'
import { countUses, removeCollectionTiles, removeTileset } from './removeTiles'
import { cellsOf, image, levelWith, sheetOf, withTileObjects } from './testing/fixtures'
import { withAnimation } from './updateTiles'

const collection = createCollection('props', [image('/a.png'), image('/b.png'), image('/c.png', 40, 64)])

test('a tileset goes with its cells, its objects and its use as a type’s look', () => {
  const [flipped, other] = [makeCell(2, 1, FLIP_HORIZONTAL), makeCell(3, 1)]
  const painted = levelWith([sheetOf(2, 2), sheetOf(2, 2)], [makeCell(2, 0), other, flipped])
  const level = {
    ...withTileObjects(painted, [flipped, other]),
    objectTypes: [{ name: 'Door', cell: flipped }],
  }
  expect(countUses(level, 2)).toEqual({ cells: 2, objects: 1 })

  const after = removeTileset(level, 2)
  expect(after.tilesets.map(({ slot }) => slot)).toEqual([1, 3])
  expect(cellsOf(after)).toEqual([0, other, 0])
  expect(findLayer(after, 9).layer.objects.map(({ cell }) => cell)).toEqual([other])
  expect(after.objectTypes).toEqual([{ name: 'Door', cell: 0 }])
  expect(cellsOf(level)[2]).toBe(flipped)
})

test('a removed image leaves cells and animations, and the collection’s size follows', () => {
  const frames = [0, 2].map((tileId) => ({ tileId, milliseconds: 100 }))
  const level = levelWith([withAnimation(collection, 0, frames)], [makeCell(2, 1), makeCell(2, 2)])
  expect(level.tilesets[1]).toMatchObject({ tileWidth: 40, tileHeight: 64 })
  const after = removeCollectionTiles(level, 2, [2])
  expect(cellsOf(after)).toEqual([makeCell(2, 1), 0])
  expect(after.tilesets[1].tiles[0].animation).toEqual([frames[0]])
  expect(after.tilesets[1]).toMatchObject({ tileWidth: 16, tileHeight: 16 })
})

test('a removed image’s id isn’t given to the next', () => {
  const smaller = removeCollectionTiles(levelWith([collection]), 2, [2]).tilesets[1]
  const grown = addCollectionImages(smaller, [image('/a.png'), image('/d.png')])
  expect(Object.keys(grown.tiles)).toEqual(['0', '1', '3'])
  expect(addCollectionImages(grown, [image('/d.png')])).toBe(grown)
})
