import { readFileSync } from 'node:fs'
import { cellOnPage, colorAtCell, switchView } from './support/cells'
import { expect, test } from './support/editor'

const SAMPLES = '../shared/corpus/ldtk/app/extraFiles/samples'
const PROJECT = 'Typical_2D_platformer_example.ldtk'
const FILES = [PROJECT, 'atlas/SunnyLand_by_Ansimuz-extended.png']

test('a stroke of dirt grows its grass and edges on the tower, before the button is let go', async ({
  startEditor,
}) => {
  const files = Object.fromEntries(FILES.map((name) => [name, readFileSync(`${SAMPLES}/${name}`)]))
  const { page } = await startEditor({ files, open: PROJECT })
  await page.getByRole('listbox', { name: 'Levels' }).getByRole('option').first().dblclick()
  await expect(page.getByTitle('Painting with: dirt')).toBeVisible()
  await switchView(page, 'tower')
  const grass = () => colorAtCell(page, 'tower', [28, 6.6])
  const isGreen = async () => grass().then(([red, green, blue]) => green > red && green > blue)
  expect(await isGreen()).toBe(false)

  const moveTo = async (x: number, y: number) => {
    const at = await cellOnPage(page, 'tower', [x, y])
    await page.mouse.move(at.x, at.y)
  }
  await moveTo(27, 7)
  await page.mouse.down()
  for (const [x, y] of [
    [30, 7],
    [30, 8],
    [27, 8],
  ])
    await moveTo(x, y)
  await expect.poll(isGreen).toBe(true)
  await page.mouse.up()

  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(isGreen).toBe(false)
})
