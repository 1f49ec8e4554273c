/** Never make these again: a released Belfry wrote the level JSON, and saved what it read from it as `.belfry`. */
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readFrom, writeAs } from '../testing/memoryHost'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

test('level JSON of version 1 opens as the level that it always has', async () => {
  const { level } = await readFrom(fixture('version-1.json'))
  expect((await writeAs(level, 'belfry')).text).toBe(fixture('version-1-as-read.belfry'))
})
