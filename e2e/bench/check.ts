/** The check's speed, in CPU milliseconds. */
import { readFileSync } from 'node:fs'
import { checked } from '../../shared/play/testing/checked'
import { towerFromRows } from '../../shared/play/testing/towerFromRows'
import { benchMap } from './maps'
import { belfry, exiting, loadOnly, race } from './processes'
import { median, report, rounded } from './report'

const DEMO = '../shared/corpus/tower/demo.json'
const EDITS = 20
const WALK_SIDE = 2048

function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(before)
  return { result, ms: Math.round((user + system) / 1000) }
}

function checkTower(rows: string[]) {
  const level = towerFromRows(rows)
  const { result: check, ms } = timed(() => checked(level))
  return { level, check, ms, coins: check.findings.reachableCoins, places: check.explored() }
}

/** Toggles a platform at cells spread evenly up the tower, taking each edit back before the next. */
function timeEdits(rows: string[], { level, check }: ReturnType<typeof checkTower>): number[] {
  return Array.from({ length: EDITS }, (_, i) => {
    const [x, y] = [(7 * i) % level.width, Math.floor(((i + 0.5) * level.height) / EDITS)]
    const row = rows[y]!
    const edited = towerFromRows(
      rows.with(y, row.slice(0, x) + (row[x] === 'X' ? ' ' : 'X') + row.slice(x + 1)),
    )
    const { ms } = timed(() => check.edit(edited))
    check.edit(level)
    return ms
  }).sort((a, b) => a - b)
}

export function benchCheck(folder: string) {
  const rows: string[] = JSON.parse(readFileSync(DEMO, 'utf8')).map
  const demo = checkTower(rows)
  report('Check of the demo tower', demo.ms / 1000, ' s', `${demo.coins} coins, ${demo.places} places`)
  const edits = timeEdits(rows, demo)
  report(
    'Whole check over the check after a one-cell edit',
    demo.ms / median(edits),
    '×',
    `${median(edits)} ms; the worst of ${EDITS} took ${edits.at(-1)} ms`,
    { atLeast: 10 },
  )
  const tall = checkTower(Array.from({ length: 10 }, () => rows).flat())
  report('Ten times as tall: time', tall.ms / demo.ms, '×', `${tall.ms} ms`, { atMost: 12 })
  report('Ten times as tall: places held', tall.places / demo.places, '×', `${tall.places} places`, {
    atMost: 12,
  })
  const [load, check] = race(
    3,
    loadOnly(benchMap(folder, WALK_SIDE)),
    exiting(1, belfry('check', benchMap(folder, WALK_SIDE))),
  )
  report(
    `Walk check of ${WALK_SIDE}² over its load time`,
    (check.ms - load.ms) / load.ms,
    '×',
    `${rounded(check.ms - load.ms)} against ${rounded(load.ms)} ms`,
    { atMost: 1 },
  )
}
