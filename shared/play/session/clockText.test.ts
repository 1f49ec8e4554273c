import { expect, test } from 'vitest'
import { exactClockText } from './clockText'

test('a time that rounds up carries into the minutes', () => {
  expect([67.35, 59.999, 0.05].map(exactClockText)).toEqual(['1:07.35', '1:00.00', '0:00.05'])
})
