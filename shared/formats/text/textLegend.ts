import type { Legend } from '../characters/legend'

export const TEXT_LEGEND: Legend = new Map([
  ['#', ['wall']],
  ['T', ['floor', 'tree']],
  ['@', ['floor', 'start']],
  ['>', ['floor', 'exit']],
  ['o', ['floor', 'coin']],
  ['H', ['floor', 'ladder']],
  ['~', ['water']],
  ['.', ['floor']],
  [' ', []],
])
