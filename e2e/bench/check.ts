/** The check's speed, in CPU milliseconds. `npx tsx e2e/bench/check.ts` prints the figures. */
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { MaterialName } from '../../shared/level/builtInTiles'
import { hashPosition } from '../../shared/level/dressCells'
import { sketchLevel } from '../../shared/level/sketchLevel'
import { changedRoleChunks } from '../../shared/play/changedRoleChunks'
import { checkLevel } from '../../shared/play/check/checkLevel'
import { PlatformCheck } from '../../shared/play/check/PlatformCheck'
import { RoleMap } from '../../shared/play/RoleMap'
import { runToEnd } from '../../shared/play/runToEnd'
import { towerFromRows } from '../../shared/play/testing/towerFromRows'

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
  const check = new PlatformCheck(RoleMap.of(level))
  const { result, ms } = timed(() => runToEnd(check.run()))
  return { level, check, ms, coins: result.reachableCoins, places: check.graph.explored }
}

/** Toggles a platform at cells spread evenly up the tower, taking each edit back before the next. */
function timeEdits(rows: string[], { level, check }: ReturnType<typeof checkTower>): number[] {
  const recheck = (before: typeof level, after: typeof level) =>
    timed(() => {
      for (const chunk of changedRoleChunks(before, after)) check.patch(chunk)
      return runToEnd(check.run())
    }).ms
  return Array.from({ length: EDITS }, (_, i) => {
    const [x, y] = [(7 * i) % level.width, Math.floor(((i + 0.5) * level.height) / EDITS)]
    const row = rows[y]!
    const edited = towerFromRows(
      rows.with(y, row.slice(0, x) + (row[x] === 'X' ? ' ' : 'X') + row.slice(x + 1)),
    )
    const ms = recheck(level, edited)
    recheck(edited, level)
    return ms
  }).sort((a, b) => a - b)
}

function roomsLevel() {
  return sketchLevel({ width: WALK_SIDE, height: WALK_SIDE }, (x, y): MaterialName[] => {
    if (x === 1 && y === 1) return ['bridge', 'start']
    if ((x % 12 === 0 || y % 9 === 0) && hashPosition(x >> 1, y >> 1) % 4 !== 0)
      return ['bridge', 'stoneBlock']
    return hashPosition(x, y) % 400 === 0 ? ['bridge', 'coin'] : ['bridge']
  })
}

export function measureCheck(): Record<string, number> {
  const rows: string[] = JSON.parse(readFileSync(DEMO, 'utf8')).map
  const demo = checkTower(rows)
  const edits = timeEdits(rows, demo)
  const tall = checkTower(Array.from({ length: 10 }, () => rows).flat())
  const rooms = roomsLevel()
  return {
    demoMs: demo.ms,
    demoCoins: demo.coins,
    demoPlaces: demo.places,
    editMedianMs: edits[EDITS / 2]!,
    editWorstMs: edits.at(-1)!,
    tenTimesTallerMs: tall.ms,
    tenTimesTallerCoins: tall.coins,
    tenTimesTallerPlaces: tall.places,
    walk2048Ms: timed(() => checkLevel(rooms)).ms,
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]!).href) console.table(measureCheck())
