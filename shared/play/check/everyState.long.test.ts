import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { levelOfDungeon, playedOut, randomDungeon } from '../testing/dungeons'
import { tryEveryState } from '../testing/tryEveryState'
import { createCheck } from './checkLevel'
import { SEARCH_LIMITS } from './upper/StateSearch'

const DUNGEONS = 500

/** With `listed` at 0, the search takes the way that it does for a game with very many orders of play. */
const LIMITS = [SEARCH_LIMITS, { ...SEARCH_LIMITS, listed: 0 }]

function checked(dungeon, limits) {
  const level = levelOfDungeon(dungeon)
  const check = createCheck(level, limits)
  const findings = finishJob(check.run({ withFlow: true })).levels.get('')
  return { level, check, ...findings }
}

test.each(LIMITS)('the verdicts on random dungeons are those of trying every state (%#)', (limits) => {
  const seen = { softLock: 0, trap: 0, noExit: 0, sound: 0 }
  for (let seed = 1; seed <= DUNGEONS; seed++) {
    const dungeon = randomDungeon(seed)
    const { level, problems, reachable } = checked(dungeon, limits)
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

test.each(LIMITS)('each witness plays out in the real session as it says (%#)', (limits) => {
  for (let seed = 1; seed <= DUNGEONS / 4; seed++) {
    const dungeon = randomDungeon(seed)
    const { level, check, problems, prizes } = checked(dungeon, limits)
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
