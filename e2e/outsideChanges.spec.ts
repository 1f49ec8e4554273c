import { chmod, rm } from 'node:fs/promises'
import { dragCells } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import {
  dialogButton,
  expectSavedAs,
  paintWall,
  recoveryLogs,
  replaceByRename,
  ROOM,
  tab,
} from './support/safety'
import { drawSheet } from './support/tilesets'

const OPEN_ROOM = { files: { 'room.txt': ROOM }, open: 'room.txt' }
const THEIRS = '.....\n.....\n....~\n'
const MINE = '#....\n.....\n.....\n'

test('each replacement reaches a clean level as an undo step, and its own saves ask nothing', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await page.getByRole('tab', { name: 'History' }).click()
  for (const [count, content] of [THEIRS, '~~~~~~\n......\n'].entries()) {
    await replaceByRename(editor, 'room.txt', content)
    await expect(page.getByRole('tabpanel').getByText('Reload from disk')).toHaveCount(count + 1)
    await expect(tab(page, 'room.txt')).toBeVisible()
  }
  await paintWall(page, [0, 1])
  await expectSavedAs(editor, 'room.txt', '~~~~~~\n#.....\n')
  await page.keyboard.press('ControlOrMeta+Z')
  await page.keyboard.press('ControlOrMeta+Z')
  await page.keyboard.press('ControlOrMeta+S')
  await dialogButton(page, 'Replace them').click()
  await expect.poll(() => editor.read('room.txt')).toBe(THEIRS)
  await page.waitForTimeout(1000)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(page.getByRole('tabpanel').getByText('Reload from disk')).toHaveCount(2)
})

for (const [choice, result] of [
  ['Keep mine', MINE],
  ['Take theirs', THEIRS],
  ['Merge', '#....\n.....\n....~\n'],
] as const) {
  test(`with unsaved edits the user chooses before either is overwritten: ${choice}`, async ({
    startEditor,
  }) => {
    const editor = await startEditor(OPEN_ROOM)
    const { page } = editor
    await paintWall(page, [0, 0])
    await replaceByRename(editor, 'room.txt', THEIRS)
    await dialogButton(page, 'Later').click()
    await expect(page.getByText('differs from the version on disk')).toBeVisible()
    await page.keyboard.press('ControlOrMeta+S')
    await expect(page.getByRole('dialog')).toContainText('has changed on disk')
    expect(await editor.read('room.txt')).toBe(THEIRS)
    await dialogButton(page, choice).click()
    await expect(tab(page, 'room.txt')).toBeVisible()
    expect(await editor.read('room.txt')).toBe(result)
    await expect(page.getByText('differs from the version on disk')).toHaveCount(0)
    if (choice === 'Keep mine') return
    await page.keyboard.press('ControlOrMeta+Z')
    await page.keyboard.press('ControlOrMeta+S')
    await dialogButton(page, 'Replace them').click()
    await expect.poll(() => editor.read('room.txt')).toBe(MINE)
    await expect(tab(page, 'room.txt')).toBeVisible()
  })
}

test('a change waits for the stroke under way, and conflicts are listed and can be visited', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await page.getByLabel('Wall', { exact: true }).first().click()
  await dragCells(
    page,
    'square',
    [
      [0, 0],
      [1, 0],
    ],
    { hold: true },
  )
  await replaceByRename(editor, 'room.txt', '.~...\n.....\n....~\n')
  await page.waitForTimeout(1500)
  await page.mouse.up()
  await dialogButton(page, 'Merge').click()
  await dialogButton(page, 'Go to 1, 0').click()
  await expectSavedAs(editor, 'room.txt', '##...\n.....\n....~\n')
  await editor.menu('File', 'Merge conflicts')
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Go to/ })).toHaveText(['1, 0'])
})

test('a broken or deleted file leaves the level in its tab, unsaved, until the file is good again', async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await editor.write('room.txt', '<<<<<<< ours\n')
  await expect(page.getByText('can’t be read as it is on disk')).toBeVisible()
  await expect(tab(page, 'room.txt, unsaved')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+S')
  await dialogButton(page, 'Cancel').click()
  expect(await editor.read('room.txt')).toBe('<<<<<<< ours\n')
  await editor.write('room.txt', ROOM)
  await expect(tab(page, 'room.txt')).toBeVisible()

  await rm(editor.path('room.txt'))
  await expect(page.getByText('no longer on disk')).toBeVisible()
  await expect.poll(() => recoveryLogs(editor)).toHaveLength(1)
  await page.keyboard.press('ControlOrMeta+S')
  await expect(tab(page, 'room.txt')).toBeVisible()
  expect(await editor.read('room.txt')).toBe(ROOM)
  await expect(page.getByText('no longer on disk')).toHaveCount(0)
})

