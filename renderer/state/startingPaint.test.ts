import { expect, test } from 'vitest'
import { sheetTileset } from '../../shared/edit/testing/editing'
import { builtInCell } from '../../shared/level/builtInTiles'
import { makeCell } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { setCells } from '../../shared/testing/setCells'
import { choiceOf, chooseTiles, currentPaint } from './brush'
import { activateDocument, addDocument, currentLevel } from './documents'
import { offerStartingPaint } from './startingPaint'

const inHand = () => [...choiceOf(currentPaint(), currentLevel()).cells]

test('the brush holds a tile of the level in front, until one is chosen', () => {
  const blank = createLevel({ width: 2, height: 1 })
  const tileset = sheetTileset(2, 'cave', 4, 4)
  const ownTile = makeCell(tileset.slot, 3)
  const builtIn = addDocument(blank, null)
  offerStartingPaint()
  const ownArt = addDocument(setCells({ ...blank, tilesets: [tileset] }, 1, [[1, 0, ownTile]]), null)
  expect(inHand()).toEqual([ownTile])
  activateDocument(builtIn)
  expect(inHand()).toEqual([builtInCell('wall')])
  chooseTiles([[builtInCell('coin')]])
  activateDocument(ownArt)
  expect(inHand()).toEqual([builtInCell('coin')])
})
