import { withLinkedThings } from '../../level/withLinkedThings'
import { oneOf, seededDice } from '../check/practice/dice'
import { gameOf, platformer } from './platformer'

const [WIDTH, HEIGHT] = [6, 5]
const GROUND = '            ####=/\\H^'
const PLACES = [
  [WIDTH, 0],
  [0, HEIGHT],
  [0, -HEIGHT],
  [WIDTH, 2],
]

/** One small level or two that touch, with some of everything. */
export function randomPlatformer(seed) {
  const dice = seededDice(Math.imul(seed, 0x9e3779b1))
  const hero = { variableJump: dice(3) === 0, graceTime: oneOf(dice, [0, 0.1, 0.2]) }
  const ability = oneOf(dice, ['J', 'W', 'Z', 'o'])

  function level(things) {
    const cells = Array.from({ length: HEIGHT }, (_, y) =>
      Array.from({ length: WIDTH }, () => (y === HEIGHT - 1 && dice(3) ? '#' : GROUND[dice(GROUND.length)])),
    )
    const free = cells.slice(0, -1).flatMap((row, y) => row.map((_, x) => ({ x, y })))
    const put = (character) => {
      const cell = free.splice(dice(free.length), 1)[0]
      cells[cell.y][cell.x] = character
      if (character === '@') cells[cell.y + 1][cell.x] = '#'
      return cell
    }
    for (const character of oneOf(dice, ['aA', 'kKK', '11', 'S!']) +
      oneOf(dice, ['bB', 'S', '!', '']) +
      'ooo')
      put(character)
    const wires = dice(2)
      ? []
      : [
          { material: 'gate', ...put(' '), startsOpen: dice(2) === 0 },
          { material: oneOf(dice, ['toggle', 'switch']), ...put(' '), links: [0] },
        ]
    for (const character of things) put(character)
    const rows = cells.map((row) => row.join(''))
    return withLinkedThings(platformer(rows, { hero, bottomEdge: dice(3) ? 'pit' : undefined }), wires)
  }

  if (dice(2)) return level(`${ability}>@`)
  return gameOf(['first', 0, 0, level(`${ability}@`)], ['second', ...oneOf(dice, PLACES), level('>')])
}
