import type { Page } from '@playwright/test'
import { cellOnPage, colorAtCell, dragCells, isOverlaid, type CellAt } from './support/cells'
import { expect, test } from './support/editor'
import { layerRow } from './support/frame'
import { colorOfTile, dragTiles, drawSheet, type TileAt } from './support/tilesets'

const SIDE = 8

/** A map of 8 × 8 cells on a sheet of 4 × 4 tiles, in which tile 0 is a wall. */
function filesOf(gidAt = (_x: number, _y: number) => 0) {
  const gids = Array.from({ length: SIDE * SIDE }, (_, i) => gidAt(i % SIDE, Math.floor(i / SIDE)))
  return {
    'art.png': drawSheet(4, 4),
    'map.tmx': `<map orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="16" columns="4">
        <image source="art.png" width="64" height="64"/>
        <tile id="0"><properties><property name="belfry:role" value="wall"/></properties></tile>
      </tileset>
      <layer id="1" name="Ground" width="${SIDE}" height="${SIDE}"><data encoding="csv">${gids.join()}</data></layer>
    </map>`,
  }
}

const expectTile = (page: Page, cell: CellAt, tile: TileAt) =>
  expect.poll(() => colorAtCell(page, 'square', cell)).toEqual(colorOfTile(tile))

test('values are dressed from a sheet, and a rule is made by clicking its pattern', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: filesOf(), open: 'map.tmx' })
  const { page } = editor
  const dock = page.getByRole('region', { name: 'Rule editor' })
  const tiles = dock.getByRole('listbox', { name: 'Tiles for rules' })
  await editor.menu('Layer', 'New value layer')
  for (const y of [1, 2, 3])
    await dragCells(page, 'square', [
      [1, y],
      [3, y],
    ])
  await editor.menu('Layer', 'New rule layer')
  await dock.getByRole('button', { name: 'Start from a sheet' }).click()
  await tiles.scrollIntoViewIfNeeded()
  await dragTiles(tiles, [1, 0])
  await expectTile(page, [2, 2], [2, 1])
  await dock.getByRole('button', { name: 'Add the rules' }).click()
  await expect(dock.getByRole('treeitem', { name: 'Wall, rule 1', exact: true })).toBeVisible()

  await expectTile(page, [3, 2], [3, 1])
  for (const y of [1, 2, 3]) await dragCells(page, 'square', [[4, y]])
  await expectTile(page, [3, 2], [2, 1])

  await dock.getByRole('button', { name: 'Add rules' }).click()
  await page.getByRole('menuitem', { name: 'On every Wall' }).click()
  await dock.getByRole('button', { name: '0, -1: free' }).click({ button: 'right' })
  await expect(dock.getByRole('button', { name: '0, -1: not Wall' })).toBeVisible()
  await dragTiles(tiles, [0, 1])
  await expectTile(page, [2, 1], [0, 1])
  await expectTile(page, [2, 2], [2, 1])

  await dock.getByRole('button', { name: 'All rules' }).click()
  await dock.getByRole('treeitem', { name: 'Wall, rule 1', exact: true }).hover()
  await expect.poll(() => isOverlaid(page, 'square', [2, 1])).toBe(true)
  expect(await isOverlaid(page, 'square', [2, 2])).toBe(false)
  const { x, y } = await cellOnPage(page, 'square', [2, 2])
  await page.mouse.move(x, y)
  await expect(dock).toContainText('Made by Wall, rule 17')
  await page.keyboard.press('ControlOrMeta+z')
  await expectTile(page, [2, 1], [2, 0])
})

test('a wall’s face is learned from a sample, and follows the next wall', async ({ startEditor }) => {
  const isWall = (x: number, y: number) => y === 1 && x >= 1 && x <= 3
  const files = filesOf((x, y) => (isWall(x, y) ? 1 : isWall(x, y - 1) ? 5 : 6))
  const editor = await startEditor({ files, open: 'map.tmx' })
  const { page } = editor
  await expect(layerRow(page, 'Ground')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+a')
  await editor.menu('Layer', 'Learn rules from the selection')
  await expect(page.getByText('Learned 3 rules').first()).toBeVisible()
  await dragTiles(page.getByRole('listbox', { name: 'Tiles of art' }), [0, 0])
  await dragCells(page, 'square', [[5, 4]])
  await expectTile(page, [5, 5], [0, 1])
})
