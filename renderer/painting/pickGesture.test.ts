import { expect, test } from 'vitest'
import { sheetTileset } from '../../shared/edit/testing/editing'
import { makeCell } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { editor } from '../app/testing/testEditor'
import { activeTool, at, drag, hold } from '../app/testing/toolDriver'
import { chooseTerrain, chooseTiles, currentPaint } from './brush'
import { describePaint } from './options/describePaint'

const colors = ['Grass', 'Sand'].map((name) => ({ name, probability: 1, tileId: -1 }))
const MOSTLY_SAND = [0, 1, 0, 2, 0, 2, 0, 2]
const LAND = sheetTileset(2, 'land', 4, 4, {
  wangSets: [{ name: '', type: 'corner', colors, wangIds: { 5: MOSTLY_SAND } }],
})

function pick(x) {
  hold([at(x, 0)], 'pressSecondary')()
  return [activeTool().id, describePaint(currentPaint(editor))]
}

test('right-click picks a tile’s terrain while painting terrain, and otherwise the tile', () => {
  editor.documents.add(createLevel({ width: 2, height: 1, tilesets: [LAND] }), null)
  for (const [x, tileId] of [5, 9].entries()) {
    chooseTiles(editor, [[makeCell(2, tileId)]])
    drag('brush', at(x, 0))
  }
  expect(pick(0)).toEqual(['brush', 'Tile 5'])
  chooseTerrain(editor, 2, 0, 1)
  expect(pick(0)).toEqual(['terrain', 'Sand'])
  expect(pick(1)).toEqual(['brush', 'Tile 9'])
})
