import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { replaceRules } from '../edit/rules/ruleLayers'
import { dressedLevel, group, is, paintValue, rule, setOf } from '../edit/rules/testing/dressed'
import { box } from '../edit/testing/editing'
import { writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { builtInCell, materialOf, MATERIALS } from '../level/builtInTiles'
import { CHUNK_AREA, getCell } from '../level/cellGrid'
import { createLevel } from '../level/createLevel'
import { layerDefaults } from '../level/layer'
import { withCells } from '../level/layerTree'
import { mergeLevels } from '../merge/mergeLevels'
import { arbitraryLevel } from '../testing/arbitraryLevel'
import { setCells } from '../testing/setCells'
import { Journal } from './Journal'
import { memoryStore, runAtOnce } from './testing/memoryStore'

const WALL = builtInCell('wall')
const file = { path: '/game/a.belfry', format: 'belfry', stamp: 'first' }
const textOf = async (level) => (await writeAs(level, 'belfry')).text
const withWall = (level, x, y) => setCells(level, 2, [[x, y, WALL]])

function floored(side) {
  const level = createLevel({ width: side, height: side })
  const { cells } = level.layers[0]
  const bands = cells.bands.map((band) =>
    band.map(() => new Uint32Array(CHUNK_AREA).fill(builtInCell('floor'))),
  )
  return withCells(level, 1, Object.freeze({ ...cells, bands }))
}

function start(limits) {
  const store = memoryStore()
  const journal = new Journal(store, 'tab', runAtOnce, limits)
  async function tidyUp() {
    while (journal.isUntidy) await journal.tidy()
  }
  return { store, journal, tidyUp }
}

test('whatever is edited, saved and tidied, in any order, the last work recorded comes back', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(arbitraryLevel, { minLength: 3, maxLength: 3 }),
      fc.array(fc.tuple(fc.constantFrom('edit', 'edit', 'save', 'tidy'), fc.nat(2)), { minLength: 6 }),
      fc.constantFrom(0, 1024),
      async (levels, actions, inlineChunks) => {
        const { store, journal } = start({ inlineChunks, recordBytes: 0 })
        let work = { file, saved: levels[0], level: levels[0] }
        for (const [action, index] of actions) {
          if (action === 'edit') work = { ...work, level: levels[index] }
          if (action === 'save') work = { ...work, saved: levels[index] }
          await (action === 'tidy' ? journal.tidy() : journal.record(work))
          expect(store.logs.has('tab')).toBe(work.level !== work.saved)
          if (!store.logs.has('tab')) continue
          expect(await store.replay({ level: work.saved, stamp: file.stamp })).toEqual(work)
        }
        await journal.close()
        expect(store.logs.size).toBe(0)
      },
    ),
    { numRuns: 25 },
  ))

test('values, rules and their tiles come back, through strokes and changes of rule', async () => {
  const { store, journal } = start()
  const saved = dressedLevel(['#. '], [rule(1, [is(1)])])
  const painted = paintValue(saved, 1, box(2, 0))
  const ruled = finishJob(
    replaceRules(painted, setOf([group(100, [rule(2, [], { scatterMax: { x: 9, y: 9 } })])])),
  )
  for (const level of [painted, ruled, paintValue(ruled, 2, box(0, 0))]) {
    await journal.record({ file, saved, level })
    const found = await store.replay({ level: saved, stamp: file.stamp })
    expect(await textOf(found.level)).toBe(await textOf(level))
  }
})

