/** `npm run bench` runs every group; `npm run bench -- frames memory` runs those named. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { cpus, tmpdir, totalmem } from 'node:os'
import { join } from 'node:path'
import { benchCheck } from './check'
import { benchExport, benchGrowth, benchPicture, benchStart } from './commandLine'
import { benchCrowds } from './crowds'
import { benchCollection, benchFrames, benchLatency, benchSculpt } from './frames'
import { benchHugeEdits, benchOpen } from './hugeEdits'
import { benchLocks } from './locks'
import { benchEndurance, benchMemory } from './memory'
import { benchMend } from './mend'
import { benchMisses } from './misses'
import { benchRules } from './rules'
import { benchTower } from './tower'
import { benchWorld } from './world'

const GROUPS = new Map<string, (folder: string) => unknown>([
  ['export', benchExport],
  ['crowds', benchCrowds],
  ['picture', benchPicture],
  ['start', benchStart],
  ['growth', benchGrowth],
  ['check', benchCheck],
  ['locks', benchLocks],
  ['misses', benchMisses],
  ['mend', benchMend],
  ['latency', benchLatency],
  ['frames', benchFrames],
  ['tower', benchTower],
  ['sculpt', benchSculpt],
  ['rules', benchRules],
  ['collection', benchCollection],
  ['open', benchOpen],
  ['world', benchWorld],
  ['edits', benchHugeEdits],
  ['memory', benchMemory],
  ['endurance', benchEndurance],
])

const names = process.argv.length > 2 ? process.argv.slice(2) : [...GROUPS.keys()]
const unknown = names.find((name) => !GROUPS.has(name))
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are: ${[...GROUPS.keys()].join(', ')}.`)
  process.exit(2)
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
)
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'belfry-bench-')))
try {
  for (const name of names) {
    console.log(`\n${name}`)
    await GROUPS.get(name)!(folder)
  }
} finally {
  rmSync(folder, { recursive: true, force: true })
}
