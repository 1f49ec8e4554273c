import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createPicture } from '../../draw/picture'
import { builtInImages, difference } from '../../draw/testing/pictures'
import { writeAs } from '../../formats/testing/memoryHost'
import { finishJob } from '../../job'
import { createLevel } from '../../level/createLevel'
import { GridWriter } from '../../level/GridWriter'
import { LIGHTS } from '../../level/level'
import { shadowCases, shadowShades } from '../../shadows/shadowCases'
import { levelFromRows } from '../../testing/levelFromRows'
import { cropLevel } from '../levels/reshape'
import { gridOf, material, paintBox, tableOf, WALLS } from '../testing/editing'
import { QUARTERS, quartersAround } from '../testing/quarters'
import { rimOf, withNeighbours } from './withNeighbours'

const [place, length] = [fc.nat(11), fc.integer({ min: 1, max: 6 })]
const stroke = fc.tuple(
  fc.constantFrom('wall', 'brickWall', 'water', 'grass', 'sand'),
  fc.record({ x: place, y: place, width: length, height: length }),
)
const anyLevel = fc
  .tuple(fc.constantFrom(...LIGHTS), fc.array(stroke, { minLength: 4, maxLength: 12 }))
  .map(([light, strokes]) =>
    strokes.reduce(
      (level, [name, rect]) => paintBox(level, material(name), rect),
      createLevel({ width: 12, height: 12, tileWidth: 16, tileHeight: 16, light }),
    ),
  )

const cut = (whole) => QUARTERS.map((area) => finishJob(cropLevel(whole, area)))
const partOf = (values, { x, y, width, height }) =>
  Array.from({ length: height }, (_, row) => [...values].splice((y + row) * 12 + x, width)).flat()

test('a level cut into four keeps the joins and shadows of the whole', () => {
  fc.assert(
    fc.property(anyLevel, (whole) => {
      const pieces = cut(whole)
      for (const [i, area] of QUARTERS.entries()) {
        const piece = withNeighbours(pieces[i], quartersAround(pieces, i))
        expect(tableOf(gridOf(piece, WALLS)).flat()).toEqual(
          partOf(tableOf(gridOf(whole, WALLS)).flat(), area),
        )
        expect([...shadowCases(piece)]).toEqual(partOf(shadowCases(whole), area))
        expect([...shadowShades(piece)]).toEqual(partOf(shadowShades(whole), area))
      }
    }),
    { numRuns: 40 },
  )
})

test('a piece with a rim is drawn as its part of the whole, though none of its cells change', async () => {
  const images = await builtInImages()
  const draw = (level, cells) => createPicture(level, images, { cells }).drawStrip(0, 7 * 16)
  fc.assert(
    fc.property(anyLevel, (whole) => {
      const pieces = cut(whole)
      const rimmed = { ...pieces[0], rim: rimOf(pieces[0], quartersAround(pieces, 0)) }
      expect(difference(draw(rimmed), draw(whole, QUARTERS[0]))).toBe(0)
    }),
    { numRuns: 12 },
  )
})

test("a neighbour's hill shades a flat level", () => {
  const flat = levelFromRows(['..', '..'])
  const heights = new GridWriter(flat.heights)
  heights.set(1, 1, 3)
  const hill = { ...flat, heights: heights.finish() }
  const beside = withNeighbours(flat, [{ level: hill, offset: { x: -2 * flat.tileWidth, y: 0 } }])
  expect([...shadowShades(beside)].map(Boolean)).toEqual([true, false, true, false])
})

test.each([
  ['lies off the grid', {}, 3],
  ['has cells of another size', { tileWidth: 8 }, 0],
  ['is a tower', { wrap: true }, 0],
])('nothing carries over from a level beside it that %s', (_, settings, y) => {
  const level = levelFromRows(['##', '##'])
  const neighbour = { level: { ...level, ...settings }, offset: { x: 2 * level.tileWidth, y } }
  expect(withNeighbours(level, [neighbour])).toBe(level)
})

test.each(['belfry', 'level', 'tmx'])('the rim is not written to %s', async (format) => {
  const level = levelFromRows(['..', '..'])
  const rimmed = withNeighbours(level, [{ level, offset: { x: 2 * level.tileWidth, y: 0 } }])
  expect(rimmed.rim).toBeDefined()
  expect(await writeAs(rimmed, format)).toEqual(await writeAs(level, format))
})
