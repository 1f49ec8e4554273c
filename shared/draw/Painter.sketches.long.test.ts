import { describe, expect, test } from 'vitest'
import { builtInCell } from '../level/builtInTiles'
import { sketchLevel } from '../level/sketchLevel'
import { setCells } from '../testing/setCells'
import { VIEW_IDS } from '../views/viewId'
import type { Bitmap } from './bitmap'
import { Painter } from './Painter'
import { SpareBitmaps } from './SpareBitmaps'
import { builtInImages, cameraOn, channels, difference, ON_BLACK } from './testing/pictures'

const images = await builtInImages()
const GROUNDS = ['grass', 'sand', 'carpet'] as const
const level = sketchLevel({ width: 60, height: 60 }, (x, y) =>
  x % 5 === 0 && y % 4 === 0 ? ['wall'] : [GROUNDS[((x >> 2) + (y >> 2)) % GROUNDS.length]],
)

const PATCH = 64

/** The most by which the mean of a channel over any patch differs between two pictures. */
function worstPatch(a: Bitmap, b: Bitmap) {
  let worst = 0
  for (let top = 0; top < a.height; top += PATCH) {
    for (let left = 0; left < a.width; left += PATCH) {
      const sums = [0, 0, 0]
      for (let y = top; y < top + PATCH; y += 3) {
        for (let x = left; x < left + PATCH; x += 3) {
          const other = channels(b, x, y)
          channels(a, x, y).forEach((value, i) => (sums[i] += value - other[i]))
        }
      }
      worst = Math.max(worst, ...sums.map((sum) => Math.abs(sum) / Math.ceil(PATCH / 3) ** 2))
    }
  }
  return worst
}

describe.each(VIEW_IDS)('with time for one block a frame, the %s view', (id) => {
  const at = (x: number, y: number, zoom = 1) => ({
    level,
    images,
    look: ON_BLACK,
    camera: cameraOn(id, level, { x, y }, zoom, 384, 256),
  })
  const sharp = new Painter(id).paint(at(30, 30)).bitmap
  const hurried = { ...at(30, 30), milliseconds: -1 }

  test('is whole but coarse at first, and then only gets sharper', () => {
    const painter = new Painter(id)
    let painted = painter.paint(hurried)
    const wrong = [difference(painted.bitmap, sharp)]
    expect(wrong[0]).toBeGreaterThan(0)
    expect(worstPatch(painted.bitmap, sharp)).toBeLessThan(20)
    while (!painted.complete && wrong.length < 100) {
      painted = painter.paint(hurried)
      wrong.push(difference(painted.bitmap, sharp))
    }
    expect(wrong).toEqual(wrong.toSorted((a, b) => b - a))
    expect(wrong.at(-1)).toBe(0)
  })

  test('is sharp at once after a rest, and then follows an edit that it missed', () => {
    const painter = new Painter(id)
    painter.paint(at(30, 30))
    painter.rest()
    expect(difference(painter.paint(hurried).bitmap, sharp)).toBe(0)
    painter.rest()
    const edited = { ...at(30, 30), level: setCells(level, 2, [[31, 30, builtInCell('wall')]]) }
    expect(difference(painter.paint(edited).bitmap, new Painter(id).paint(edited).bitmap)).toBe(0)
  })

  test('never shows what was painted over during a rest', () => {
    const painter = new Painter(id)
    const flooded = Array.from(
      { length: 3600 },
      (_, i) => [i % 60, Math.floor(i / 60), builtInCell('water')] as const,
    )
    painter.paint({ ...at(30, 30), level: setCells(level, 1, flooded) })
    painter.rest()
    expect(worstPatch(painter.paint(hurried).bitmap, sharp)).toBeLessThan(20)
  })

  test.each([
    ['far away', at(8, 8)],
    ['much closer', at(30, 30, 3)],
    ['a little aside', at(27, 30)],
    ['another level', { ...at(30, 30), level: sketchLevel({ width: 50, height: 50 }, () => ['water']) }],
  ])('is whole at once after showing %s', (_name, before) => {
    const painter = new Painter(id)
    painter.paint(before)
    expect(worstPatch(painter.paint(hurried).bitmap, sharp)).toBeLessThan(20)
  })
})

test('a view takes over the frames of one that has gone, and none of their pixels', () => {
  const spares = new SpareBitmaps()
  const seenIn = (id) => ({
    level,
    images,
    look: ON_BLACK,
    camera: cameraOn(id, level, { x: 2, y: 2 }, 1, 384, 256),
  })
  const frames = VIEW_IDS.map((id) => {
    const painter = new Painter(id, undefined, spares)
    const { bitmap } = painter.paint(seenIn(id))
    expect(difference(bitmap, new Painter(id).paint(seenIn(id)).bitmap)).toBe(0)
    painter.rest()
    return bitmap
  })
  expect(new Set(frames).size).toBe(1)
})

describe('the tower', () => {
  const at = (shown, zoom = 0.5) => ({
    level: shown,
    images,
    look: ON_BLACK,
    camera: cameraOn('tower', level, { x: 30, y: 30 }, zoom, 640, 640),
  })
  const finished = (painter, subject) => {
    for (;;) {
      const { bitmap, complete } = painter.paint({ ...subject, milliseconds: -1 })
      if (complete) return bitmap
    }
  }

  test('follows a stroke down its height, and shows no player who has left', () => {
    const painter = new Painter('tower')
    let shown = level
    painter.paint({ ...at(shown), actors: [{ feet: { x: 30, y: 45 }, height: 2, art: { avatarFrame: 0 } }] })
    for (const [i, name] of (['wall', 'coin', 'ladder', 'wall', 'coin'] as const).entries()) {
      shown = setCells(shown, 2, [[16 + 7 * i, 15 + 6 * i, builtInCell(name)]])
      expect(difference(finished(painter, at(shown)), new Painter('tower').paint(at(shown)).bitmap)).toBe(0)
    }
  })

  test('is sharp after a zoom that it could not keep up with', () => {
    const painter = new Painter('tower')
    painter.paint(at(level))
    for (const zoom of [0.52, 0.54, 0.56]) painter.paint({ ...at(level, zoom), milliseconds: -1 })
    const sharp = new Painter('tower').paint(at(level, 0.56)).bitmap
    expect(difference(finished(painter, at(level, 0.56)), sharp)).toBe(0)
  })
})
