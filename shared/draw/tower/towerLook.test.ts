import { beforeAll, describe, expect, test } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { NEW_TOWER_LOOK, PLAIN_TOWER_LOOK, unstretchedCell } from '../../level/towerLook'
import { createView } from '../../views/createView'
import { Painter } from '../Painter'
import { createPicture } from '../picture'
import { rgba } from '../pixel'
import { shadeBitmap } from '../resample'
import { builtInImages, cameraOn, channels, difference, ON_BLACK } from '../testing/pictures'

const SKY = shadeBitmap({ x: 0, y: 0, width: 8, height: 8 }, 1, (x, y) =>
  rgba(255, 30 * (y | 0), 30 * (x | 0)),
)
let images
beforeAll(async () => (images = (await builtInImages()).set('/sky.png', SKY)))

const ROWS = [...Array(15).fill('............'), '.##.....o...']
const towerOf = (look, rows = ROWS) =>
  levelFromText(
    rows.map((row) => row.replaceAll('.', ' ')),
    {
      wrap: true,
      mode: 'platform',
      towerColors: DEFAULT_TOWER_COLORS,
      towerLook: look && { ...PLAIN_TOWER_LOOK, ...look },
    },
  )
const wholeOf = (level, options) => {
  const picture = createPicture(level, images, { view: 'tower', ...options })
  return picture.drawStrip(0, picture.height)
}

const CHOICES = [
  { top: 'roof' },
  { top: 'battlements' },
  { base: 'sea' },
  { sky: 'day' },
  { sky: 'night' },
  { skyImage: '/sky.png' },
  { windows: true },
  { doors: true },
  { scenery: true },
  { columnWidth: 40 },
  { rowHeight: 40 },
]

test('a level with no look is drawn as the plain one', () => {
  expect(difference(wholeOf(towerOf(undefined)), wholeOf(towerOf({})))).toBe(0)
})

describe.each(CHOICES)('%j', (choice) => {
  test('shows at once in a pane that has drawn the plain tower', () => {
    const [plain, level] = [towerOf(undefined), towerOf(choice)]
    const request = {
      images,
      look: ON_BLACK,
      camera: cameraOn('tower', plain, { x: 0.5, y: 7 }, 0.5, 320, 400),
    }
    const painter = new Painter('tower')
    const before = painter.paint({ ...request, level: plain }).bitmap
    const after = painter.paint({ ...request, level }).bitmap
    expect(difference(before, after)).toBeGreaterThan(200)
    expect(difference(after, new Painter('tower').paint({ ...request, level }).bitmap)).toBe(0)
  })

  test('is opaque, and the same in strips as whole', () => {
    const picture = createPicture(towerOf({ ...NEW_TOWER_LOOK, ...choice }), images, {
      view: 'tower',
      scale: 0.5,
    })
    const whole = picture.drawStrip(0, picture.height)
    expect(whole.pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true)
    for (let top = 0; top < picture.height; top += 37) {
      const strip = picture.drawStrip(top, Math.min(37, picture.height - top))
      expect(difference(strip, { pixels: whole.pixels.subarray(top * picture.width) }), `row ${top}`).toBe(0)
    }
  })
})

test('a picture has room for the flag', () => {
  const picture = wholeOf(towerOf({ top: 'roof', sky: 'day' }))
  expect(new Set(picture.pixels.subarray(0, picture.width)).size).toBe(1)
})

test('the own sky fills the pane beside the tower', () => {
  const level = towerOf({ skyImage: '/sky.png' })
  const camera = cameraOn('tower', level, { x: 0.5, y: 4 }, 1, 600, 200)
  const { bitmap } = new Painter('tower').paint({ level, images, look: ON_BLACK, camera })
  for (const x of [0, 599]) for (const y of [0, 199]) expect(channels(bitmap, x, y)[0]).toBe(255)
})

test('a window makes way for a wall, wherever that is painted', () => {
  const bare = towerOf({ windows: true })
  const request = { images, look: ON_BLACK, camera: cameraOn('tower', bare, { x: 2.5, y: 8 }, 1, 300, 440) }
  const painter = new Painter('tower')
  painter.paint({ ...request, level: bare })
  for (const y of [7, 8, 9, 10]) {
    const level = { ...bare, layers: towerOf({}, ROWS.with(y, '############')).layers }
    const fresh = new Painter('tower').paint({ ...request, level }).bitmap
    expect(difference(painter.paint({ ...request, level }).bitmap, fresh)).toBe(0)
  }
})

test.each([1, 0.5, 2])('cells keep the shape of art that is %d times as high as wide', (aspect) => {
  const view = createView('tower', towerOf(unstretchedCell(aspect)))
  const { x, y } = view.gridToWorld({ x: 1, y: 1 })
  expect(y / x).toBe(aspect)
  expect(view.radiusAt(1) * 2 * Math.PI).toBeCloseTo(12 * x)
})
