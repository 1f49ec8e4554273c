import { expect, test } from './support/editor'
import { addProperty, field, fill, openFloor, savedLevel, savedObjects } from './support/objects'

test('a size or a number of rows that is out of range is refused', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  await place('Point', [10, 1])
  const dialog = page.getByRole('dialog')
  const enter = async (name: string, text: string) => {
    await dialog.getByRole('spinbutton', { name, exact: true }).fill(text)
    await press('Enter')
  }
  await editor.menu('Level', 'Delete rows')
  await enter('How many', '99')
  await expect(dialog.getByRole('alert')).toContainText('the rows end at 7')
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await editor.menu('Level', 'Resize level')
  for (const height of ['0', '-5']) {
    await enter('Height', height)
    await expect(dialog.getByRole('alert')).toContainText(`12 × ${height}`)
  }
  await enter('Width', '6')
  await dialog.getByRole('spinbutton', { name: 'Height', exact: true }).fill('8')
  await press('Tab')
  await expect(dialog).toContainText('1 object is left outside, and will be kept')
  await dialog.getByRole('button', { name: 'Resize', exact: true }).click()
  expect(await savedLevel(editor)).toMatchObject({ width: 6, height: 8 })
})

test('a value that varies is set to the one shown', async ({ startEditor }) => {
  const { editor, page, place, press } = await openFloor(startEditor)
  for (const [x, value] of [
    [2, '5'],
    [6, '7'],
  ] as const) {
    await place('Point', [x, 2])
    await addProperty(page, 'Int', 'hp')
    await fill(page, 'hp', value)
  }
  await press('v')
  await press('ControlOrMeta+a')
  const varies = page.getByRole('button', { name: 'hp varies' })
  const ways = [
    () => fill(page, 'hp', '5'),
    () => varies.click(),
    async () => {
      await field(page, 'hp').fill('5')
      await field(page, 'hp').blur()
    },
  ]
  for (const unify of ways) {
    await expect(varies).toBeVisible()
    await unify()
    await expect(varies).toBeHidden()
    expect((await savedObjects(editor)).map(({ properties }) => properties[0]!.value)).toEqual([5, 5])
    await press('ControlOrMeta+z')
  }
})
