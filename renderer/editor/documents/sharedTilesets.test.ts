import { expect, test } from 'vitest'
import { updateTiles } from '../../../shared/edit/tilesets/updateTiles'
import { updateTileset } from '../../../shared/edit/tilesets/updateTileset'
import { csvLayer, openMap, SHEET, tmx } from '../../../shared/formats/tiled/testing/project'
import { placeOfTile } from '../../../shared/level/sheetIds'
import { editor } from '../../app/testing/testEditor'
import { withTileset } from './tilesetDocument'

const TSX = '/game/cave.tsx'
const SHARED = `<tileset firstgid="1" source="cave.tsx"/>`

async function open(name, tilesets = SHARED, attributes = {}) {
  const { level } = await openMap(tmx(tilesets + csvLayer('6,1'), attributes), { [TSX]: SHEET })
  return editor.documents.add(level, { path: `/game/${name}`, format: name.split('.')[1], stamp: '' })
}

const setTile = (id, tileId, fields) => {
  editor.documents.activate(id)
  const { slot } = editor.level.tilesets.at(-1)
  editor.edit('Set', (level) =>
    updateTileset(level, slot, (tileset) =>
      updateTiles(tileset, [tileId], (tile) => ({ ...tile, ...fields })),
    ),
  )
}
const undoIn = (id) => (editor.documents.activate(id), editor.documents.undo())
const tilesetIn = (id) => editor.documents.find(id).level.tilesets.at(-1)
const rolesIn = (id) =>
  Object.entries(tilesetIn(id).tiles).flatMap(([tileId, { role }]) => (role ? `${tileId} ${role}` : []))
const unsaved = (...ids) => ids.map((id) => editor.documents.find(id).isUnsaved)
const widen = () => editor.documents.setImageSizes(new Map([['/game/tiles.png', { width: 96, height: 64 }]]))

function saveTileset() {
  const document = editor.documents.findTileset(TSX)
  editor.documents.setTileset(withTileset({ ...document, saved: document.tileset }, document.tileset, []))
}

test('an edit reaches every level at once, in its own slot, and only its maker is unsaved', async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx', SHEET + SHARED.replace('"1"', '"17"'))]
  setTile(b, 3, { role: 'wall' })
  expect([rolesIn(a), tilesetIn(a).slot, tilesetIn(b).slot, unsaved(a, b)]).toEqual([
    ['3 wall'],
    2,
    3,
    [false, true],
  ])
  undoIn(b)
  expect([rolesIn(a), unsaved(a, b)]).toEqual([[], [false, false]])
})

test("a level's undo takes back its own edits to a tileset, and nobody else's", async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx')]
  setTile(a, 1, { role: 'water' })
  editor.edit('Rename', (level) => ({ ...level, name: 'painted' }))
  setTile(b, 2, { role: 'wall' })
  setTile(b, 1, { className: 'Pool' })
  undoIn(a)
  expect(rolesIn(a)).toEqual(['1 water', '2 wall'])
  undoIn(a)
  expect([rolesIn(b), tilesetIn(b).tiles[1].className]).toEqual([['2 wall'], 'Pool'])
  editor.documents.redo()
  expect(rolesIn(b)).toEqual(['1 water', '2 wall'])
})

test('what another level has set since outlasts the undo', async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx')]
  setTile(a, 1, { role: 'water' })
  setTile(b, 1, { role: 'wall' })
  undoIn(a)
  expect(rolesIn(a)).toEqual(['1 wall'])
})

test('undoing an edit that another level has saved leaves work to save', async () => {
  const a = await open('a.tmx')
  setTile(a, 1, { role: 'water' })
  saveTileset()
  undoIn(a)
  expect(unsaved(a)).toEqual([true])
})

test('a draft that began before an edit elsewhere does not take it back', async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx')]
  const draft = { ...editor.documents.find(a).level, name: 'drafted' }
  setTile(b, 2, { role: 'wall' })
  editor.commit('Stroke', draft, a)
  expect([rolesIn(a), rolesIn(b)]).toEqual([['2 wall'], ['2 wall']])
})

test('closing without saving drops the edits of that tab alone', async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx')]
  setTile(b, 2, { role: 'wall' })
  setTile(a, 1, { role: 'water' })
  editor.documents.remove(b)
  expect([rolesIn(a), unsaved(a)]).toEqual([['1 water'], [true]])
})

test.each([SHARED, SHEET])("a sheet's growth is no step, and outlasts undo", async (tilesets) => {
  const a = await open('a.tmx', tilesets)
  setTile(a, 5, { role: 'wall' })
  setTile(a, 6, { role: 'water' })
  widen()
  undoIn(a)
  const { sheet } = tilesetIn(a)
  expect([sheet.columns, rolesIn(a), placeOfTile(sheet, 5)]).toEqual([6, ['5 wall'], { x: 1, y: 1 }])
  undoIn(a)
  expect([tilesetIn(a).sheet.columns, editor.documents.find(a).history.index]).toEqual([6, 0])
})

test("growth is nobody's edit, though a Tiled map must be saved to count by it", async () => {
  const [a, b] = [await open('a.tmx'), await open('b.belfry')]
  widen()
  expect([editor.documents.findTileset(TSX).edits, unsaved(a, b)]).toEqual([[], [true, false]])
})

test('art that its file leaves unsaid suits each map', async () => {
  const [a, b] = [await open('a.tmx'), await open('b.tmx', SHARED, { orientation: 'isometric' })]
  setTile(b, 2, { role: 'wall' })
  expect([tilesetIn(a).art, tilesetIn(b).art, rolesIn(a)]).toEqual(['square', 'isometric', ['2 wall']])
})
