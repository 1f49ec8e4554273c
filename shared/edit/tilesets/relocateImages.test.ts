import { expect, test } from 'vitest'
import { makeCell } from '../../level/cell'
import { layerDefaults } from '../../level/layer'
import { createCollection } from './collections'
import { findMovedImages, relocateImages } from './relocateImages'
import { cellsOf, image, levelWith, sheetOf } from './testing/fixtures'

const disk = (paths) => async (path) => (paths.includes(path) ? image(path) : null)
const pathsOf = (moves) => Object.fromEntries([...moves].map(([from, { path }]) => [from, path]))

test('finding one image finds those that moved with it', async () => {
  const missing = ['/old/a.png', '/old/b.png', '/old/sub/c.png', '/far/d.png', '/old/gone.png']
  const onDisk = disk(['/new/b.png', '/new/sub/c.png', '/new/d.png'])
  expect(pathsOf(await findMovedImages(missing, '/old/a.png', image('/new/z.png'), onDisk))).toEqual({
    '/old/a.png': '/new/z.png',
    '/old/b.png': '/new/b.png',
    '/old/sub/c.png': '/new/sub/c.png',
    '/far/d.png': '/new/d.png',
  })
})

test('images of one name in different folders aren’t taken for each other', async () => {
  const missing = ['/old/cave/tiles.png', '/old/town/tiles.png']
  const moves = await findMovedImages(missing, missing[0], image('/new/tiles.png'), disk(['/new/tiles.png']))
  expect([...moves.keys()]).toEqual([missing[0]])
})

test('sheets, collections and image layers follow, and no cell changes', () => {
  const painted = levelWith(
    [sheetOf(1, 1, '/a.png'), createCollection('c', [image('/a.png')])],
    [makeCell(2, 0)],
  )
  const sky = {
    ...layerDefaults(7, 'Sky'),
    type: 'image',
    image: { ...image('/a.png'), colorKey: '#000000' },
  }
  const level = { ...painted, layers: [...painted.layers, sky] }
  const found = image('/new/a.png', 32, 16)
  const after = relocateImages(level, new Map([['/a.png', found]]))
  expect(after.tilesets[1].sheet).toMatchObject({ image: found, columns: 2 })
  expect(after.tilesets[2]).toMatchObject({ tileWidth: 32, tiles: { 0: { image: found } } })
  expect(after.layers[3].image).toEqual({ ...found, colorKey: '#000000' })
  expect(cellsOf(after)).toEqual(cellsOf(level))
  expect(relocateImages(level, new Map([['/other.png', found]]))).toBe(level)
})
