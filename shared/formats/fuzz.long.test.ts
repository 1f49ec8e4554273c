import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { test } from 'vitest'
import { dressedLevel, is, isNot, rule, WALL } from '../edit/rules/testing/dressed'
import { forEachCell } from '../level/cellGrid'
import { layersOfType } from '../level/layerTree'
import { levelFromRows } from '../testing/levelFromRows'
import { writeAs } from './testing/memoryHost'
import { clearError, FUZZ_RUNS, mutationOf } from './testing/mutation'
import { EVERY_FEATURE } from './tiled/testing/everyFeature'
import { contentOf, project, SHEET, tmx } from './tiled/testing/project'

const PACKED_CELLS = deflateSync(Uint32Array.of(1, 2)).toString('base64')
const INFINITE = tmx(
  `${SHEET}<layer><data encoding="base64" compression="zlib"><chunk x="-2" y="3" width="2" height="1">${PACKED_CELLS}</chunk></data></layer>
  <layer><data><chunk x="0" y="0" width="2" height="1"><tile gid="3"/><tile/></chunk></data></layer>`,
  { infinite: 1, orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'y', staggerindex: 'odd' },
)

/** The file to damage, the level to open, and a second format to save it in. An extension names a format. */
const SAMPLES = [
  ['map.tmx', 'map.tmx', 'belfry'],
  ['map.tmj', 'map.tmj', 'tmx'],
  ['endless.tmx', 'endless.tmx', 'tmj'],
  ['endless.tmj', 'endless.tmj', 'belfry'],
  ['sets/things.tsx', 'map.tmx'],
  ['sets/chests.tsj', 'map.tmx'],
  ['kinds/chest.tx', 'map.tmx'],
  ['all.belfry', 'all.belfry', 'tmj'],
  ['map.belfry', 'map.belfry', 'tmx'],
  ['cave.belfry', 'cave.belfry', 'tmj'],
  ['all.level', 'all.level', 'belfry'],
  ['spire.tower', 'spire.tower', 'txt'],
  ['spire.belfry', 'spire.belfry', 'tower'],
  ['room.txt', 'room.txt', 'tower'],
]

async function sampleFiles() {
  const { files, open, save } = project({
    ...EVERY_FEATURE,
    '/game/endless.tmx': INFINITE,
    '/game/all.belfry': readFileSync('shared/formats/belfry/fixtures/version-1.belfry'),
    '/game/spire.tower':
      '{\n "name": "Spire",\n "color": { "wall": "#70482c" },\n "par": 3,\n "map": [\n  " o?",\n  "XH0 12",\n  "XH3 "\n ]\n}',
  })
  for (const [from, to] of [
    ['map.tmx', 'map.tmj'],
    ['map.tmx', 'map.belfry'],
    ['endless.tmx', 'endless.tmj'],
    ['all.belfry', 'all.level'],
    ['spire.tower', 'spire.belfry'],
  ]) {
    await save((await open(`/game/${from}`)).level, `/game/${to}`)
  }
  await save(levelFromRows(['#####', '#@.o#', '#~TH>', ' ### ']), '/game/room.txt')
  const moss = rule(1, [is(WALL), isNot(WALL, 0, -1)], {
    offset: { x: 2, y: -9 },
    alpha: 0.5,
    every: { x: 2, y: 1 },
    stops: false,
    outside: 0,
  })
  await save(dressedLevel(['#.', '##'], [moss, rule(2, [])]), '/game/cave.belfry')
  return files
}

function countTiles(level) {
  let count = 0
  for (const { layer } of layersOfType(level, 'tiles')) forEachCell(layer.cells, () => count++)
  return count
}

test.each(SAMPLES)(
  'any damage to %s gives a clear error, or a level that saves and opens again',
  async (name, levelName, otherFormat) => {
    const [target, path, files] = [`/game/${name}`, `/game/${levelName}`, await sampleFiles()]
    const property = fc.asyncProperty(mutationOf(Buffer.from(files[target]).toString()), async (bytes) => {
      const game = project({ ...files, [target]: bytes })
      const opened = await game.open(path).catch(clearError)
      if (!opened) return
      const { level, format } = opened
      if (otherFormat) await writeAs(level, otherFormat, {}, game.host).catch(clearError)
      await game.save(level, path, { format })
      const again = (await game.open(path)).level
      // An infinite map's grid is fitted to its chunks each time.
      if (level.kept?.tiled?.infinite) assert.equal(countTiles(again), countTiles(level))
      else assert.deepEqual(contentOf(again), contentOf(level))
    })
    await fc.assert(property, { numRuns: Math.ceil(FUZZ_RUNS / SAMPLES.length) })
  },
  3_600_000,
)
