import { describe, expect, test } from 'vitest'
import { VIEW_IDS } from '../../views/viewId'
import { objectsAt, objectsInBand } from './pickObjects'
import { projectPixel } from './projectPixels'
import { shownObjects } from './shownObjects'
import { levelOf, object, sightOf } from './testing/fixtures'

function idsAt(level, viewId, x, y) {
  const sight = sightOf(level, viewId, { x: x + 20, y })
  return objectsAt(shownObjects(level, sight, true), projectPixel(sight, { x, y })).map(
    (each) => each.object.id,
  )
}

const BIG = { x: 200, y: 100, width: 128, height: 128 }
const CORNER = [
  { x: 0, y: 0 },
  { x: 128, y: 0 },
  { x: 128, y: 128 },
]

describe.each(VIEW_IDS)('in the %s view', (viewId) => {
  test.each([
    ['an ellipse', { shape: 'ellipse' }, [264, 164], [202, 102]],
    ['a capsule', { shape: 'capsule' }, [264, 164], [202, 102]],
    ['a rotated rectangle', { rotation: 90 }, [150, 164], [264, 164]],
    ['a polygon', { shape: 'polygon', points: CORNER }, [300, 130], [220, 200]],
    ['a polyline', { shape: 'polyline', points: CORNER }, [264, 100], [290, 135]],
    ['a point', { shape: 'point' }, [202, 101], [264, 164]],
  ])('%s is hit only where it is', (_, fields, hit, miss) => {
    const level = levelOf([object(1, { ...BIG, ...fields })])
    expect([idsAt(level, viewId, ...hit), idsAt(level, viewId, ...miss)]).toEqual([[1], []])
  })

  test('a layer’s offset moves what is hit', () => {
    const level = levelOf([object(1)], {}, { offset: { x: 100, y: 50 } })
    expect([idsAt(level, viewId, 116, 66), idsAt(level, viewId, 16, 16)]).toEqual([[1], []])
  })

  test('an object across the seam is hit on both sides', () => {
    const level = levelOf([object(1, { x: 608, width: 64 })], { wrap: true })
    expect([idsAt(level, viewId, 624, 16), idsAt(level, viewId, 16, 16)]).toEqual([[1], [1]])
  })
})

test('the smallest comes first, then the topmost', () => {
  const level = levelOf([object(1), object(2), object(3, { width: 200 })])
  expect(idsAt(level, 'square', 16, 16)).toEqual([2, 1, 3])
})

test('nothing hidden or locked is hit', () => {
  const levels = [
    levelOf([object(1, { visible: false })]),
    levelOf([object(1)], {}, { locked: true }),
    levelOf([object(1)], {}, { visible: false }),
  ]
  expect(levels.flatMap((level) => idsAt(level, 'square', 16, 16))).toEqual([])
})

test('what is behind the tower or far off the screen isn’t shown', () => {
  const level = levelOf([object(1), object(2, { x: 320 }), object(3, { y: 9000 })])
  const shown = shownObjects(level, sightOf(level, 'tower', { x: 640 * 3, y: 0 }), false)
  expect(shown.map((each) => each.object.id)).toEqual([1])
})

test('a rubber band takes what it holds or cuts, and not a region around it', () => {
  const diagonal = {
    shape: 'polyline',
    points: [
      { x: 0, y: 0 },
      { x: 300, y: 300 },
    ],
  }
  const level = levelOf([
    object(1, { x: 110, y: 110 }),
    object(2, diagonal),
    object(3, { ...diagonal, x: 120 }),
    object(4, { width: 400, height: 400 }),
  ])
  const shown = shownObjects(level, sightOf(level, 'square', { x: 400, y: 300 }), false)
  expect(objectsInBand(shown, { x: 100, y: 100, width: 60, height: 60 })).toEqual([1, 2])
})
