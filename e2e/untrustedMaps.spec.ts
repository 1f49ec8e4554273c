import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdir } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import type { Locator } from '@playwright/test'
import { expect, IN_ELECTRON, test, type Editor } from './support/editor'
import { tab } from './support/safety'
import { CLI } from './support/startBrowserShell'
import { drawSheet } from './support/tilesets'

const SECRET = 'a-private-note-that-no-level-may-carry'
const OUTPUTS = ['out.belfry', 'out.json', 'out.tmx', 'out.tmj', 'out.html', 'out.png']

/** Not synchronous, so that a mock in this process could answer it. */
const exportTo = (editor: Editor, from: string, to: string) =>
  promisify(execFile)(process.execPath, [CLI, 'export', editor.path(from), editor.path(to)])

/** A map that names `target` in every place where a map can name a file. */
const mapNaming = (target: string) => `<?xml version="1.0"?>
<!DOCTYPE map SYSTEM "${target}">
<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <editorsettings><export target="${target}" format="json"/></editorsettings>
 <properties><property name="notes" type="file" value="${target}"/></properties>
 <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="${target}" width="16" height="16"/>
 </tileset>
 <tileset firstgid="2" name="things" tilewidth="16" tileheight="16" tilecount="1" columns="0">
  <tile id="0"><image source="${target}" width="16" height="16"/></tile>
 </tileset>
 <tileset firstgid="3" source="${target}"/>
 <layer id="1" name="Ground" width="3" height="1"><data encoding="csv">1,2,3</data></layer>
 <imagelayer id="2" name="Sky"><image source="${target}"/></imagelayer>
 <objectgroup id="3" name="Things"><object id="1" template="${target}" x="0" y="0"/></objectgroup>
</map>`

async function editSaveAndExport(editor: Editor) {
  await editor.menu('Layer', 'New object layer')
  await editor.page.keyboard.press('Escape')
  await expect(tab(editor.page, 'map.tmx, unsaved')).toBeVisible()
  await editor.page.keyboard.press('ControlOrMeta+S')
  await expect(tab(editor.page, 'map.tmx')).toBeVisible()
  for (const name of OUTPUTS) await exportTo(editor, 'map.tmx', name)
}

for (const [kind, target, content] of [
  ['text outside the root', '../private/notes.txt', SECRET],
  ['JSON that is no tileset', 'settings.json', `{"token": "${SECRET}"}`],
  ['XML that is no tileset', 'notes.tsx', `<notes>${SECRET}</notes>`],
  ['text named as an image', 'notes.png', SECRET],
] as const) {
  test(`${kind} is never handed over, embedded or overwritten`, async ({ startEditor }) => {
    const editor = await startEditor({ files: { [target]: content, 'map.tmx': mapNaming(target) } })
    const answers: Promise<string>[] = []
    editor.page.on('requestfinished', (request) =>
      answers.push(
        request
          .response()
          .then((response) => response!.text(), String)
          .catch(String),
      ),
    )
    await editor.chooseFile('map.tmx', () => editor.page.keyboard.press('ControlOrMeta+O'))
    await expect(editor.page.getByText('map.tmx opened with warnings')).toBeVisible()
    await editSaveAndExport(editor)

    const written = await Promise.all(['map.tmx', ...OUTPUTS].map(editor.read))
    const giveaways = [SECRET, Buffer.from(content).toString('base64').slice(0, 40)]
    expect(answers.length).toBeGreaterThan(0)
    for (const text of [...written, ...(await Promise.all(answers))]) {
      expect(giveaways.filter((giveaway) => text.includes(giveaway))).toEqual([])
    }
    expect(await editor.read(target)).toBe(content)
  })
}

