import type { MaterialName } from '../../level/builtInTiles'
import type { Legend } from '../characters/legend'

export const TELEPORT_DIGITS = '123456789'

const onFloor = (character: string, name: MaterialName) => [character, ['floor', name]] as const

export const TEXT_LEGEND: Legend = new Map<string, readonly MaterialName[]>([
  ['#', ['wall']],
  onFloor('T', 'tree'),
  onFloor('@', 'start'),
  onFloor('>', 'exit'),
  onFloor('A', 'redDoor'),
  onFloor('B', 'blueDoor'),
  onFloor('C', 'greenDoor'),
  onFloor('D', 'yellowDoor'),
  onFloor('K', 'lock'),
  onFloor('a', 'redKey'),
  onFloor('b', 'blueKey'),
  onFloor('c', 'greenKey'),
  onFloor('d', 'yellowKey'),
  onFloor('k', 'smallKey'),
  onFloor('^', 'hazard'),
  onFloor('o', 'coin'),
  onFloor('!', 'checkpoint'),
  onFloor('H', 'ladder'),
  ['=', ['oneWay']],
  ['/', ['slopeUp']],
  ['\\', ['slopeDown']],
  ['~', ['water']],
  ['.', ['floor']],
  [' ', []],
  // Only their floor is a tile: the teleports are objects, which can link.
  ...Array.from(TELEPORT_DIGITS, (digit) => [digit, ['floor']] as const),
])

const CHARACTERS = [...TEXT_LEGEND.keys()].join('').replaceAll(/[\\^]/g, '\\$&')

export const NOT_A_CELL = new RegExp(`[^${CHARACTERS}\\r\\n]`, 'u')
