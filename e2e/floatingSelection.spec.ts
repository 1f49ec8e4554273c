import { dragCells, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { saveAndRead } from './support/frame'

const FILE = 'room.txt'
const text = (...rows: string[]) => rows.map((row) => `${row}\n`).join('')

test('a selection floats through turns and over the edge, and Save asks before cutting it off', async ({
  startEditor,
}) => {
  const first = text('...o....', '........', '.#####..', '........', '...>....')
  const editor = await startEditor({ files: { [FILE]: first }, open: FILE })
  const { page } = editor
  const drag = (from: number, to: number) =>
    dragCells(page, 'square', [
      [from, 2],
      [to, 2],
    ])
  const question = page.getByRole('dialog', { name: 'Drop the selection over the edge?' })
  await switchView(page, 'square')
  await page.keyboard.press('r')
  await drag(1, 5)
  await page.keyboard.press('z')
  await page.keyboard.press('z')
  expect(await saveAndRead(editor, FILE)).toBe(first)

  await drag(1, 5)
  await page.keyboard.press('ControlOrMeta+s')
  await expect(question).toContainText('2 of its tiles')
  await question.getByRole('button', { name: 'Keep moving' }).click()
  await drag(5, 1)
  expect(await saveAndRead(editor, FILE)).toBe(first)

  await drag(1, 5)
  await dragCells(page, 'square', [[0, 0]])
  await question.getByRole('button', { name: 'Cut off' }).click()
  expect(await saveAndRead(editor, FILE)).toBe(first.replace('.#####..', '.    ###'))
})

test("a line on the tower crosses the seam of a level that doesn't wrap", async ({ startEditor }) => {
  const floor = Array<string>(4).fill('.'.repeat(16))
  const editor = await startEditor({ files: { [FILE]: text(...floor) }, open: FILE })
  const { page } = editor
  await switchView(page, 'tower')
  for (let turns = 0; turns < 8; turns++) await page.keyboard.press(']')
  await page.keyboard.press('l')
  await dragCells(page, 'tower', [
    [14, 1],
    [1, 1],
  ])
  expect(await saveAndRead(editor, FILE)).toBe(text(...floor.with(1, '##............##')))
})
