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

export const NOT_A_CELL = new RegExp(`[^${[...TEXT_LEGEND.keys()].join('')}\\r\\n]`, 'u')