test("a merge keeps what the file's format had left out, and finds no conflict in it", async ({
  startEditor,
}) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await page.getByLabel('Brick', { exact: true }).first().click()
  await dragCells(page, 'square', [[0, 0]])
  await page.keyboard.press('ControlOrMeta+S')
  await dialogButton(page, 'Save anyway').click()
  await expect(tab(page, 'room.txt')).toBeVisible()
  await paintWall(page, [2, 1], [3, 1])
  await replaceByRename(editor, 'room.txt', '#...~\n..#..\n.....\n')
  await dialogButton(page, 'Merge').click()
  await expect(page.getByText('Merged the changes')).toBeVisible()
  await editor.chooseFile('copy.txt', () => page.keyboard.press('ControlOrMeta+Shift+S'))
  await expect(page.getByRole('dialog')).toContainText('the look of the Brick tiles')
  await dialogButton(page, 'Save anyway').click()
  await expect(tab(page, 'copy.txt')).toBeVisible()
  expect(await editor.read('copy.txt')).toBe('#...~\n..##.\n.....\n')
})

test('a shared tileset that changes on disk is reloaded', async ({ startEditor }) => {
  const size = 'tilewidth="16" tileheight="16"'
  const tileset = (name: string) => `<tileset name="${name}" ${size}><image source="cave.png"/></tileset>`
  const map = `<map orientation="orthogonal" width="1" height="1" ${size}><tileset firstgid="1" source="cave.tsx"/></map>`
  const files = { 'cave.png': drawSheet(2, 2), 'cave.tsx': tileset('Cave'), 'a.tmx': map }
  const editor = await startEditor({ files, open: 'a.tmx' })
  await expect(editor.page.getByRole('listbox', { name: 'Tiles of Cave' })).toBeVisible()
  await replaceByRename(editor, 'cave.tsx', tileset('Grotto'))
  await expect(editor.page.getByRole('listbox', { name: 'Tiles of Grotto' })).toBeVisible()
  await expect(tab(editor.page, 'a.tmx')).toBeVisible()
})

test('a read-only file keeps its bytes, and the level stays unsaved', async ({ startEditor }) => {
  const editor = await startEditor(OPEN_ROOM)
  await chmod(editor.path('room.txt'), 0o444)
  await paintWall(editor.page, [0, 0])
  await editor.page.keyboard.press('ControlOrMeta+S')
  await expect(editor.page.getByText('room.txt: the file is read-only')).toBeVisible()
  await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
  expect(await editor.read('room.txt')).toBe(ROOM)
})

test.describe('in a browser', () => {
  test.skip(IN_ELECTRON)

  test('a second save made during a slow one ends on the last edit', async ({ startEditor }) => {
    const editor = await startEditor(OPEN_ROOM)
    const { page } = editor
    const held: (() => Promise<void>)[] = []
    await page.route('**/saveFile', (route) => void held.push(() => route.continue()))
    await paintWall(page, [0, 0])
    await page.keyboard.press('ControlOrMeta+S')
    await expect.poll(() => held.length).toBe(1)
    await paintWall(page, [1, 0])
    await page.keyboard.press('ControlOrMeta+S')
    expect(await editor.read('room.txt')).toBe(ROOM)
    await held[0]!()
    await expect.poll(() => held.length).toBe(2)
    expect(await editor.read('room.txt')).toBe(MINE)
    await expect(tab(page, 'room.txt, unsaved')).toBeVisible()
    await held[1]!()
    await expect(tab(page, 'room.txt')).toBeVisible()
    expect(await editor.read('room.txt')).toBe(ROOM.replace('..', '##'))
    await expect(page.getByRole('dialog')).toHaveCount(0)
  })

  test('a disk that fills halfway through a save keeps the old bytes and says why', async ({
    startEditor,
  }) => {
    const editor = await startEditor({
      ...OPEN_ROOM,
      preload: new URL('support/fullDisk.js', import.meta.url),
    })
    await paintWall(editor.page, [0, 0])
    await editor.page.keyboard.press('ControlOrMeta+S')
    await expect(editor.page.getByText('room.txt: the disk is full')).toBeVisible()
    await expect(editor.page.getByRole('alert').filter({ hasText: 'for recovery' })).toContainText(
      'the disk is full',
    )
    await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
    expect(await editor.read('room.txt')).toBe(ROOM)
  })
})
