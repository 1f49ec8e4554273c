import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changeLayer } from '../edit/layers/changeLayer'
import { stampFromRows } from '../edit/paint/paint'
import {
  anyRules,
  dress,
  DRESSING,
  is,
  paintValue,
  rule,
  tile,
  VALUES,
  WALL,
} from '../edit/rules/testing/dressed'
import { box, paintBox } from '../edit/testing/editing'
import { updateLayer } from '../level/layerTree'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { createPicture } from './picture'
import { rgba } from './pixel'
import {
  builtInImages,
  cameraOn,
  channels,
  difference,
  levelOfSwatches,
  NO_SHADOWS,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]
const [WALL_COLOR, FLOOR_COLOR] = [
  [255, 0, 255],
  [0, 255, 255],
]
const SWATCHES = [
  { shader: (x, y) => (x > y ? rgba(200, 200, 0) : 0) },
  { color: rgba(...RED), role: 'wall' },
  { color: rgba(...GREEN) },
  { color: rgba(...BLUE) },
]
const { images: swatches } = levelOfSwatches(SWATCHES, { width: 1, height: 1 })
const images = new Map([...(await builtInImages()), ...swatches])
const bareLevel = (settings) => levelOfSwatches(SWATCHES, { shadows: NO_SHADOWS, ...settings }).level
const levelOf = (rows, rules, settings) =>
  dress(bareLevel({ width: rows[0].length, height: rows.length, ...settings }), rows, rules)

function draw(level, options = {}) {
  const picture = createPicture(level, images, options)
  return picture.drawStrip(0, picture.height)
}

const colorsAlong = (level, xs, options) =>
  xs.map((x) => channels(draw(level, options), x, options?.scale ? 0 : 8))

test('a value shows its colour until it is dressed, or its dressing is hidden', () => {
  const level = levelOf(['#.'], [rule(1, [is(WALL)], { choices: [[tile(0)]] })])
  const showing = (showValues) => updateLayer(level, VALUES, (layer) => void (layer.showValues = showValues))
  const corners = (each) => colorsAlong(each, [1, 17])
  expect(corners(level)).toEqual([[0, 0, 0], FLOOR_COLOR])
  expect(corners(showing('always'))).toEqual([WALL_COLOR, FLOOR_COLOR])
  expect(corners(showing('never'))).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ])
  expect(corners(changeLayer(showing('never'), DRESSING, { visible: false }))).toEqual([
    WALL_COLOR,
    FLOOR_COLOR,
  ])
})

test("an earlier rule's tile lies over a later one's, whichever cell made it", () => {
  const level = levelOf(['#.'], [rule(1, [is(WALL)], { offset: { x: 4, y: 0 } }), rule(2, [])])
  expect(colorsAlong(level, [5, 19, 21])).toEqual([RED, RED, GREEN])
})

test('a translucent tile blends with those under it, from near and far', () => {
  const level = levelOf(['#'], [rule(1, [], { alpha: 0.5, stops: false }), rule(3, [])])
  expect(colorsAlong(level, [8])).toEqual([[128, 0, 127]])
  expect(colorsAlong(level, [0], { scale: 1 / 16 })).toEqual([[128, 0, 127]])
})

test('a stamp reaches across the seam, from near and far', () => {
  const stamp = rule(1, [is(WALL)], { stamp: true, choices: [[tile(1), tile(2, 1, 0)]] })
  const level = levelOf(['  #'], [stamp], { wrap: true })
  expect(colorsAlong(level, [8, 40])).toEqual([GREEN, RED])
  expect(colorsAlong(level, [0, 2], { scale: 1 / 16 })).toEqual([GREEN, RED])
})

test.each(VIEW_IDS)('in the %s view a dressed wall looks like a painted one, with one shadow', (view) => {
  const rows = ['......', '.##...', '......']
  const settings = { wrap: true, shadows: { ...NO_SHADOWS, enabled: true } }
  const dressed = levelOf(rows, [rule(1, [is(WALL)]), rule(2, [])], settings)
  const bare = bareLevel({ width: 6, height: 3, ...settings })
  const paint = (level, id, rect) => paintBox(level, stampFromRows([[swatch(id)]], bare.tilesets), rect)
  const painted = paint(paint(bare, 2, box(0, 0, 6, 3)), 1, box(1, 1, 2))
  expect(difference(draw(dressed, { view }), draw(painted, { view }))).toBe(0)
  expect(
    difference(draw(changeLayer(dressed, VALUES, { visible: false }), { view }), draw(painted, { view })),
  ).toBe(0)
})

test.each(VIEW_IDS)('in the %s view a cached picture follows strokes and undos under any rules', (id) => {
  const stroke = fc.tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 29, max: 36 }),
    fc.integer({ min: 29, max: 34 }),
  )
  const look = { ...ON_BLACK, repeats: true }
  fc.assert(
    fc.property(
      anyRules,
      fc.boolean(),
      fc.constantFrom(0.03, 0.7),
      fc.array(stroke, { minLength: 3, maxLength: 4 }),
      (rules, wrap, zoom, strokes) => {
        const history = [dress(bareLevel({ width: 34, height: 36, wrap }), [], rules)]
        for (const [value, x, y] of strokes) history.push(paintValue(history.at(-1), value, box(x, y, 2)))
        const camera = cameraOn(id, history[0], { x: 33, y: 32 }, zoom)
        const painter = new Painter(id)
        for (const level of [...history, history[1]]) painter.paint({ level, images, look, camera })
        const [cached, fresh] = [painter, new Painter(id)].map((each) =>
          each.paint({ level: history[2], images, look, camera }),
        )
        expect(difference(cached.bitmap, fresh.bitmap)).toBe(0)
      },
    ),
    { numRuns: 8 },
  )
})
