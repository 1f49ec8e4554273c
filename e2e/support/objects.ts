import type { Page } from '@playwright/test'
import { readFrom, writeAs } from '../../shared/formats/testing/memoryHost'
import { layersOfType } from '../../shared/level/layerTree'
import { levelFromRows } from '../../shared/testing/levelFromRows'
import type { ViewId } from '../../shared/views/viewId'
import { dragCells, switchView, type CellAt } from './cells'
import { expect, type Editor, type StartOptions } from './editor'
import { saveAndRead } from './frame'

const FILE = 'map.belfry'

/** Opens a 12 × 8 floor of 32 px cells, with what it takes to work on its objects in one view. */
export async function openFloor(
  startEditor: (options: StartOptions) => Promise<Editor>,
  viewId: ViewId = 'square',
) {
  const { text } = await writeAs(levelFromRows(Array(8).fill('.'.repeat(12))), 'belfry')
  const editor = await startEditor({ files: { [FILE]: text }, open: FILE })
  const { page } = editor
  await switchView(page, viewId)
  const drag = (...cells: CellAt[]) => dragCells(page, viewId, cells)
  return {
    editor,
    page,
    drag,
    press: (key: string) => page.keyboard.press(key),
    place: async (shape: string, ...cells: CellAt[]) => {
      await page.keyboard.press('o')
      await page.getByRole('radio', { name: shape, exact: true }).click()
      if (!shape.startsWith('Poly')) return drag(...cells)
      for (const cell of cells) await drag(cell)
      await page.keyboard.press('Enter')
    },
  }
}

export function field(page: Page, name: string) {
  return page.getByLabel(name, { exact: true })
}

export async function fill(page: Page, name: string, text: string) {
  await field(page, name).fill(text)
  await page.keyboard.press('Enter')
}

/** Checks the selected object's numbers in the properties panel. */
export async function expectFields(page: Page, values: Record<string, number | string>) {
  for (const [name, value] of Object.entries(values))
    await expect(field(page, name)).toHaveValue(String(value))
}

export async function addProperty(page: Page, type: string, name: string) {
  await page.getByRole('button', { name: 'Add property' }).click()
  await page.getByRole('menu').getByRole('menuitem', { name: type, exact: true }).click()
  await expect(field(page, 'Name of property')).toBeFocused()
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

export async function savedLevel(editor: Editor) {
  return (await readFrom(await saveAndRead(editor, FILE), editor.path(FILE))).level
}

export async function savedObjects(editor: Editor) {
  return layersOfType(await savedLevel(editor), 'objects').flatMap(({ layer }) => layer.objects)
}
