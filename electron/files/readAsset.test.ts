import { expect, test } from 'vitest'
import { pngHeader, tileset } from '../testing/sampleFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { imageSize } from './imageSize'
import { placeArt } from './placeArt'
import { readAsset } from './readAsset'

test.each([
  ['an image', pngHeader(3, 2)],
  ['a tileset', tileset('a')],
  [
    'a tileset with a BOM and a prologue',
    `\uFEFF<?xml version="1.0"?>\r\n<!-- a --><!DOCTYPE tileset SYSTEM "a.dtd">${tileset('a')}`,
  ],
  ['a template', '<template><object/></template>'],
  ['a JSON tileset', '\uFEFF\n{"type":"tileset"}'],
  ['an early JSON tileset', '{"tilewidth":8,"image":"a.png"}'],
  ['a JSON tileset with a typing slip', '{"name":"a" "type":"tileset",}'],
  ['a JSON tileset that starts with a comment', '// mine\n{"type":"tileset"}'],
  ['a JSON template', '{"type":"template","object":{}}'],
])('hands over %s, whatever its name', async (_, content) => {
  const at = temporaryFolder({ '床 #1 50%.bin': content })
  expect(await readAsset(at('床 #1 50%.bin'))).toEqual(new Uint8Array(Buffer.from(content)))
})

test.each([
  ['text', 'a secret'],
  ['text that begins like a bitmap', 'BMW service history, with the codes for the garage door'],
  ['other JSON', '{"type":"account","key":"secret"}'],
  ['a map', '{"tilewidth":8,"layers":[],"tiles":[]}'],
  ['other XML', `<settings>${tileset('a')}</settings>`],
  ['an empty file', ''],
])('keeps back %s, whatever its name', async (_, content) => {
  const at = temporaryFolder({ 'a.png': content })
  expect([await readAsset(at('a.png')), await imageSize(at('a.png'))]).toEqual([null, null])
})

test('a folder, a missing file, a URL and an unknown file server give nothing', async () => {
  const at = temporaryFolder({ 'a.png': pngHeader(1, 1) })
  for (const path of [at(), at('b.png'), `file://${at('a.png')}`, `/${at('a.png')}`, `${at('a.png')}\0`]) {
    expect(await readAsset(path)).toBeNull()
  }
})

test('an image over the limit has a size, but is refused', async () => {
  const at = temporaryFolder({ 'a.png': pngHeader(16_385, 2) })
  expect(await imageSize(at('a.png'))).toEqual({ width: 16_385, height: 2 })
  await expect(readAsset(at('a.png'))).rejects.toThrow('over the limit of 16,384 px')
})

test('art is placed at the first name that is free or already holds it', async () => {
  const at = temporaryFolder({ 'a.png': pngHeader(1, 1), 'a-2.png/file': '', 'a-3.png': pngHeader(3, 3) })
  const place = (side) => placeArt(at('a.png'), pngHeader(side, side))
  expect([await place(1), await place(3), await place(4)]).toEqual(['a.png', 'a-3.png', 'a-4.png'].map(at))
})
