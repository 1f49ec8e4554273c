import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { readFrom, writeAs } from '../formats/testing/memoryHost'
import { blankPng, project } from '../formats/tiled/testing/project'
import { mergeLevels } from './mergeLevels'
import { anyEdits, anyLevel, anyReshaping, anySculpting, applied, dice, seen } from './testing/randomEdits'

const RUNS = 120
/** The last few each meet a rare case. */
const SEEDS = [...Array(RUNS).keys(), 621, 942, 1304, 1336]
const SHEET = { '/art/tiles.png': blankPng(64, 64) }

/** As an old tool or a script would have written it: only what a link leads to has an id. */
async function withoutIds(level) {
  const game = project(SHEET)
  const { text } = await game.save(level)
  const linked = [...text.matchAll(/type="object" value="(\d+)"/g)].map(([, id]) => id)
  game.files['/game/map.tmx'] = text
    .replaceAll(/ next\w+id="\d+"/g, '')
    .replaceAll(/<(layer|objectgroup|group|object) id="(\d+)"/g, (stated, tag, id) =>
      tag === 'object' && linked.includes(id) ? stated : `<${tag}`,
    )
  return (await game.open()).level
}

/** Which ways each side reshapes, each time. The two never work on one axis, so their order doesn't matter. */
const RESHAPINGS = [
  [[], []],
  [[], []],
  [['xy'], []],
  [[], ['xy']],
  [['x'], ['y']],
  [['xy', 'xy'], []],
]

function anyPair(seed) {
  const roll = dice(seed)
  // The hills have dice of their own, so that each seed still meets its case.
  const hillRoll = dice(-1 - seed)
  const hills = (level, strokes) => (seed % 3 === 1 ? anySculpting(level, hillRoll, strokes) : [])
  const flat = anyLevel(roll)
  const base = applied(flat, hills(flat, 5))
  const reshapings = roll
    .pick(RESHAPINGS)
    .map((side) => side.map((axes) => anyReshaping(roll, axes.split(''))))
  const edits = [anyEdits(base, roll), anyEdits(base, roll)].map((made) => [...made, ...hills(base, 1)])
  const [ours, theirs] = edits.map((made, i) => applied(base, [...made, ...reshapings[i]]))
  const both = [edits, edits.toReversed()].map((order) =>
    seen(applied(base, [...order.flat(), ...reshapings.flat()])),
  )
  return { sides: [base, ours, theirs], both, isReshaped: reshapings.flat().length > 0 }
}

const hasBrokenLink = (level) => JSON.stringify(seen(level)).includes('missing')

describe.each([
  ['with ids', (level) => level],
  ['without ids', withoutIds],
])('random pairs of edits, %s', (_, stored) => {
  test('merge cleanly only into what making both gives, and often do', { timeout: 120_000 }, async () => {
    const clean = { all: 0, reshaped: 0 }
    for (const seed of SEEDS) {
      const { sides, both, isReshaped } = anyPair(seed)
      if (sides.some(hasBrokenLink)) continue
      const { level, conflicts } = mergeLevels(...(await Promise.all(sides.map(stored))))
      if (conflicts.length > 0) continue
      clean.all++
      if (isReshaped) clean.reshaped++
      const expected = both.find((each) => isDeepStrictEqual(each, seen(level))) ?? both[0]
      expect(seen(level), `seed ${seed}`).toEqual(expected)
      expect(hasBrokenLink(level), `seed ${seed}`).toBe(false)
    }
    expect(clean.all).toBeGreaterThan(RUNS * 0.45)
    expect(clean.reshaped).toBeGreaterThan(RUNS * 0.2)
  })
})

test(
  'taking their side of one conflict after another settles them all, in a level that opens',
  { timeout: 120_000 },
  async () => {
    let taken = 0
    for (let seed = 0; seed < RUNS / 2; seed++) {
      let merged = mergeLevels(...anyPair(seed).sides)
      for (let turn = 0; turn < 10 && merged.conflicts.length > 0; turn++, taken++) {
        const [conflict] = merged.conflicts
        expect(
          conflict.tiles ?? conflict.numbers ?? (conflict.ours && conflict.theirs),
          `seed ${seed}`,
        ).toBeTruthy()
        merged = conflict.takeTheirs(merged.level)
      }
      expect(merged.conflicts, `seed ${seed}`).toEqual([])
      const reopened = await readFrom((await writeAs(merged.level, 'belfry')).text)
      expect(seen(reopened.level), `seed ${seed}`).toEqual(seen(merged.level))
    }
    expect(taken).toBeGreaterThan(RUNS / 10)
  },
)
