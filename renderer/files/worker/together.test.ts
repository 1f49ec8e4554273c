import { expect, test } from 'vitest'
import { BATCH_SIZE } from '../../../shared/inBatches'
import { together } from './together'

test('questions asked in one go are sent in batches, and each gets its own answer', async () => {
  const sizes: number[] = []
  const ask = together(async (paths) => (sizes.push(paths.length), paths.map(Number)))
  const numbers = Array.from({ length: BATCH_SIZE + 3 }, (_, i) => i)
  expect(await Promise.all(numbers.map((each) => ask(`${each}`)))).toEqual(numbers)
  expect(await ask('7')).toBe(7)
  expect(sizes).toEqual([BATCH_SIZE, 3, 1])
})
