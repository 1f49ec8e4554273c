import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { project } from '../../formats/tiled/testing/project'
import { readTilesetFile, writeTilesetFile } from '../../formats/tiled/tilesetFile'
import { finishJob } from '../../job'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, makeCell, tileIdOf } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { neighbourSteps } from '../../level/neighbours'
import { HEX_WANG_TYPES } from '../../level/tileset'
import { createView } from '../../views/createView'
import { boardOfKind } from '../levels/boards'
import { setBoard } from '../levels/setBoard'
import { eraseCells } from '../paint/paintCells'
import { disagreements } from '../testing/disagreements'
import { box, FLOOR, gridOf, maskOf, paintBox } from '../testing/editing'
import { hexTileset } from '../testing/hexTileset'
import { missingPatterns } from '../tilesets/wangPatterns'
import { wangTilesOf } from './WangTiles'

const paint = (level, tileset, rect) =>
  paintBox(level, { kind: 'terrain', tilesets: [tileset], wangSetIndex: 0, colour: 1 }, rect)
const faultsOf = (level, tileset) => disagreements(level, gridOf(level, FLOOR), wangTilesOf(tileset)[0])
const levelOn = (board) => createLevel({ width: 10, height: 10, neighbours: 6, ...board })
const evenly = (board) => ({ ...board, layout: { ...board.layout, staggerIndex: 'even' } })

const BOARDS = [
  ['pointy', boardOfKind('pointy')],
  ['pointy', evenly(boardOfKind('pointy'))],
  ['flat', boardOfKind('flat')],
  ['flat', evenly(boardOfKind('flat'))],
  ['pointy', boardOfKind('square')],
  ['flat', boardOfKind('square')],
]

describe.each(BOARDS)('a %s set on board %#', (cells, board) => {
  test('marks the side that faces each neighbour on screen', () => {
    const tileset = hexTileset(`${cells}Edge`)
    const level = levelOn(board)
    const view = createView('hex', level)
    const centre = (x, y) => view.gridToWorld({ x: x + 0.5, y: y + 0.5 })
    for (const at of [4, 5]) {
      const sides = neighbourSteps(level, at, at).map(({ x, y }) => {
        const road = paint(paint(level, tileset, box(at, at)), tileset, box(at + x, at + y))
        const tile = tileIdOf(getCell(gridOf(road, FLOOR), at, at))
        const [from, to] = [centre(at, at), centre(at + x, at + y)]
        const turn = (Math.atan2(to.x - from.x, from.y - to.y) + 2 * Math.PI) % (2 * Math.PI)
        return { tile, turn }
      })
      expect(sides.toSorted((a, b) => a.turn - b.turn).map(({ tile }) => tile)).toEqual([1, 2, 4, 8, 16, 32])
    }
  })

  test.each(['Edge', 'Corner'])('agrees at every %s after any painting and erasing', (marks) => {
    const tileset = hexTileset(cells + marks)
    const side = fc.integer({ min: 1, max: 3 })
    const stroke = fc.tuple(fc.boolean(), fc.nat(9), fc.nat(9), side, side)
    const property = fc.property(fc.array(stroke, { maxLength: 6 }), fc.boolean(), (strokes, wrap) => {
      let level = paint({ ...levelOn(board), wrap }, tileset, box(3, 3, 4, 4))
      for (const [erases, ...rect] of strokes) {
        level = erases
          ? finishJob(eraseCells(level, [FLOOR], maskOf(level, box(...rect))))
          : paint(level, tileset, box(...rect))
      }
      expect(faultsOf(level, tileset)).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 20 })
  })
})

test('roads join their new neighbours when the stagger changes', () => {
  const tileset = hexTileset('pointyEdge')
  const level = paint(levelOn(boardOfKind('pointy')), tileset, box(2, 2, 3, 4))
  expect(faultsOf(setBoard(level, evenly(boardOfKind('pointy'))), tileset)).toEqual([])
})

test('a tile that is turned or mirrored takes its marks along', () => {
  const [set] = wangTilesOf(hexTileset('pointyEdge'))
  const marksOfTile = (id, flips) => set.wangIdOf(makeCell(2, id, flips))
  expect(marksOfTile(1, FLIP_DIAGONAL)).toEqual(marksOfTile(2))
  expect(marksOfTile(1, FLIP_HORIZONTAL)).toEqual(marksOfTile(32))
})

test.each(HEX_WANG_TYPES)('a %s set is whole from one layout, and in TSX and TSJ', async (type) => {
  const tileset = hexTileset(type)
  expect(missingPatterns(tileset.wangSets[0], { inside: 1, outside: 0 })).toEqual([])
  const { host } = project()
  for (const path of ['/game/a.tsx', '/game/a.tsj']) {
    const { bytes } = await writeTilesetFile(tileset, path, host)
    expect((await readTilesetFile({ path, bytes }, host, 2)).tileset.wangSets).toMatchObject(tileset.wangSets)
  }
})