describe('on a large level', () => {
  const saved = floored(2048)
  const level = withWall(saved, 2000, 5)
  const cellsOf = (work) => [
    getCell(work.level.layers[0].cells, 9, 2047),
    getCell(work.level.layers[1].cells, 2000, 5),
  ]

  test('the first edit is safe after a few kilobytes, with the file standing in for the rest', async () => {
    const { store, journal } = start()
    await journal.record({ file, saved, level })
    expect(store.bytesWritten).toBeLessThan(3000)
    const restored = await store.replay({ level: saved, stamp: file.stamp })
    expect(cellsOf(restored)).toEqual([builtInCell('floor'), WALL])
    expect(restored.untouchedCells).toBeUndefined()
    expect((await store.replay({ level: saved, stamp: 'other' })).untouchedCells).toBe('from a newer file')
    expect((await store.replay(null)).untouchedCells).toBe('lost')
    expect(cellsOf(await store.replay(null))).toEqual([0, WALL])
  })

  test('a file that changed beside an edit, before the base was whole, keeps that change in a merge', async () => {
    const { store, journal } = start()
    await journal.record({ file, saved, level })
    await journal.record({ file, saved, level: withWall(level, 70, 70) })
    const theirs = withWall(withWall(withWall(saved, 2001, 5), 71, 70), 900, 900)
    const restored = await store.replay({ level: theirs, stamp: 'other' })
    const merged = mergeLevels(restored.saved, restored.level, theirs)
    const walls = [
      [2000, 5],
      [2001, 5],
      [70, 70],
      [71, 70],
      [900, 900],
    ].map(([x, y]) => getCell(merged.level.layers[1].cells, x, y))
    expect([walls.map(materialOf), merged.conflicts]).toEqual([Array(5).fill(MATERIALS.wall), []])
  })

  test('once the base is whole the file may vanish, and a save does not write the base again', async () => {
    const { store, journal, tidyUp } = start()
    await journal.record({ file, saved, level })
    await tidyUp()
    store.bytesWritten = 0
    await journal.record({ file, saved: level, level })
    await journal.record({ file, saved: level, level: withWall(level, 1, 1) })
    await tidyUp()
    expect(store.bytesWritten).toBeLessThan(3000)
    expect(cellsOf(await store.replay(null))).toEqual([builtInCell('floor'), WALL])
  })

  test('grouping and duplicating a full layer writes none of its cells', async () => {
    const { store, journal } = start()
    await journal.record({ file, saved, level })
    const [floor, ...others] = level.layers
    const group = { ...layerDefaults(4, 'Group'), type: 'group', layers: [floor, { ...floor, id: 5 }] }
    await journal.record({ file, saved, level: { ...level, layers: [...others, group] } })
    expect(store.bytesWritten).toBeLessThan(4000)
    const restored = await store.replay({ level: saved, stamp: file.stamp })
    expect(getCell(restored.level.layers[2].layers[1].cells, 9, 2047)).toBe(builtInCell('floor'))
  })

  test('a base that meets a full disk carries on where it stopped', async () => {
    const { store, journal, tidyUp } = start()
    await journal.record({ file, saved, level })
    await journal.tidy()
    store.failure = new Error('full')
    await expect(journal.tidy()).rejects.toThrow('full')
    store.failure = null
    await tidyUp()
    expect(await textOf((await store.replay(null)).level)).toBe(await textOf(level))
  })
})

test('a long session is folded into a short log, edits made meanwhile included', async () => {
  const { store, journal } = start({ inlineChunks: 1024, recordBytes: 2000 })
  let level = floored(64)
  for (let i = 0; i < 300; i++) {
    level = withWall(level, i % 64, i >> 6)
    await journal.record({ file: null, saved: null, level })
    await journal.tidy()
    expect(store.logs.get('tab').records.length).toBeLessThan(30)
    expect(getCell((await store.replay()).level.layers[1].cells, i % 64, i >> 6)).toBe(WALL)
  }
  expect(await textOf((await store.replay()).level)).toBe(await textOf(level))
})

test('a failed write, or a log that has gone, is made good by the next record', async () => {
  const { store, journal } = start()
  const saved = floored(64)
  const [one, two] = [withWall(saved, 0, 0), withWall(withWall(saved, 0, 0), 40, 40)]
  await journal.record({ file, saved, level: one })
  store.failure = new Error('full')
  await expect(journal.record({ file, saved, level: two })).rejects.toThrow('full')
  expect(await textOf((await store.replay()).level)).toBe(await textOf(one))
  store.failure = null
  await journal.record({ file, saved, level: two })
  expect(await textOf((await store.replay()).level)).toBe(await textOf(two))
  store.logs.clear()
  await journal.record({ file, saved, level: one })
  expect(await textOf((await store.replay()).level)).toBe(await textOf(one))
})
