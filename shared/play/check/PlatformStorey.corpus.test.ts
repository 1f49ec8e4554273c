import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createView } from '../../views/createView'
import { PlaySession } from '../session/PlaySession'
import { checked } from '../testing/checked'
import { proven } from '../testing/platformer'
import { replay } from '../testing/replay'
import { towerFromRows } from '../testing/towerFromRows'

const readJson = (path) => JSON.parse(readFileSync(`../shared/${path}`, 'utf8'))

function checkAndReplay(map) {
  const level = towerFromRows(map)
  const { witness, findings } = checked(level)
  for (const coin of findings.prizes) expect(replay(level, witness(coin)).hasTouched(coin)).toBe(true)
  return { level, witness, findings }
}

it.each(readJson('cases/reach.json'))(
  'agrees with the original game on $name',
  ({ map, reachable, unreachable }) => {
    const { prizes, problems } = checkAndReplay(map).findings
    const places = (list) => list.map(({ x, y }) => [x, y])
    expect(places(prizes)).toEqual(expect.arrayContaining(reachable))
    expect(places(problems)).toEqual(expect.arrayContaining(unreachable))
  },
)

it('finds the demo tower’s 125 coins, 15 more by a knock-back and no trap, and plays its way to each', () => {
  const { level, witness, findings } = checkAndReplay(readJson('corpus/tower/demo.json').map)
  expect(findings).toMatchObject({ coins: 140, reachableCoins: 140, problems: [] })
  expect(findings.prizes).toHaveLength(125)
  expect(findings.warnings.map(({ kind }) => kind)).toEqual(Array(15).fill('knock-back-coin'))
  expect(findings.warnings.filter(({ x, y }) => x > 3 || y < 104 || y > 113)).toEqual([])
  expect(proven(level).failed).toEqual([])

  const session = new PlaySession(level, { replay: witness(findings.prizes[0]) })
  const view = createView('tower', level)
  while (session.isReplaying) session.advance(1000 / 60, view)
  expect(session.game.cell.y).toBeLessThan(8)
})
