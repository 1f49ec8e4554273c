import { expect, test } from 'vitest'
import { createLevel } from '../level/createLevel'
import { changedChunks } from '../level/levelChanges'
import { setCells } from '../testing/setCells'
import { shareUnchanged } from './shareUnchanged'

const painted = (...writes) => setCells(createLevel({ width: 96, height: 96 }), 1, writes)

test('a level that was read again differs only in the chunks that really changed', () => {
  const old = painted([0, 0, 5], [40, 0, 5], [0, 70, 5])
  const fresh = painted([0, 0, 5], [40, 0, 6], [0, 70, 5])
  const shared = shareUnchanged(old, fresh)
  expect(shared).toEqual(fresh)
  expect(changedChunks(old, shared).map(({ left, top }) => [left, top])).toEqual([[32, 0]])
})
