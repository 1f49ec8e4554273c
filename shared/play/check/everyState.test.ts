import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { levelOfDungeon, playedOut, randomDungeon } from '../testing/dungeons'
import { tryEveryState } from '../testing/tryEveryState'
import { createCheck } from './checkLevel'

const DUNGEONS = 500

function checked(dungeon) {
  const level = levelOfDungeon(dungeon)
  const check = createCheck(level)
  const findings = finishJob(check.run({ withFlow: true })).levels.get('')
  return { level, check, ...findings }
}

test('the verdicts on random dungeons are those of trying every state', () => {
  const seen = { softLock: 0, trap: 0, noExit: 0, sound: 0 }
  for (let seed = 1; seed <= DUNGEONS; seed++) {
    const dungeon = randomDungeon(seed)
    const { level, problems, reachable } = checked(dungeon)
    const { reached, traps, softLock, hasExit } = tryEveryState(dungeon)
    const indexOf = ({ x, y }) => y * level.width + x
    const cellsOf = (kind) => problems.flatMap((each) => (each.kind === kind ? (each.cells ?? each) : []))
    const lostKeys = [...dungeon.rows.join('').matchAll(/[a-dk]/g)]
      .map(({ index }) => index)
      .filter((cell) => !reached.includes(cell))
    expect(
      {
        reached: [...reachable].flatMap((flag, i) => (flag ? i : [])),
        lostKeys: cellsOf('unreachable-key').map(indexOf),
        traps: cellsOf('trap')
          .map(indexOf)
          .sort((a, b) => a - b),
        softLock: cellsOf('soft-lock').length > 0,
      },
      `seed ${seed} ${JSON.stringify(dungeon)}`,
    ).toEqual({ reached, lostKeys, traps, softLock })
    seen[softLock ? 'softLock' : traps.length > 0 ? 'trap' : hasExit ? 'sound' : 'noExit']++
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20)
})

test('each witness plays out in the real session as it says', () => {
  for (let seed = 1; seed <= DUNGEONS / 4; seed++) {
    const dungeon = randomDungeon(seed)
    const { level, check, problems, prizes } = checked(dungeon)
    for (const { role, x, y } of prizes) {
      const session = playedOut(level, check.witness({ level: '', x, y }))
      expect([session.game.cell, session.deaths], `seed ${seed}`).toEqual([{ x, y }, 0])
      expect(role === 'exit' ? session.finishedAt : session.collected).toBeGreaterThan(0)
    }
    for (const { kind, x, y } of problems.filter((each) => ['trap', 'soft-lock'].includes(each.kind))) {
      const replay = check.witness({ level: '', x, y }, kind)
      const session = playedOut(level, replay)
      expect(session.game.cell, `seed ${seed}`).toEqual({ x, y })
      expect(tryEveryState(dungeon).isSpoiledBy(replay), `seed ${seed}`).toBe(true)
    }
  }
})
