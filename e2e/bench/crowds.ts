import { statSync } from 'node:fs'
import { join } from 'node:path'
import { atRest, watchStalls, withEditor } from './benchEditor'
import { versus } from './commandLine'
import { imagesMap, instancesMap, objectsMap } from './crowdedMaps'
import { belfry, race } from './processes'
import { report, rounded } from './report'

function raceTiled(folder: string, name: string, map: string, mostMemory?: number) {
  const [ours, tiled] = race(3, belfry('export', map, join(folder, 'ours.tmj')), [
    'tiled',
    '--export-map',
    'json',
    map,
    join(folder, 'tiled.json'),
  ])
  report(`${name}: speed over Tiled's`, tiled.ms / ours.ms, '×', versus(ours.ms, tiled.ms, 'ms'), {
    atLeast: 1,
  })
  report(`${name}: memory over Tiled's`, ours.mb / tiled.mb, '×', versus(ours.mb, tiled.mb, 'MB'), {
    atMost: mostMemory,
  })
}

/** From choosing the file to its first whole picture, and to the palette's having all of its art. */
function openInEditor(folder: string, name: string, map: string) {
  return withEditor(folder, null, async (page) => {
    await page.keyboard.press('ControlOrMeta+o')
    await page.getByRole('textbox', { name: 'File name' }).fill(map)
    const stop = await watchStalls(page)
    const start = performance.now()
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => document.querySelector('[data-geometry*=":200,"]'))
    const first = performance.now() - start
    await page.getByText(/^Loading \d/).waitFor({ state: 'detached' })
    await atRest(page)
    const detail = `all art at ${rounded(performance.now() - start)} ms, longest stall ${rounded((await stop()).longest)} ms`
    report(`${name}: first picture in the editor`, first, ' ms', detail)
  })
}

export async function benchCrowds(folder: string) {
  const maps = {
    '50,000 objects': objectsMap(folder, 50_000),
    '5,000 templates': instancesMap(folder, 5000, 5000, 3),
    '3,000 × 3,000 properties': instancesMap(folder, 3000, 1, 3000),
    '10,000 images': imagesMap(folder, 10_000),
  }
  for (const [name, map] of Object.entries(maps))
    raceTiled(folder, name, map, name.endsWith('objects') ? 1 : undefined)
  const saved = join(folder, 'instances.belfry')
  const [{ ms }] = race(1, belfry('export', maps['3,000 × 3,000 properties'], saved))
  report(
    '3,000 × 3,000 properties: size as .belfry',
    statSync(saved).size / 1e6,
    ' MB',
    `in ${rounded(ms)} ms`,
  )
  for (const [name, map] of Object.entries(maps).slice(1)) await openInEditor(folder, name, map)
}
