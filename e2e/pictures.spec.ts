import { spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { GAMMA_CHUNK, pngFile, PROFILE_CHUNK } from '../shared/draw/testing/imageFiles'
import { imageTag, mapOf, SHEET, sheetTag, tilesTag } from '../shared/formats/testing/artMaps'
import { expect, IN_ELECTRON, test } from './support/editor'
import { exportAs } from './support/exports'
import { towerFile } from './support/play'
import { CLI } from './support/startBrowserShell'

const FLOOR = sheetTag(1, 'a.png') + tilesTag(1, 1)

const belfryIn = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' })

async function pixelsOf(file: string | Buffer) {
  const image = await loadImage(file)
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return Buffer.from(context.getImageData(0, 0, image.width, image.height).data)
}

test('the editor, the command line and a page all draw the stored values', async ({
  startEditor,
  context,
}) => {
  const [green, grey] = [Buffer.of(0x28, 0xb4, 0x3c, 255), Buffer.of(29, 29, 29, 255)]
  const editor = await startEditor({
    open: 'map.tmx',
    files: {
      'a.png': pngFile(16, 16, () => [...green.subarray(0, 3)], [GAMMA_CHUNK]),
      'b.png': pngFile(16, 16, () => [...grey.subarray(0, 3)], [PROFILE_CHUNK]),
      'map.tmx': mapOf(sheetTag(1, 'a.png'), sheetTag(17, 'b.png'), tilesTag(1, 17)),
    },
  })
  await exportAs(editor, 'PNG picture', 'editor.png')
  for (const out of ['command.png', 'page.html']) belfryIn(editor.root, 'export', 'map.tmx', out)
  const page = await context.newPage()
  await page.goto(pathToFileURL(editor.path('page.html')).href)
  const showsBoth = async (file: string | Buffer) => {
    const pixels = await pixelsOf(file)
    return pixels.includes(green) && pixels.includes(grey)
  }
  expect(await showsBoth(editor.path('editor.png'))).toBe(true)
  expect(await showsBoth(editor.path('command.png'))).toBe(true)
  await expect.poll(async () => showsBoth(await page.screenshot())).toBe(true)
})

test('the editor names a truncated image until it is whole', async ({ startEditor }) => {
  const files = { 'sky.png': SHEET.subarray(0, -30), 'map.tmx': mapOf(imageTag('sky.png')) }
  const { page, write } = await startEditor({ open: 'map.tmx', files })
  const notice = page.getByText('sky.png is cut short or damaged').first()
  await expect(notice).toBeVisible()
  await write('sky.png', SHEET)
  await expect(notice).toBeHidden()
})

test('art from elsewhere goes into a page only by consent', async ({ startEditor }) => {
  const editor = await startEditor({
    open: 'map.tmx',
    files: {
      'a.png': SHEET,
      '../private.png': SHEET,
      'map.tmx': mapOf(FLOOR, imageTag('../private.png', 'opacity="0.001"')),
    },
  })
  const { page, root, path } = editor
  const refused = belfryIn(root, 'export', 'map.tmx', 'command.html')
  expect([refused.status, existsSync(path('command.html'))]).toEqual([2, false])
  expect(refused.stderr).toMatch(/private\.png[^]*--allow-outside/)
  expect(belfryIn(root, 'export', 'map.tmx', 'command.html', '--allow-outside').status).toBe(0)
  expect(belfryIn(path('..'), 'export', 'levels/map.tmx', 'above.html').status).toBe(0)

  const question = page.getByRole('dialog', { name: 'Include art from outside' })
  for (const answer of ['Cancel', 'Include it']) {
    expect(existsSync(path('editor.html'))).toBe(false)
    await editor.menu('File', 'Export…')
    await page.getByRole('radio', { name: 'Playable page' }).click()
    await editor.chooseFile('editor.html', () =>
      page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click(),
    )
    await expect(question.getByRole('listitem')).toHaveText([/private\.png$/])
    await question.getByRole('button', { name: answer }).click()
  }
  await expect.poll(() => existsSync(path('editor.html'))).toBe(true)

  const { ino, mtimeMs } = statSync(path('editor.html'))
  await page.keyboard.press('ControlOrMeta+e')
  await expect.poll(() => statSync(path('editor.html'))).not.toMatchObject({ ino, mtimeMs })
})

test('exporting again at once repeats the export that is still ending', async ({ startEditor }) => {
  test.skip(IN_ELECTRON, 'It holds back a reply of the browser shell')
  const editor = await startEditor({ open: 'map.tmx', files: { 'a.png': SHEET, 'map.tmx': mapOf(FLOOR) } })
  const { page } = editor
  let [saves, release] = [0, () => {}]
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/saveFile', async (route) => {
    const response = await route.fetch()
    saves++
    await released
    await route.fulfill({ response })
  })
  await exportAs(editor, 'Level JSON', 'level.json')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+e')
  release()
  await expect.poll(() => saves).toBe(2)
  await expect(page.getByRole('dialog')).toBeHidden()
})

test("a tower's picture is turned as its pane is", async ({ startEditor }) => {
  const files = { 'tower.json': towerFile(['  o    X    H   ', 'XXX  X   XXXX  X'], 'Spire') }
  const editor = await startEditor({ open: 'tower.json', files })
  const { page, root, path } = editor
  await page.getByRole('radio', { name: 'Tower', exact: true }).click()
  await page.getByLabel('Tower view').hover()
  await page.mouse.down({ button: 'middle' })
  await page.mouse.move(200, 400, { steps: 4 })
  await page.mouse.up({ button: 'middle' })
  await editor.menu('File', 'Export…')
  await page.getByRole('radio', { name: 'PNG picture' }).click()
  const turn = await page.getByLabel('Turn', { exact: true }).inputValue()
  await editor.chooseFile('editor.png', () =>
    page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click(),
  )
  await expect.poll(() => existsSync(path('editor.png'))).toBe(true)
  const matches = async (...flags: string[]) => {
    belfryIn(root, 'export', 'tower.json', 'command.png', '--view', 'tower', ...flags)
    return (await pixelsOf(path('command.png'))).equals(await pixelsOf(path('editor.png')))
  }
  expect([await matches('--turn', turn), await matches()]).toEqual([true, false])
})

test("the dialog says when a page couldn't start", async ({ startEditor }) => {
  const { page, menu } = await startEditor({ open: 'solid.txt', files: { 'solid.txt': '##\n##\n' } })
  await menu('File', 'Export…')
  await page.getByRole('radio', { name: 'Playable page' }).click()
  await expect(page.getByLabel('What is left out')).toContainText('nowhere to walk')
})
