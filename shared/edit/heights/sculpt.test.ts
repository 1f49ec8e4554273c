import { describe, expect, test } from 'vitest'
import { bitmapFromRgba } from '../../draw/bitmap'
import { finishJob } from '../../job'
import { readRow } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { neighbourSteps } from '../../level/neighbours'
import { maskOfRects } from '../cells/MaskWriter'
import { plateauAt, roundBrush } from './heightCells'
import { heightsOfImage } from './imageHeights'
import { raisedBy, sculpt, smoothed } from './sculpt'

const over = (level, x = 0, width = level.width) =>
  finishJob(maskOfRects(level, [{ x, y: 0, width, height: level.height }]))
const apply = (level, heightAt, mask = over(level), stencil?) =>
  finishJob(sculpt(level, mask, heightAt, stencil))
const strip = (heights, settings = {}) =>
  apply(createLevel({ width: heights.length, height: 1, ...settings }), (x) => heights[x])
const rowOf = ({ heights }) => [...readRow(heights, 0)]

test('a stroke moves each cell once, and stops at 0 and 255', () => {
  const level = strip([0, 3, 255])
  const up = raisedBy(2, level.heights)
  expect(rowOf(apply(apply(level, up), up))).toEqual([2, 5, 255])
  expect(rowOf(apply(level, raisedBy(-2, level.heights)))).toEqual([0, 1, 253])
})

test('an edit that changes nothing gives the same level, and a flattened level stores no heights', () => {
  const flat = strip([0, 0])
  expect(apply(flat, raisedBy(-1, flat.heights))).toBe(flat)
  expect(apply(strip([4, 1]), () => 0).heights.bands.flat()).toEqual([null])
})

test('smoothing turns a cliff into a slope, across the seam too', () => {
  expect(rowOf(apply(strip([0, 0, 6, 6]), smoothed))).toEqual([0, 2, 4, 6])
  expect(rowOf(apply(strip([0, 0, 6, 6], { wrap: true }), smoothed))).toEqual([2, 2, 4, 4])
})

test('mirroring repeats a stroke, and the selection confines it', () => {
  const level = strip([0, 0, 0, 0, 0])
  const stencil = { symmetry: { mirrorX: true, mirrorY: false, repeat: 1 }, selection: over(level, 1) }
  expect(rowOf(apply(level, () => 3, over(level, 0, 2), stencil))).toEqual([0, 3, 0, 3, 3])
})

test('a plateau ends where the height changes', () => {
  const level = strip([2, 2, 0, 2])
  expect([...readRow(finishJob(plateauAt(level, { x: 0, y: 0 }, null)), 0)]).toEqual([1, 1, 0, 0])
})

describe.each([
  { neighbours: 6 },
  ...['x', 'y'].flatMap((staggerAxis) =>
    ['odd', 'even'].map((staggerIndex) => ({
      layout: { kind: 'hexagonal', sideLength: 16, staggerAxis, staggerIndex },
    })),
  ),
])('on hexagons %j', (settings) => {
  const level = createLevel({ width: 9, height: 9, ...settings })
  test.each([4, 5])('a brush of size 2 is a cell and its six neighbours (at %i)', (at) => {
    const around = neighbourSteps(level, at, at).map(({ x, y }) => `${at + x} ${at + y}`)
    const cells = roundBrush(level, 2)({ x: at, y: at }).map(({ x, y }) => `${x} ${y}`)
    expect(cells.toSorted()).toEqual([`${at} ${at}`, ...around].toSorted())
  })
})

test('an image is stretched over the level, with clear pixels leaving it alone', () => {
  const greys = [
    [0, 255],
    [255, 255],
    [255, 255],
    [255, 255],
    [9, 0],
    [9, 0],
  ]
  const data = Uint8Array.from(greys.flatMap(([grey, alpha]) => [grey, grey, grey, alpha]))
  const level = strip([1, 1, 7])
  const heights = heightsOfImage(
    bitmapFromRgba({ width: 6, height: 1, data }),
    { x: 0, y: 0, width: 3, height: 1 },
    { low: 2, high: 10 },
  )
  expect(rowOf(apply(level, heights))).toEqual([6, 10, 7])
})
