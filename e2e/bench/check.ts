/** The check's speed, in CPU milliseconds. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checked } from '../../shared/play/testing/checked'
import { towerFromRows } from '../../shared/play/testing/towerFromRows'
import { BASELINE, baselineCli } from './baseline'
import { benchMap } from './maps'
import { ledgeField, sideScroller } from './platformers'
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

/** The arguments that check some rows of a text map as a platform level. */
function checkOf(folder: string, rows: string[]) {
  const path = join(folder, `${rows[0]!.length}x${rows.length}.txt`)
  writeFileSync(path, rows.join('\n'))
  return ['check', path, '--mode', 'platform']
}

/** Whole commands, each of which must end with a verdict. */
function benchCommands(folder: string) {
  // The demo's coins behind a knock-back used to count as problems.
  for (const [name, codeThen, args] of [
    ['the demo tower', 1, ['check', DEMO]],
    ['a 373 × 17 platformer', 0, checkOf(folder, sideScroller(373, 17))],
  ] as const) {
    const [then, now] = race(
      3,
      exiting(codeThen, [process.execPath, baselineCli(), ...args]),
      exiting(0, belfry(...args)),
    )
    const detail = `${rounded(now.cpuMs)} against ${rounded(then.cpuMs)} ms`
    report(`Check of ${name}: speed over ${BASELINE}'s`, then.cpuMs / now.cpuMs, '×', detail, { atLeast: 3 })
  }
  const [quarter, whole] = race(
    1,
    exiting(1, belfry(...checkOf(folder, ledgeField(250, 100, 375)))),
    exiting(1, belfry(...checkOf(folder, ledgeField(1000, 100, 1500)))),
  )
  const detail = `${rounded(whole.cpuMs)} against ${rounded(quarter.cpuMs)} ms; ${Math.round(whole.mb)} MB`
  report('1000 × 100 with 1,500 ledges over a quarter of it', whole.cpuMs / quarter.cpuMs, '×', detail, {
    atMost: 4.8,
  })
}

export function benchCheck(folder: string) {
  benchCommands(folder)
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
