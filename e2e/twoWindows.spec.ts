import { dragCells, switchView } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import { saveAndRead } from './support/frame'

test('cells that are copied in one window are pasted in another, and the later copy wins', async ({
  startEditor,
}) => {
  test.skip(IN_ELECTRON, 'Electron has one window')
  const from = await startEditor({ files: { 'a.txt': '.#o.\n....\n' }, open: 'a.txt' })
  const to = await startEditor({ files: { 'b.txt': '....\n#...\n' }, open: 'b.txt' })
  await from.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  async function copy({ page }: typeof from, first: [number, number], last: [number, number]) {
    const read = () => page.evaluate(() => navigator.clipboard.readText())
    await page.bringToFront()
    await switchView(page, 'square')
    await page.keyboard.press('r')
    await dragCells(page, 'square', [first, last])
    const before = await read()
    await page.keyboard.press('ControlOrMeta+c')
    await expect.poll(read).not.toBe(before)
  }

  await copy(to, [0, 1], [1, 1])
  await copy(from, [1, 0], [2, 0])
  await to.page.bringToFront()
  await to.page.keyboard.press('ControlOrMeta+Shift+v')
  await expect(to.page).toHaveTitle(/^•/)
  expect(await saveAndRead(to, 'b.txt')).toBe('.#o.\n#...\n')
})
