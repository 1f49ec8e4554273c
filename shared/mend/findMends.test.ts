import { describe, expect, test } from 'vitest'
import { buildGrid } from '../edit/cells/buildGrid'
import { dressedLevel, is, rule, ruleRows, VALUES } from '../edit/rules/testing/dressed'
import {
  box,
  cellsOf,
  gridOf,
  material,
  namesAt,
  paintBox,
  sheetTileset,
  WALLS,
} from '../edit/testing/editing'
import { BLOB, terrainSet } from '../edit/testing/terrainSets'
import { levelFromText } from '../formats/text/levelFromText'
import { finishJob } from '../job'
import { builtInCell } from '../level/builtInTiles'
import { makeCell } from '../level/cell'
import { getCell } from '../level/cellGrid'
import { updateLayer } from '../level/layerTree'
import { checkLevel, createCheck } from '../play/check/checkLevel'
import { wholeVerdict } from '../play/check/wholeVerdict'
import { levelOfDungeon } from '../play/testing/dungeons'
import { gameOfRows } from '../play/testing/gameOfRows'
import { applyMend, mendedLevels } from './applyMend'
import { findMends, searchMends } from './findMends'
import { LiveMend } from './LiveMend'
import { brokenLevel } from './testing/brokenLevels'
import { mendsOf } from './testing/mendsOf'

const told = (offers) =>
  offers.map(({ changes }) => changes.map(({ work, x, y }) => `${work} ${x},${y}`).join())
const locked = (level, id) => updateLayer(level, id, (layer) => void (layer.locked = true))

