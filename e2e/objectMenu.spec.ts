import type { Page } from '@playwright/test'
import { expectNoViolations } from './support/axe'
import { dragCells, paneArea, type CellAt } from './support/cells'
import { expect, test } from './support/editor'
import { expectFields, openFloor, savedObjects } from './support/objects'

const rightClick = (page: Page, cell: CellAt) => dragCells(page, 'square', [cell], { button: 'right' })
const choose = (page: Page, name: string) => page.getByRole('menu').getByLabel(name, { exact: true }).click()

test('a right-click selects an object for its menu, and pastes where it was made', async ({
  startEditor,
}) => {
  const { editor, page, place } = await openFloor(startEditor)
  await place('Rectangle', [1, 1])
  await place('Ellipse', [4, 1])
  await rightClick(page, [1, 1])
  await expectNoViolations(page, 'the objects’ menu', '[role=menu]')
  await choose(page, 'Cut objects')
  await rightClick(page, [9, 6])
  await choose(page, 'Paste objects')
  expect(await savedObjects(editor)).toMatchObject([
    { shape: 'ellipse', x: 128, y: 32 },
    { shape: 'rectangle', x: 288, y: 192 },
  ])
})

test('the Menu key brings the menu, which hands the keys back to the level', async ({ startEditor }) => {
  const { page, place, press } = await openFloor(startEditor)
  await place('Rectangle', [1, 1])
  await press('ContextMenu')
  await page.getByRole('menuitem', { name: 'Duplicate objects' }).press('Enter')
  await expect(paneArea(page, 'square')).toBeFocused()
  await press('ArrowRight')
  await expectFields(page, { X: 65, Y: 64 })
})

test('a right-click that picks a tile, ends a polygon or deletes its point brings no menu', async ({
  startEditor,
}) => {
  const { editor, page, drag, press } = await openFloor(startEditor)
  await rightClick(page, [1, 1])
  await expect(page.getByRole('menu')).toHaveCount(0)
  await press('o')
  await page.getByRole('radio', { name: 'Polyline' }).click()
  for (const x of [1, 3, 5]) await drag([x, x])
  await rightClick(page, [7, 1])
  await expect(page.getByRole('menu')).toHaveCount(0)
  await rightClick(page, [2, 2])
  await choose(page, 'Edit points')
  await rightClick(page, [3, 3])
  await expect(page.getByRole('menu')).toHaveCount(0)
  expect(await savedObjects(editor)).toMatchObject([
    {
      points: [
        { x: 0, y: 0 },
        { x: 128, y: 128 },
      ],
    },
  ])
})
