import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFrom, writeAs } from '../testing/memoryHost'

const DEMO = readFileSync('../shared/corpus/tower/demo.json', 'utf8')

test.each(['tower', 'belfry', 'level'])(
  "the game's demo comes back byte for byte by way of %s",
  async (format) => {
    const between = await writeAs((await readFrom(DEMO)).level, format)
    expect(await writeAs((await readFrom(between.bytes)).level, 'tower')).toMatchObject({
      text: DEMO,
      losses: [],
    })
  },
)

test("the demo's platforms and things reach level JSON", async () => {
  const { walls, things } = JSON.parse((await writeAs((await readFrom(DEMO)).level, 'level')).text)
  const count = (name) => things.filter(({ role }) => role === name).length
  expect([walls.filter(Boolean).length, count('ladder'), count('coin'), things.length]).toEqual([
    152,
    122,
    140,
    122 + 140 + 23,
  ])
})