describe('in walk mode', () => {
  test('a gap, a bridge and a cleared hazard are three different offers', () => {
    const level = levelFromText(['@.#.>', '..~..', '..^..'])
    const offers = mendsOf(level)
    expect(told(offers)).toEqual(['gap 2,0', 'floor 2,1', 'clearing 2,2'])
    expect(namesAt(applyMend(level, offers[0]), 2, 0)).toEqual(['Floor'])
    expect(namesAt(applyMend(level, offers[1]), 2, 1)).toEqual(['Bridge'])
  })

  test('the smallest comes first, even across the seam', () => {
    expect(told(mendsOf(levelFromText(['@.###>#'], { wrap: true })))).toEqual([
      'gap 6,0',
      'gap 2,0,gap 3,0,gap 4,0',
    ])
  })

  test('a cliff gets a ramp', () => {
    expect(told(mendsOf(levelOfDungeon({ rows: ['@..>'], heights: ['0033'] })))).toEqual(['ramp 1,0'])
  })

  test('a pit gets a way out, or is filled', () => {
    const pit = { rows: ['@..>', '#.##'], heights: ['3333', '3033'], steps: { up: 1, down: 3 } }
    expect(told(mendsOf(levelOfDungeon(pit)))).toEqual(['ramp 1,1', 'filling 1,1'])
  })

  test('a gap that would lead into a trap comes with the way back', () => {
    const rows = ['>@#..o']
    const [offer] = mendsOf(levelOfDungeon({ rows, heights: ['333300'], steps: { up: 1, down: 3 } }))
    expect(offer.title).toBe('A gap and a ramp')
  })

  test('fetching the key comes before a hole beside its door, and the door stays', () => {
    const offers = mendsOf(levelFromText(['a#@.A>', '###.#.']))
    expect(told(offers)).toEqual(['gap 1,0', 'gap 4,1'])
    expect(offers[0].cures).toBe(2)
  })

  test('a way may lead through a teleport', () => {
    expect(told(mendsOf(levelFromText(['@#1######1>'])))[0]).toBe('gap 1,0')
  })

  test('what would let a small key be wasted isn’t offered', () => {
    const level = levelFromText(['>K@k#oK.'])
    expect(checkLevel(level).problems).toHaveLength(1)
    expect(mendsOf(level)).toEqual([])
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('every offer for random level %i holds', (seed) => {
    expect(mendsOf(brokenLevel('walk', seed).level).length).toBeGreaterThan(0)
  })
})

describe('the level’s own art', () => {
  test('a locked layer is left alone, and named', () => {
    const level = locked(levelFromText(['@#>', '.~.']), WALLS)
    expect(told(mendsOf(level))).toEqual(['floor 1,1'])
    const walled = locked(levelFromText(['@#>']), WALLS)
    expect(finishJob(searchMends(walled, checkLevel(walled).problems[0]))).toEqual({
      offers: [],
      barredLayers: ['Walls'],
    })
  })

  test('values are painted on their layer, and the rules follow', () => {
    const dressed = dressedLevel(['..#..'], [rule(1, [is(1)]), rule(2, [is(2)])])
    const level = paintBox(paintBox(dressed, material('start'), box(0, 0)), material('exit'), box(4, 0))
    const mended = applyMend(level, mendsOf(level)[0])
    expect(getCell(gridOf(mended, VALUES), 2, 0)).toBe(getCell(gridOf(level, VALUES), 1, 0))
    expect([ruleRows(level), ruleRows(mended)]).toEqual([['22122'], ['22222']])
  })

  test('a layer with finer cells is emptied under the whole of the level’s cell', () => {
    const plain = levelFromText(['@.>'])
    const grid = { x: 0, y: 0, width: 6, height: 2, tileWidth: 16, tileHeight: 16 }
    const cells = finishJob(buildGrid(grid, (x) => (x >> 1 === 1 ? builtInCell('crate') : 0)))
    const level = { ...plain, layers: plain.layers.with(1, { ...plain.layers[1], grid, cells }) }
    expect(cellsOf(gridOf(applyMend(level, mendsOf(level)[0]), WALLS))).toEqual([])
  })

  test('a terrain closes off on both sides of a gap', () => {
    const walls = Object.fromEntries(BLOB.map((_, id) => [id, { role: 'wall', properties: [] }]))
    const { paint, idAt } = terrainSet('mixed', BLOB, walls)
    const level = paint(levelFromText(['...', '@.>', '...']), 1, box(1, 0, 1, 3))
    const mended = applyMend(level, mendsOf(level)[0])
    const [north, south] = [0, 4]
    expect([idAt(level, 1, 0, WALLS)[south], idAt(level, 1, 2, WALLS)[north]]).toEqual([1, 1])
    expect([idAt(mended, 1, 0, WALLS)[south], idAt(mended, 1, 2, WALLS)[north]]).toEqual([0, 0])
  })

  test('a tile that has the role is used before the built-in one', () => {
    const plain = levelOfDungeon({ rows: ['@..>'], heights: ['0033'] })
    const own = sheetTileset(2, 'own', 4, 4, { tiles: { 5: { role: 'ramp', properties: [] } } })
    const [offer] = mendsOf({ ...plain, tilesets: [...plain.tilesets, own] })
    expect(offer.changes[0].brush.tile).toBe(makeCell(2, 5))
  })
})

describe('in a project', () => {
  const problemsOf = (game) => wholeVerdict(finishJob(createCheck(game).run()).levels).problems

  test('the break may lie in another level', () => {
    const game = gameOfRows({ hall: [['@#.'], 0, 0], vault: [['..>'], 3, 0] })
    const [offer] = findMends(game, problemsOf(game)[0])
    expect(offer.changes).toMatchObject([{ level: 'hall', x: 1, y: 0 }])
    const levels = new Map([...game.levels, ...mendedLevels(game.levels, offer)])
    expect(problemsOf({ ...game, levels })).toEqual([])
  })

  test('what would cause a problem in another level isn’t offered', () => {
    const game = gameOfRows({ hall: [['>K@k#o'], 0, 0], vault: [['.K.'], 6, 0] })
    expect(findMends(game, problemsOf(game)[0])).toEqual([])
  })
})

test('what isn’t a problem, or can’t be mended, is refused', () => {
  const level = levelFromText(['@.>'])
  expect(() => findMends(level, { kind: 'trap', x: 1, y: 0 })).toThrow('The check finds no “trap” at 1, 0.')
  expect(() => findMends(level, { kind: 'no-start', x: 0, y: 0 })).toThrow('Only a trap or an unreachable')
})

test('a worker’s second search sees the level as it is by then', async () => {
  const mender = new LiveMend()
  const search = async (rows) => {
    const { offers } = await mender.search(
      levelFromText(rows),
      { kind: 'unreachable-exit', x: 4, y: 0 },
      () => {},
    )
    return told(offers)
  }
  expect(await search(['@#..>'])).toEqual(['gap 1,0'])
  expect(await search(['@..#>'])).toEqual(['gap 3,0'])
  expect(await search(['@~..>', '#####'])).toContain('floor 1,0')
})
