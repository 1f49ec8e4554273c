import { expect, test } from 'vitest'
import { parseNumber } from './parseNumber'

test.each([
  ['12', 12],
  [' -0.5 ', -0.5],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['4,096', 4096],
  ['1,000,000', 1e6],
  ['', null],
  ['ten', null],
  ['12px', null],
  ['Infinity', null],
  ['1e999', null],
])('%j is %j', (text, number) => expect(parseNumber(text)).toBe(number))
