import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { tileIdOf } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { eraseCells } from '../paint/paintCells'
import { box, FLOOR, gridOf, maskOf, sheetTileset, tableOf } from '../testing/editing'
import { QUARTERS, quartersAround } from '../testing/quarters'
import { BLOB, sixteen, terrainSet } from '../testing/terrainSets'
import { carryTerrain } from './carryTerrain'

const tilesOf = (level) => tableOf(gridOf(level, FLOOR), (cell) => (cell ? tileIdOf(cell) : null))
const erase = (level, rect) => finishJob(eraseCells(level, [FLOOR], maskOf(level, rect)))

function joined(pieces) {
  const [a, b, c, d] = pieces.map(tilesOf)
  return [...a.map((row, y) => [...row, ...b[y]]), ...c.map((row, y) => [...row, ...d[y]])]
}

function editQuarter(pieces, i, edit) {
  const [own, ...others] = carryTerrain(pieces[i], edit(pieces[i]), quartersAround(pieces, i))
  return others.toSpliced(i, 0, own)
}

const strokes = fc.array(
  fc.tuple(fc.nat(3), fc.nat(3), fc.nat(6), fc.nat(6), fc.nat(3), fc.nat(3)).map(([kind, i, x, y, w, h]) => {
    const { width, height } = QUARTERS[i]
    const [left, top] = [x % width, y % height]
    const rect = box(left, top, Math.min(w + 1, width - left), Math.min(h + 1, height - top))
    return { isGround: kind === 0, i, rect }
  }),
  { minLength: 3, maxLength: 12 },
)

test.each([
  ['a blob', terrainSet('mixed', BLOB), false],
  ['a road', terrainSet('edge', sixteen(0, 1, 0)), false],
  ['corners on a ground', terrainSet('corner', sixteen(1, 1, 2)), true],
])('%s painted in four levels looks as it does painted in one', (_, set, hasGround) => {
  const stroke = (level, { isGround }, rect) =>
    isGround && !hasGround ? erase(level, rect) : set.paint(level, isGround ? 2 : 1, rect)
  const blank = ({ width, height }, tilesets) => {
    const level = createLevel({
      width,
      height,
      tilesets: [...tilesets, { ...set.tileset, slot: 2 + tilesets.length }],
    })
    return hasGround ? set.paint(level, 2, box(0, 0, width, height)) : level
  }
  fc.assert(
    fc.property(strokes, (list) => {
      let whole = blank({ width: 12, height: 12 }, [])
      // The sheet has another slot in every other level.
      let pieces = QUARTERS.map((area, i) => blank(area, i % 2 ? [sheetTileset(2, 'other', 1, 1)] : []))
      for (const each of list) {
        const { i, rect } = each
        whole = stroke(whole, each, { ...rect, x: rect.x + QUARTERS[i].x, y: rect.y + QUARTERS[i].y })
        pieces = editQuarter(pieces, i, (level) => stroke(level, each, rect))
      }
      expect(joined(pieces)).toEqual(tilesOf(whole))
    }),
    { numRuns: 150 },
  )
})

test('a stroke away from the edge, or beside a locked layer, leaves the neighbour alone', () => {
  const set = terrainSet('corner', sixteen(1, 1, 2))
  const sand = set.paint(createLevel({ width: 6, height: 6 }), 2, box(0, 0, 6, 6))
  const locked = { ...sand, layers: sand.layers.map((layer) => ({ ...layer, locked: true })) }
  const carried = (rect, level) =>
    carryTerrain(sand, set.paint(sand, 1, rect), [{ level, offset: { x: 6 * sand.tileWidth, y: 0 } }])[1]
  expect(carried(box(5, 2), sand)).not.toBe(sand)
  expect(carried(box(3, 2), sand)).toBe(sand)
  expect(carried(box(5, 2), locked)).toBe(locked)
})
