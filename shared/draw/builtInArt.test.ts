import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { avatarSheet, tileSheet } from '../../resources/art/sheets'
import { BLOB_MASKS, blobIndexOf, FULLY_JOINED } from '../level/blobTiles'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, materialOf, MATERIALS, PLAY_FRAMES } from '../level/builtInTiles'
import { makeCell } from '../level/cell'
import { ROLE_BIT, UPRIGHT_BITS } from '../level/role'
import { AVATAR_FRAMES, AVATAR_HEIGHT, AVATAR_WIDTH } from './avatarFrames'
import { avatarSheetBytes, builtInSheetBytes } from './builtInArt'

async function decode(bytes) {
  const image = await loadImage(Buffer.from(bytes))
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const pixels = (x, y, width, height) => [
    ...new Uint32Array(context.getImageData(x, y, width, height).data.buffer),
  ]
  return { width: image.width, height: image.height, pixels }
}

const sheet = await decode(await builtInSheetBytes())
const avatar = await decode(await avatarSheetBytes())
const { columns, rows, image } = BUILT_IN_TILESET.sheet

const tile = (id, inset = 0) =>
  sheet.pixels(
    (id % columns) * 32 + inset,
    Math.floor(id / columns) * 32 + inset,
    32 - 2 * inset,
    32 - 2 * inset,
  )
const isOpaque = (pixel) => pixel >>> 24 === 255
const materialAt = (id) => materialOf(makeCell(BUILT_IN_SLOT, id))
const materialIds = Array.from({ length: columns * rows }, (_, id) => id).filter(materialAt)
const isUpright = (id) => ROLE_BIT[materialAt(id).role] & UPRIGHT_BITS

test('the sheet has the size that the tileset declares', () => {
  expect([sheet.width, sheet.height]).toEqual([image.width, image.height])
})

test('every material and frame has art of its own', () => {
  const ids = [...new Set([...materialIds, ...Object.values(PLAY_FRAMES).flat()])]
  expect(ids.filter((id) => new Set(tile(id)).size < 4)).toEqual([])
  expect(new Set(ids.map((id) => tile(id).join())).size).toBe(ids.length)
})

test('ground and wall tiles are opaque', () => {
  expect(materialIds.filter((id) => !isUpright(id) && !tile(id).every(isOpaque))).toEqual([])
})

test('props and things, but for a platform, stand on the bottom edge, against a clear background', () => {
  const stands = (pixels) => pixels.includes(0) && pixels.slice(-32).some(isOpaque)
  expect(materialIds.filter((id) => isUpright(id) && !stands(tile(id)))).toEqual([MATERIALS.oneWay.tileId])
})

test.each(Object.values(MATERIALS).filter(({ kind }) => kind === 'joined'))(
  'the shapes of $name differ only in a rim of 5 pixels',
  ({ tileId }) => {
    const middles = BLOB_MASKS.map((_, i) => tile(tileId + i, 5).join())
    expect(new Set(middles)).toEqual(new Set([tile(tileId + blobIndexOf(FULLY_JOINED), 5).join()]))
  },
)

test('every frame of the avatar has a foot on the bottom edge', () => {
  const frames = Object.values(AVATAR_FRAMES).flat()
  expect([avatar.width, avatar.height]).toEqual([frames.length * AVATAR_WIDTH, AVATAR_HEIGHT])
  const bottomRow = (frame) => avatar.pixels(frame * AVATAR_WIDTH, AVATAR_HEIGHT - 1, AVATAR_WIDTH, 1)
  expect(frames.filter((frame) => !bottomRow(frame).some(isOpaque))).toEqual([])
})

test.each([
  ['tiles', sheet, tileSheet],
  ['avatar', avatar, avatarSheet],
])('the committed %s PNG is what resources/art draws', (_name, { width, height, pixels }, draw) => {
  const sprite = draw()
  const pixelOf = (color) => (color ? Buffer.from(`${color.slice(1)}ff`, 'hex').readUInt32LE() : 0)
  const firstDifference = pixels(0, 0, width, height).findIndex(
    (pixel, i) => pixel !== pixelOf(sprite.get(i % width, Math.floor(i / width))),
  )
  expect(firstDifference).toBe(-1)
})
