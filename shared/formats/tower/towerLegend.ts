import type { Legend } from '../characters/legend'

export const TOWER_LEGEND: Legend = new Map([
  ['X', ['wall']],
  ['H', ['ladder']],
  ['o', ['coin']],
  ['0', ['block']],
  ['1', ['fly']],
  ['2', ['slime']],
  ['3', ['snail']],
  [' ', []],
])

/** Holds the characters that forks of the game add, each under its character code. */
export const FORK_TILESET_NAME = 'Other characters'
