/** What keys, locks and switches add to the check's time. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeAs } from '../../shared/formats/testing/memoryHost'
import { checkLevel } from '../../shared/play/check/checkLevel'
import { bigDungeon } from '../../shared/play/testing/bigDungeon'
import { belfry, exiting, race } from './processes'
import { median, report, rounded } from './report'

const DUNGEONS = 9
const ROUNDS = 60

/** The two take turns, so that noise falls on both alike. */
function timeChecks(...levels: Parameters<typeof checkLevel>[0][]) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    levels.map((level) => {
      const start = performance.now()
      checkLevel(level)
      return performance.now() - start
    }),
  )
  return levels.map((_, i) => median(rounds.map((round) => round[i]!)))
}

export async function benchLocks(folder: string) {
  const results = Array.from({ length: DUNGEONS }, (_, i) => {
    const dungeon = bigDungeon(i + 1)
    const [bare, locked] = timeChecks(dungeon.bare, dungeon.locked) as [number, number]
    return { dungeon, bare, locked, ratio: locked / bare }
  }).sort((a, b) => a.ratio - b.ratio)
  const [middle, worst] = [results[DUNGEONS >> 1]!, results.at(-1)!]
  const against = (locked: number, bare: number) => `${rounded(locked)} against ${rounded(bare)} ms`
  report(
    `200² with locks over without: median of ${DUNGEONS}`,
    middle.ratio,
    '×',
    against(middle.locked, middle.bare),
    { atMost: 3 },
  )
  report('The same, the worst of them', worst.ratio, '×', against(worst.locked, worst.bare))

  const commands = []
  for (const name of ['bare', 'locked'] as const) {
    const [level, path] = [worst.dungeon[name], join(folder, `${name}.belfry`)]
    writeFileSync(path, (await writeAs(level, 'belfry')).text)
    commands.push(exiting(Number(checkLevel(level).problems.length > 0), belfry('check', path)))
  }
  const [bare, locked] = race(5, ...commands)
  report('The worst of them, as belfry check', locked!.ms / bare!.ms, '×', against(locked!.ms, bare!.ms), {
    atMost: 3,
  })
}
