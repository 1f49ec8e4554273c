import { expect, test } from 'vitest'
import { levelOf, object } from '../../shared/edit/objects/testing/fixtures'
import { dressedLevel, rule, VALUE_SLOT, WALL } from '../../shared/edit/rules/testing/dressed'
import { sheetTileset } from '../../shared/edit/testing/editing'
import { builtInCell } from '../../shared/level/builtInTiles'
import { makeCell } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { setCells } from '../../shared/testing/setCells'
import { editor } from '../app/testing/testEditor'
import { shownTileset, showTileset } from '../tilesets/palette/palette'
import { brushState, choiceOf, chooseForRoom, chooseTiles, currentPaint, roomPaint } from './brush'
import { offerStartingPaint } from './startingPaint'

const tilesOf = (paint) => [...choiceOf(paint, editor.level).cells]
const inHand = () => tilesOf(currentPaint(editor))
const room = () => ['wall', 'floor'].flatMap((part) => tilesOf(roomPaint(editor, part)))
const [ROCK, SAND, MOSS] = [1, 2, 3].map((id) => makeCell(2, id))
const markWall = (id) =>
  editor.edit('Role', (level) => ({
    ...level,
    tilesets: level.tilesets.with(1, { ...level.tilesets[1], tiles: { [id]: { role: 'wall' } } }),
  }))

/** It still lists the built-in tileset, as any level made in Belfry does. */
function openInOwnArt(tileset = {}) {
  const blank = createLevel({ width: 4, height: 1 })
  const level = { ...blank, tilesets: [...blank.tilesets, sheetTileset(2, 'cave', 4, 4, tileset)] }
  editor.documents.add(
    setCells(
      level,
      1,
      [MOSS, SAND, SAND, ROCK].map((cell, x) => [x, 0, cell]),
    ),
    null,
  )
}

test('the brush holds a tile of the level in front, until one is chosen', () => {
  const blank = createLevel({ width: 2, height: 1 })
  const tileset = sheetTileset(2, 'cave', 4, 4)
  const ownTile = makeCell(tileset.slot, 3)
  const builtIn = editor.documents.add(blank, null)
  const ownArt = editor.documents.add(setCells({ ...blank, tilesets: [tileset] }, 1, [[1, 0, ownTile]]), null)
  expect(inHand()).toEqual([ownTile])
  editor.documents.activate(builtIn)
  expect(inHand()).toEqual([builtInCell('wall')])
  chooseTiles(editor, [[builtInCell('coin')]])
  editor.documents.activate(ownArt)
  expect(inHand()).toEqual([builtInCell('coin')])
})

test('brush, terrain and room start in the art that a level is drawn in', () => {
  const wangSets = [{ name: 'Paths', type: 'edge', colors: [{ name: 'Path', probability: 1 }], wangIds: {} }]
  openInOwnArt({ tiles: { 1: { role: 'wall' } }, wangSets })
  offerStartingPaint(editor)
  expect([inHand(), room()]).toEqual([[MOSS], [ROCK, SAND]])
  expect(choiceOf(editor.get(brushState).terrain, editor.level).terrain).toEqual({
    slot: 2,
    wangSetIndex: 0,
    colour: 1,
  })
  markWall(3)
  expect(room()).toEqual([MOSS, SAND])
})

test('a room follows roles given after its tiles were chosen', () => {
  openInOwnArt()
  chooseTiles(editor, [[MOSS]])
  chooseTiles(editor, [[ROCK]])
  markWall(1)
  expect(room()).toEqual([ROCK, MOSS])
  editor.documents.undo()
  markWall(3)
  expect(room()).toEqual([MOSS, ROCK])
  for (let i = 0; i < 40; i++) chooseTiles(editor, [[SAND]])
  expect(room()).toEqual([MOSS, SAND])
})

test("a tile without a role can be a room's sides, without becoming its floor", () => {
  openInOwnArt()
  chooseTiles(editor, [[MOSS]])
  chooseTiles(editor, [[ROCK]])
  chooseForRoom(editor, 'wall')
  expect(room()).toEqual([ROCK, MOSS])
})

test('editing a tileset that the level is not drawn in leaves the palette on it', () => {
  const blank = createLevel({ width: 2, height: 1 })
  editor.documents.add({ ...blank, tilesets: [...blank.tilesets, sheetTileset(2, 'cave', 4, 4)] }, null)
  showTileset(editor, 2)
  markWall(1)
  expect(shownTileset(editor).name).toBe('cave')
})

test('a level that is drawn with values starts with one in hand, and never with its dressing', () => {
  offerStartingPaint(editor)
  editor.documents.add(dressedLevel(['##'], [rule(1, [])]))
  expect(inHand()).toEqual([makeCell(VALUE_SLOT, WALL)])
})

test('a level that is made of tile objects starts with their art in hand and on show', () => {
  const level = levelOf([object(1, { shape: 'tile', cell: MOSS, width: 16, height: 16 })])
  openInOwnArt()
  editor.documents.add({ ...level, tilesets: [...level.tilesets, sheetTileset(2, 'cave', 4, 4)] }, null)
  expect(inHand()).toEqual([MOSS])
  expect(shownTileset(editor).name).toBe('cave')
})
