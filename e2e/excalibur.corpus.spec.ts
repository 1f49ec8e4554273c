import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, test, type Page } from '@playwright/test'
import { LevelWriter } from '../shared/edit/paint/LevelWriter'
import type { FormatHost } from '../shared/formats/format'
import { corpusDisk, sample } from '../shared/formats/ldtk/testing/corpus'
import { finishJob } from '../shared/job'
import { makeCell } from '../shared/level/cell'
import { mapObjects } from '../shared/level/layerTree'
import { valueLayersOf } from '../shared/level/values'

const SCRIPTS = [
  'excalibur/build/dist/excalibur.min.js',
  '@excaliburjs/plugin-ldtk/build/umd/excalibur-ldtk.min.js',
]

/** Loads a project strictly, as `project`. */
async function load(page: Page, path: string, host: Pick<FormatHost, 'readFile'>) {
  await page.route('**/*', async (route) => {
    const file = decodeURIComponent(new URL(route.request().url()).pathname)
    await route.fulfill(
      file === '/'
        ? { contentType: 'text/html', body: '' }
        : { body: Buffer.from(await host.readFile(file)) },
    )
  })
  await page.goto('http://127.0.0.1/')
  for (const script of SCRIPTS) await page.addScriptTag({ path: `node_modules/${script}` })
  await page.evaluate(
    `(window.project = new ex.Plugin.Ldtk.LdtkResource(${JSON.stringify(path)}, { strict: true })).load().then(() => {})`,
  )
}

test('Excalibur’s plugin reads an edited project', async ({ page }) => {
  const { path } = sample('Typical_2D')
  const { open, save, host } = corpusDisk()
  const game = await open(path)
  const [layer] = valueLayersOf(game.levels[0])
  const writer = new LevelWriter(game.levels[0])
  writer.layer(layer.id).cells.set(2, 2, makeCell(layer.values, 3))
  const edited = mapObjects(finishJob(writer.finish('join')), (object) =>
    object.className === 'Player'
      ? { ...object, x: 100, properties: [{ name: 'lives', type: 'int', value: 9 }] }
      : object,
  )
  await save(game, { edited: { [game.ids[0]]: { ...edited, mode: 'platform' } } })

  await load(page, path, host)
  const layers = `[...project.levels.values()][0].layers`
  expect(await page.evaluate(`project.getLdtkEntitiesByField('lives', 9).map(({ px }) => px[0])`)).toEqual([
    112,
  ])
  expect(
    await page.evaluate(`${layers}.some(({ ldtkLayer }) => ldtkLayer.intGridCsv[2 * 53 + 2] === 3)`),
  ).toBe(true)
  expect(
    await page.evaluate(
      `${layers}.some(({ tilemap, ldtkLayer }) => ldtkLayer.__identifier === 'Collisions' && tilemap.getTile(2, 2).getGraphics().length > 0)`,
    ),
  ).toBe(true)
})

test('and a Belfry level that was exported', async ({ page }, info) => {
  const folder = info.outputPath('game')
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/room.txt`, '#####\n#@1.1\n#####\n')
  execFileSync(process.execPath, ['out/main/cli.js', 'export', `${folder}/room.txt`, `${folder}/room.ldtk`])
  await load(page, `${folder}/room.ldtk`, corpusDisk().host)
  const walls = `project.getTileLayers().find(({ ldtkLayer }) => ldtkLayer.__identifier === 'Walls').tilemap`
  expect(await page.evaluate(`${walls}.tiles.filter((tile) => tile.getGraphics().length > 0).length`)).toBe(
    11,
  )
  expect(await page.evaluate('project.getEntityLayers().flatMap(({ entities }) => entities).length')).toBe(2)
})
