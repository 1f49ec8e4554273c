import { readFileSync } from 'node:fs'
import { decode, encode } from '@msgpack/msgpack'
import { expect, test } from 'vitest'
import { writeAs } from '../formats/testing/memoryHost'
import { RECOVERY_VERSION } from './logFormat'
import { memoryStore } from './testing/memoryStore'

const read = (path) => readFileSync(new URL(path, import.meta.url))

// Never make it again: it is what a released Belfry left, with a base, a snapshot and a record.
const VERSION_1 = read('fixtures/version-1.msgpack')

test('work that version 1 left comes back whole', async () => {
  const { level, saved, file } = await memoryStore(new Map(decode(VERSION_1))).replay()
  expect((await writeAs(level, 'belfry')).text).toBe(
    read('../formats/belfry/fixtures/version-1.belfry').toString(),
  )
  expect(saved.name).toBe('As saved')
  expect(file).toEqual({ path: '/game/level', format: 'belfry', stamp: 'first' })
})

test('work that a newer version left is refused, not half read', async () => {
  const log = { name: 'a.tmx', snapshot: encode({ version: RECOVERY_VERSION + 1 }), records: [] }
  await expect(memoryStore(new Map([['tab', log]])).replay()).rejects.toThrow('a.tmx: a newer Belfry')
})
