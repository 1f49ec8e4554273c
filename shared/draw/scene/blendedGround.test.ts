import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { GridWriter } from '../../level/GridWriter'
import { sketchLevel } from '../../level/sketchLevel'
import { layouts } from '../../testing/layouts'
import { setCells } from '../../testing/setCells'
import { createView } from '../../views/createView'
import { ownViewOf, VIEW_IDS } from '../../views/viewId'
import { Painter } from '../Painter'
import { createPicture } from '../picture'
import {
  builtInImages,
  cameraOn,
  channels,
  difference,
  everyCellOf,
  NO_SHADOWS,
  ON_BLACK,
} from '../testing/pictures'

const images = await builtInImages()
const MIDDLE = { x: 4.5, y: 4.5 }
const GROUNDS = ['grass', 'earth', 'sand', 'water']

const isBlue = ([red, , blue]) => blue > red + 40
const levelOf = (groundAt, settings) =>
  sketchLevel({ width: 40, height: 9, shadows: NO_SHADOWS, ...settings }, (x, y) => [groundAt(x, y)])
const pond = (land, settings) => levelOf((x, y) => (x === 4 && y === 4 ? 'water' : land), settings)
const shot = (id, level) => ({ level, images, look: ON_BLACK, camera: cameraOn(id, level, MIDDLE, 2) })

function squarePicture(level) {
  const picture = createPicture(level, images)
  return picture.drawStrip(0, picture.height)
}

/** The colours just inside each corner of the middle cell. */
function cornerColors(id, level) {
  const view = createView(id, level)
  const { camera } = shot(id, level)
  const { bitmap } = new Painter(id).paint(shot(id, level))
  const centre = view.gridToWorld(MIDDLE)
  return view.tiling.corners.map(({ x, y }) => {
    const spot = view.worldToScreen({ x: centre.x + 0.95 * x, y: centre.y + 0.95 * y }, camera, 0)
    return channels(bitmap, spot.x, spot.y)
  })
}

const isSandy = ([red, green, blue]) => red > 150 && red > green && green > blue + 20

describe.each(VIEW_IDS)('%s view', (id) => {
  test('sand rounds the corners of a pond, and a stone floor does not', () => {
    expect(cornerColors(id, pond('sand')).every(isSandy)).toBe(true)
    expect(cornerColors(id, pond('sand'))).not.toEqual(cornerColors(id, pond('floor')))
    expect(cornerColors(id, pond('floor'))).toEqual(cornerColors(id, pond('carpet')))
  })

  test('a picture that follows edits equals one drawn afresh', () => {
    const near = fc.integer({ min: 3, max: 5 })
    const edits = fc.array(fc.tuple(near, near, fc.constantFrom(...GROUNDS, 'floor').map(builtInCell)))
    const painter = new Painter(id)
    let level = pond('grass')
    fc.assert(
      fc.property(edits, (writes) => {
        level = setCells(level, 1, writes)
        expect(
          difference(painter.paint(shot(id, level)).bitmap, new Painter(id).paint(shot(id, level)).bitmap),
        ).toBe(0)
      }),
      { numRuns: 4 },
    )
  })
})

test.each(layouts)('grounds blend in the layout %j', (layout) => {
  const level = pond('sand', { layout })
  expect(cornerColors(ownViewOf(level), level).every(isSandy)).toBe(true)
})

test('the middle of every cell shows its own ground', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...GROUNDS), { minLength: 25, maxLength: 25 }), (grounds) => {
      const level = levelOf((x, y) => grounds[y * 5 + x], { width: 5, height: 5 })
      const picture = squarePicture(level)
      expect(everyCellOf(level).map(([x, y]) => isBlue(channels(picture, x * 32 + 16, y * 32 + 16)))).toEqual(
        grounds.map((ground) => ground === 'water'),
      )
    }),
    { numRuns: 10 },
  )
})

test('grounds blend across the seam as they do anywhere else', () => {
  const stripeAt = (column) =>
    squarePicture(levelOf((x) => (x === column ? 'water' : 'sand'), { width: 4, height: 1, wrap: true }))
  const rowOf = (picture, from) => Array.from({ length: 4 }, (_, x) => channels(picture, from + x, 0))
  expect(rowOf(stripeAt(0), 124)).toEqual(rowOf(stripeAt(2), 60))
})

test('grounds don’t blend across a cliff', () => {
  const lawnBeside = (ground, height) => {
    const level = levelOf((x) => (x === 4 ? 'grass' : ground))
    const writer = new GridWriter(level.heights)
    for (let y = 0; y < level.height; y++) writer.set(4, y, height)
    const picture = squarePicture({ ...level, heights: writer.finish() })
    return Array.from({ length: 32 }, (_, x) => channels(picture, 128 + x, 140))
  }
  expect(lawnBeside('sand', 2)).toEqual(lawnBeside('floor', 2))
  expect(lawnBeside('sand', 0)).not.toEqual(lawnBeside('floor', 0))
})
