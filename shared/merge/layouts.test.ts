import { expect, test } from 'vitest'
import { setBoard } from '../edit/levels/setBoard'
import { readFrom } from '../formats/testing/memoryHost'
import { allObjects } from '../level/layerTree'
import { mergeLevels } from './mergeLevels'

const point = (id, x, y) => ({ id, shape: 'point', x: 32 * x + 16, y: 32 * y + 16 })
async function levelWith(...objects) {
  const layers = [{ id: 1, type: 'objects', objects }]
  const json = { format: 'belfry-level', version: 1, width: 8, height: 8, layers }
  return (await readFrom(JSON.stringify(json))).level
}
const placesIn = (level) => allObjects(level).map(({ x, y }) => [x, y])
const HEXAGONS = { kind: 'hexagonal', sideLength: 16, staggerAxis: 'y', staggerIndex: 'odd' }

test.each([
  { layout: HEXAGONS, tileWidth: 32, tileHeight: 32 },
  { layout: HEXAGONS, tileWidth: 64, tileHeight: 48 },
  { layout: { kind: 'isometric' }, tileWidth: 64, tileHeight: 32 },
])('objects stay on their cells when the other side changed the layout: %j', async (board) => {
  const base = await levelWith(point(1, 1, 1), point(2, 2, 5))
  const edited = await levelWith(point(1, 1, 1), point(2, 3, 6), point(3, 6, 7))
  const laidOut = setBoard(base, board)
  for (const { level, conflicts } of [
    mergeLevels(base, laidOut, edited),
    mergeLevels(base, edited, laidOut),
  ]) {
    expect(level).toMatchObject(board)
    expect([placesIn(level), conflicts]).toEqual([placesIn(setBoard(edited, board)), []])
  }
})

test('where the layout changed under objects that kept their pixels, as in Tiled, so do the other side’s', async () => {
  const base = await levelWith(point(1, 2, 5))
  const edited = await levelWith(point(1, 2, 5), point(2, 6, 7))
  const { level } = mergeLevels(base, { ...base, layout: HEXAGONS }, edited)
  expect([level.layout, placesIn(level)]).toEqual([HEXAGONS, placesIn(edited)])
})
