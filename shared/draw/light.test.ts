import { describe, expect, test } from 'vitest'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { LIGHTS } from '../level/level'
import { layouts } from '../testing/layouts'
import { setCells } from '../testing/setCells'
import { createView } from '../views/createView'
import { ownViewOf, VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { CLEAR, rgba } from './pixel'
import {
  cameraOn,
  channels,
  difference,
  everyCellOf,
  levelOfSwatches,
  NO_SHADOWS,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const [GROUND, WALL, PROP, COIN, CLOUD] = [0, 1, 2, 3, 4].map(swatch)
const BLUE = rgba(0, 0, 200)
const { level: EMPTY, images } = levelOfSwatches(
  [
    { color: rgba(0, 200, 0) },
    { color: rgba(200, 0, 0), role: 'wall' },
    { shader: (x) => (Math.abs(x - 8) < 1 ? BLUE : CLEAR), role: 'prop' },
    { color: BLUE, role: 'coin' },
    { shader: (x) => (x < 8 ? rgba(0, 200, 0) : CLEAR) },
  ],
  { width: 41, height: 9 },
)
const FIELD = setCells(
  EMPTY,
  1,
  everyCellOf(EMPTY).map(([x, y]) => [x, y, GROUND]),
)
const MIDDLE = { x: 4.5, y: 4.5 }
const TRAVEL = { 'south-west': [1, -1], 'north-west': [1, 1], 'north-east': [-1, 1], 'south-east': [-1, -1] }

function paint(id, level, look = ON_BLACK) {
  return new Painter(id).paint({ level, images, look, camera: cameraOn(id, level, MIDDLE, 1.5, 300, 200) })
    .bitmap
}

/** The middle of all that shadows darken, on screen. */
function shadowCentre(id, level) {
  const [lit, shaded] = [{ ...level, shadows: NO_SHADOWS }, level].map((shown) => paint(id, shown))
  const spots = everyCellOf(lit).filter(([x, y]) => channels(shaded, x, y)[1] < channels(lit, x, y)[1])
  const mean = (axis) => spots.reduce((sum, spot) => sum + spot[axis] + 0.5, 0) / spots.length
  return { x: mean(0), y: mean(1) }
}

function onGrid(id, level, point) {
  const { x, y } = createView(id, level).screenToGrid(point, cameraOn(id, level, MIDDLE, 1.5, 300, 200), 0)
  return [x - MIDDLE.x, y - MIDDLE.y]
}

describe.each(VIEW_IDS)('%s view', (id) => {
  test.each(LIGHTS)('a wall’s shadow falls away from the %s', (light) => {
    const level = { ...setCells(FIELD, 2, [[4, 4, WALL]]), light }
    expect(onGrid(id, level, shadowCentre(id, level)).map(Math.sign)).toEqual(TRAVEL[light])
  })

  test('a prop’s shadow follows the light, and a coin has none', () => {
    const [southWest, northEast] = ['south-west', 'north-east'].map((light) => {
      const level = { ...setCells(FIELD, 3, [[4, 4, PROP]]), light }
      return onGrid(id, level, shadowCentre(id, level))
    })
    expect(southWest.map((value, axis) => Math.sign(value - northEast[axis]))).toEqual([1, -1])
    expect(shadowCentre(id, setCells(FIELD, 3, [[4, 4, COIN]])).x).toBeNaN()
  })
})

test.each(layouts)('opposite lights throw a shadow to opposite sides in the layout %j', (layout) => {
  const level = { ...setCells(FIELD, 2, [[4, 4, WALL]]), layout }
  const id = ownViewOf(level)
  const [a, b, c, d] = LIGHTS.map((light) => shadowCentre(id, { ...level, light }))
  for (const [one, other] of [
    [a, c],
    [b, d],
  ]) {
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(8)
    expect(Math.hypot(one.x + other.x - 300, one.y + other.y - 200)).toBeLessThan(3)
  }
})

test.each(layouts)('in Square, a cell of the layout %j casts the shadow of a square', (layout) => {
  for (const cell of [
    [4, 4, WALL],
    [3, 3, WALL],
  ]) {
    const level = setCells(FIELD, 2, [cell])
    expect(shadowCentre('square', { ...level, layout })).toEqual(shadowCentre('square', level))
  }
})

test('what is cut away casts no shadow', () => {
  const withHill = (height) => {
    const writer = new GridWriter(FIELD.heights)
    writer.set(4, 4, height)
    writer.set(30, 4, 1)
    return { ...FIELD, light: 'north-west', heights: writer.finish() }
  }
  const shaded = (level, ceiling) => {
    const look = { ...ON_BLACK, ceiling }
    return difference(paint('iso', level, look), paint('iso', { ...level, shadows: NO_SHADOWS }, look))
  }
  expect(shaded(withHill(5), 0)).toBe(0)
  expect(shaded(setCells(withHill(5), 2, [[4, 4, WALL]]), 0)).toBe(0)
  expect(shaded(withHill(5), 2)).toBeGreaterThan(0)
})

test('the side of a wall that faces the light is the brighter', () => {
  const level = setCells(FIELD, 2, [[4, 4, WALL]])
  const [southWest, northWest, northEast, southEast] = LIGHTS.map((light) => {
    const bitmap = paint('iso', { ...level, light })
    return { south: channels(bitmap, 138, 100)[0], east: channels(bitmap, 162, 100)[0] }
  })
  expect(southWest.south).toBeGreaterThan(southWest.east)
  expect(northEast.east).toBeGreaterThan(northEast.south)
  expect(Math.min(southEast.south, southEast.east)).toBeGreaterThan(Math.max(northWest.south, northWest.east))
})

test('the tower is brighter on the side that the light comes from', () => {
  const leftLead = (light) => {
    const bitmap = paint('tower', { ...FIELD, light })
    return Math.sign(channels(bitmap, 5, 100)[1] - channels(bitmap, 295, 100)[1])
  }
  expect(LIGHTS.map(leftLead)).toEqual([1, 1, -1, -1])
})

test.each(['square', 'iso', 'hex'])('in the %s view a cliff shades the top of a wall at its foot', (id) => {
  const writer = new GridWriter(FIELD.heights)
  writer.set(3, 4, 3)
  const level = { ...setCells(FIELD, 2, [[4, 4, WALL]]), light: 'north-west', heights: writer.finish() }
  const [lit, shaded] = [{ ...level, shadows: NO_SHADOWS }, level].map((shown) => paint(id, shown))
  const isShadedWall = ([x, y]) => channels(lit, x, y).join() === '200,0,0' && channels(shaded, x, y)[0] < 150
  expect(everyCellOf(lit).filter(isShadedWall).length).toBeGreaterThan(20)
})

test('from the side, a shadow lands on background tiles alone: not on the sky, and not on things', () => {
  const side = createLevel({ ...EMPTY, mode: 'platform', light: 'north-west' })
  const ledge = [1, 2, 3, 4, 5, 6].map((x) => [x, 3, WALL])
  const behind = [
    [3, 4, CLOUD],
    [4, 4, GROUND],
    [5, 4, GROUND],
  ]
  const level = setCells(setCells(side, 1, behind), 2, [...ledge, [5, 4, COIN]])
  const bitmap = paint('square', level, { ...ON_BLACK, background: rgba(90, 90, 90) })
  const underLedge = (x) => channels(bitmap, 150 + (x - MIDDLE.x) * 24, 89)
  expect([2.5, 3.25, 3.75, 4.5, 5.5].map(underLedge)).toEqual([
    [90, 90, 90],
    [0, 100, 0],
    [90, 90, 90],
    [0, 100, 0],
    [0, 0, 200],
  ])
})
