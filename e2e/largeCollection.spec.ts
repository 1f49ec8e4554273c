import { createCanvas } from '@napi-rs/canvas'
import { colorAtCell, dragCells, settled } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'

const COUNT = 700
const LAST_COLOR = [200, 40, 40]
const OTHER_COLOR = [40, 160, 80]

function pngOf(color: number[]) {
  const canvas = createCanvas(16, 16)
  const context = canvas.getContext('2d')
  context.fillStyle = `rgb(${color.join()})`
  context.fillRect(0, 0, 16, 16)
  return canvas.toBuffer('image/png')
}

test('a large collection shows the level before the rest of its art, and names a missing image', async ({
  startEditor,
}) => {
  test.skip(IN_ELECTRON, 'It holds back the page’s requests to the server.')
  const ids = Array.from({ length: COUNT }, (_, id) => id)
  const other = pngOf(OTHER_COLOR)
  const images = ids
    .filter((id) => id !== 500)
    .map((id) => [`${id}.png`, id === COUNT - 1 ? pngOf(LAST_COLOR) : other])
  const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="Props" tilewidth="16" tileheight="16">
  ${ids.map((id) => `<tile id="${id}"><image source="${id}.png" width="16" height="16"/></tile>`).join('')}
 </tileset>
 <layer name="Ground"><data encoding="csv">${COUNT},${COUNT}</data></layer>
</map>`
  const { page, path } = await startEditor({ files: { ...Object.fromEntries(images), 'map.tmx': map } })
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  let batches = 0
  await page.route('**/readSmallAssets', async (route) => {
    if (batches++ > 0) await released
    await route.continue()
  })
  await page.keyboard.press('ControlOrMeta+o')
  await page.getByRole('textbox', { name: 'File name' }).fill(path('map.tmx'))
  await page.keyboard.press('Enter')

  await expect(page.getByText('the image 500.png is missing')).toBeVisible()
  await expect(page.getByText('Loading 500 more…')).toBeVisible()
  await settled(page, 'square')
  expect(await colorAtCell(page, 'square', [0, 0])).toEqual(LAST_COLOR)
  await page.getByLabel('Tiles of Props').click({ position: { x: 10, y: 10 } })
  await dragCells(page, 'square', [[0, 0]])
  await expect.poll(() => colorAtCell(page, 'square', [0, 0])).not.toEqual(LAST_COLOR)

  release()
  await expect.poll(() => colorAtCell(page, 'square', [0, 0])).toEqual(OTHER_COLOR)
  await expect(page.getByText('Can’t read 500.png')).toBeVisible()
  await expect(page.getByText(/^Loading \d/)).toBeHidden()
})