test('a URL in a map is kept as it is, and never fetched', async ({ startEditor }) => {
  let connections = 0
  const mock = createServer((_, response) => response.end(drawSheet(1, 1))).unref()
  await once(mock.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(mock.address() as AddressInfo).port}/sheet.png`
  const editor = await startEditor({ files: { 'map.tmx': mapNaming(url) }, open: 'map.tmx' })
  await editSaveAndExport(editor)
  expect(await editor.read('map.tmx')).toContain(`<tileset firstgid="3" source="${url}"/>`)
  expect(connections).toBe(0)
  await fetch(url)
  expect(connections).toBe(1)
  mock.close()
})

test('a copy of a tileset in a .belfry file is not written over the file that it names', async ({
  startEditor,
}) => {
  const tileset = `<tileset name="cave" tilewidth="16" tileheight="16"><image source="cave.png"/></tileset>`
  const map = `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="cave.tsx"/></map>`
  const editor = await startEditor({
    files: { 'cave.png': drawSheet(2, 2), 'cave.tsx': tileset, 'a.tmx': map },
  })
  await exportTo(editor, 'a.tmx', 'a.belfry')
  const level = (await editor.read('a.belfry')).replace('"cave"', '"edited"')
  await editor.write('notes.txt', SECRET)
  for (const target of ['notes.txt', 'new.tsx']) {
    const name = `${target}.belfry`
    await editor.write(name, level.replaceAll('cave.tsx', target))
    await editor.chooseFile(name, () => editor.page.keyboard.press('ControlOrMeta+O'))
    await expect(tab(editor.page, name)).toBeVisible()
    await editor.page.keyboard.press('ControlOrMeta+S')
    await expect(
      editor.page.getByText(`Saved ${name}`).or(editor.page.getByText('is in the way')),
    ).toBeVisible()
    await exportTo(editor, name, 'out.tmx').catch(() => {})
  }
  expect(await editor.read('notes.txt')).toBe(SECRET)
  expect(await readdir(editor.root)).not.toContain('new.tsx')
})

for (const name of ['__proto__', '<img src=x onerror=alert(1)></script>']) {
  test(`the name ${name} stays text in every panel and export`, async ({ startEditor }) => {
    const properties = [{ name, type: 'string', value: name }]
    const named = { name, class: name, properties }
    const colors = [{ ...named, color: '#00aa00', tile: 0, probability: 1 }]
    const wangsets = [{ ...named, type: 'corner', tile: 0, colors, wangtiles: [] }]
    const size = { tilewidth: 16, tileheight: 16 }
    const object = {
      id: 1,
      name,
      type: name,
      properties,
      x: 0,
      y: 0,
      width: 32,
      height: 16,
      text: { text: name },
    }
    const map = JSON.stringify({
      ...size,
      type: 'map',
      orientation: 'orthogonal',
      width: 2,
      height: 1,
      properties,
      tilesets: [
        {
          ...named,
          ...size,
          firstgid: 1,
          image: 'sheet.png',
          tiles: [{ id: 0, type: name, properties }],
          wangsets,
        },
      ],
      layers: [
        { ...named, id: 1, type: 'tilelayer', width: 2, height: 1, data: [1, 2] },
        { ...named, id: 2, type: 'objectgroup', objects: [object] },
      ],
    })
    const editor = await startEditor({
      files: { 'map.tmj': map, 'sheet.png': drawSheet(2, 1) },
      open: 'map.tmj',
    })
    const { page } = editor
    const expectAsText = async (within: Locator) => {
      const values = () =>
        within.evaluate((root) =>
          [root.textContent, ...Array.from(root.querySelectorAll('input'), ({ value }) => value)].join(),
        )
      await expect.poll(values).toContain(name)
      await expect(page.locator('img[src=x]')).toHaveCount(0)
    }

    await expectAsText(page.getByRole('tree'))
    await expectAsText(page.getByRole('region', { name: 'Tiles' }))
    await page.getByRole('tab', { name: 'Properties' }).click()
    await page.getByRole('treeitem').filter({ hasText: name }).first().click()
    await expectAsText(page.getByRole('tabpanel'))
    await page.keyboard.press('ControlOrMeta+A')
    await expectAsText(page.getByRole('tabpanel'))
    for (const [menu, item] of [
      ['Level', 'Edit tileset'],
      ['Level', 'Set up terrains'],
      ['Object', 'Find'],
    ] as const) {
      await editor.menu(menu, item)
      await expectAsText(page.getByRole('dialog'))
      await page.keyboard.press('Escape')
    }
    await editor.menu('Level', 'Level settings')
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await page.keyboard.press('Enter')
    await editor.chooseFile('named.belfry', () => page.keyboard.press('ControlOrMeta+Shift+S'))
    await expect(tab(page, 'named.belfry')).toBeVisible()

    const countIn = async (file: string) => (await editor.read(file)).split(JSON.stringify(name)).length
    for (const file of ['out.json', 'out.tmx', 'out.tmj']) {
      await exportTo(editor, 'named.belfry', file)
      await exportTo(editor, file, `${file}.belfry`)
      expect(await countIn(`${file}.belfry`), file).toBe(await countIn('named.belfry'))
    }
    await exportTo(editor, 'named.belfry', 'out.html')
    if (IN_ELECTRON) return
    await page.goto(pathToFileURL(editor.path('out.html')).href)
    await expect(page).toHaveTitle(name)
    await expect(page.locator('img[src=x]')).toHaveCount(0)
  })
}
