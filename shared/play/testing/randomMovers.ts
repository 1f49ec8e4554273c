import { withMovers } from '../../level/withMovers'
import { oneOf, seededDice } from '../check/practice/dice'
import { platformer } from './platformer'

const [WIDTH, HEIGHT] = [14, 12]

/** A small level of ledges of every kind, with lifts, monsters and perhaps a tunnel or a door. */
export function randomMovers(seed, { hasMovers = true } = {}) {
  const dice = seededDice(Math.imul(seed, 0x9e3779b1))
  const cells = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(' '))
  const perches = []
  for (let y = HEIGHT - 1; y > 1; y -= 3) {
    for (let x = dice(4); x < WIDTH; x += 6 + dice(4)) {
      const [kind, end] = [oneOf(dice, '#####%*+_{}='.split('')), Math.min(WIDTH, x + 2 + dice(3))]
      cells[y].fill(kind, x, end)
      for (let at = x; at < end; at++) perches.push({ x: at, y: y - 1 })
    }
  }
  const take = () => perches.splice(dice(perches.length), 1)[0]
  for (const character of `@>oo${oneOf(dice, ['', '', 'aA', '11', '!'])}`) {
    const { x, y } = take()
    cells[y][x] = character
  }
  for (let i = 0; i < 3; i++) cells[1 + 3 * dice(3)][dice(WIDTH)] = dice(2) ? 'o' : ' '
  const anywhere = () => ({ x: dice(WIDTH - 1), y: 1 + dice(HEIGHT - 2) })
  const movers = []
  for (let lifts = dice(3); lifts > 0; lifts--) {
    const [from, to] = [anywhere(), anywhere()]
    const path = [oneOf(dice, [to, { ...from, x: to.x }, { ...from, y: to.y }])]
    movers.push({
      material: 'lift',
      ...from,
      width: 2,
      path,
      speed: 2 + dice(3),
      pause: dice(2),
      solid: dice(3) === 0,
    })
  }
  for (let monsters = dice(3); monsters > 0; monsters--)
    movers.push({ material: oneOf(dice, ['slime', 'snail', 'fly', 'block']), ...take() })
  const settings = { wrap: dice(3) === 0, bottomEdge: dice(2) ? 'pit' : undefined }
  return withMovers(
    platformer(
      cells.map((row) => row.join('')),
      settings,
    ),
    hasMovers ? movers : [],
  )
}
