import { expect, test } from 'vitest'
import { levelToParts, partsToLevel } from '../level/levelParts'
import { levelFromRows } from '../testing/levelFromRows'
import { readFrom, writeAs } from './testing/memoryHost'

const plain = levelFromRows(['  o   ', '  ##  ', '@     '], { wrap: true, mode: 'platform' })
const level = { ...plain, slack: 4 }
const written = async (source, format) => JSON.parse((await writeAs(source, format)).text)

test.each(['belfry', 'level', 'tmx', 'tmj'])('the slack owed comes back from %s', async (format) => {
  const { level: read } = await readFrom((await writeAs(level, format)).text)
  expect([read.slack, read.properties]).toEqual([4, []])
})

test.each(['tower', 'txt'])('%s names its loss', async (format) => {
  expect((await writeAs(level, format)).losses.join()).toContain('the slack that players are owed')
})

test('it is recovered', () => {
  expect(partsToLevel(levelToParts(level)).slack).toBe(4)
})

test('only a file that states it is too new for an older Belfry', async () => {
  expect([(await written(plain, 'belfry')).version, (await written(level, 'belfry')).version]).toEqual([1, 3])
})

test('one that is out of range is refused by name', async () => {
  const json = { ...(await written(level, 'belfry')), slack: 16 }
  await expect(readFrom(JSON.stringify(json))).rejects.toThrow(/slack/)
})

test('a game’s own key of that name in level JSON is kept', async () => {
  const json = { ...(await written(plain, 'level')), slack: 'rope' }
  const { level: read } = await readFrom(JSON.stringify(json))
  expect([read.slack, (await written(read, 'level')).slack]).toEqual([undefined, 'rope'])
})
