/** How many goals the check calls unreachable, and random play reaches. */
import { checkLevel } from '../../shared/play/check/checkLevel'
import { oneOf, seededDice } from '../../shared/play/check/practice/dice'
import { platformer } from '../../shared/play/testing/platformer'
import { randomMovers } from '../../shared/play/testing/randomMovers'
import { towerFromRows } from '../../shared/play/testing/towerFromRows'
import { report } from './report'
import { wander } from './wander'

const STEPS = 1_000_000

/** Sparse ledges, blocks and ladders, with a coin in a quarter of the open cells. Half have the tower game's physics. */
function stillLevel(seed: number) {
  const dice = seededDice(Math.imul(seed, 0x9e3779b1))
  const [width, height] = [10 + dice(7), 16 + dice(11)]
  const cells = Array.from({ length: height }, () => Array.from({ length: width }, () => oneOf(dice, '   o')))
  for (let pieces = 8 + dice(16); pieces > 0; pieces--) {
    const [x, y, length] = [dice(width), dice(height), 1 + dice(4)]
    const kind = oneOf(dice, ['ledge', 'ledge', 'ledge', 'pillar', 'ladder'])
    if (kind === 'ledge') cells[y].fill('#', x, x + length)
    else for (const row of cells.slice(y, y + length)) row[x] = kind === 'pillar' ? '#' : 'H'
  }
  ;[cells[height - 2][0], cells[height - 1][0]] = [' ', '@']
  const [rows, wrap] = [cells.map((row) => row.join('')), dice(2) === 0]
  return dice(2)
    ? platformer(rows, { wrap, bottomEdge: undefined })
    : towerFromRows(
        rows.map((row) => row.replaceAll('#', 'X')),
        { wrap },
      )
}

function countMisses(count: number, name: string, levelOf: (seed: number) => unknown) {
  let [goals, lost, missed, prized, agreed] = [0, 0, 0, 0, 0]
  for (let seed = 1; seed <= count; seed++) {
    const level = levelOf(seed)
    const { coins, exits, problems, prizes } = checkLevel(level)
    const losses = problems.filter(({ kind }) => kind === 'unreachable-coin' || kind === 'unreachable-exit')
    goals += coins + exits
    lost += losses.length
    if (losses.length === 0) continue
    const touched = wander(level, STEPS, seed)
    const isTouched = ({ x, y }) => touched.has(y * level.width + x)
    prized += prizes.length
    agreed += prizes.filter(isTouched).length
    for (const { kind, x, y } of losses.filter(isTouched)) {
      console.log(`  Missed: level ${seed}, ${kind} at ${x}, ${y}`)
      missed++
    }
  }
  const detail = `of ${goals}, with ${lost} called unreachable; beside those, play got ${agreed} of ${prized}`
  report(`Goals missed in ${count} ${name}`, missed, '', detail)
}

export function benchMisses() {
  countMisses(150, 'levels where nothing moves', stillLevel)
  countMisses(500, 'levels of things that move', randomMovers)
}
