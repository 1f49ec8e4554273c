import { execFileSync } from 'node:child_process'
import { createCanvas } from '@napi-rs/canvas'
import type { Locator, Page } from '@playwright/test'
import { expect, type Editor } from './editor'
import { CLI } from './startBrowserShell'

export type TileAt = readonly [column: number, row: number]

/** No two tiles of a drawn sheet, up to 100 × 100, share a colour. */
export function colorOfTile([column, row]: TileAt) {
  return [20 + ((column * 67) % 223), 20 + ((row * 67) % 223), (column + row) % 2 ? 60 : 190]
}

/** A PNG of plain tiles, with magenta between them. */
export function drawSheet(columns: number, rows: number, { size = 16, margin = 0, spacing = 0 } = {}) {
  const side = (count: number) => 2 * margin + count * (size + spacing) - spacing
  const canvas = createCanvas(side(columns), side(rows))
  const context = canvas.getContext('2d')
  context.fillStyle = '#ff00ff'
  context.fillRect(0, 0, canvas.width, canvas.height)
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      context.fillStyle = `rgb(${colorOfTile([column, row]).join()})`
      context.fillRect(margin + column * (size + spacing), margin + row * (size + spacing), size, size)
    }
  }
  return canvas.toBuffer('image/png')
}

/** A tile's centre on the page. Fractions move within the tile. */
export async function tileOnPage(tiles: Locator, [column, row]: TileAt) {
  await expect(tiles.locator('canvas')).toBeVisible()
  return tiles.evaluate(
    (element, [x, y]) => {
      const [width, height] = element.dataset.tilePitch!.split(' ').map(Number)
      const { left, top } = element.getBoundingClientRect()
      return {
        x: left - element.scrollLeft + (x + 0.5) * width!,
        y: top - element.scrollTop + (y + 0.5) * height!,
      }
    },
    [column, row] as const,
  )
}

/** Presses at the first tile and releases at the last. One tile is a click. */
export async function dragTiles(tiles: Locator, ...path: TileAt[]) {
  const { mouse } = tiles.page()
  for (const [i, tile] of path.entries()) {
    const { x, y } = await tileOnPage(tiles, tile)
    await mouse.move(x, y)
    if (i === 0) await mouse.down()
  }
  await mouse.up()
}

export function palette(page: Page) {
  return page.getByRole('listbox', { name: /^Tiles of / })
}

/** Adds a sheet through the dialog, with tiles of `size` px. */
export async function addSheet(editor: Editor, name: string, size = 16) {
  await editor.chooseFile(name, () => editor.menu('Level', 'Add a tile sheet'))
  await editor.page.getByRole('spinbutton', { name: 'Tile width' }).fill(String(size))
  await editor.page.getByRole('button', { name: 'Add tileset' }).click()
  await expect(palette(editor.page)).toBeVisible()
}

/** Runs `belfry export` between two files under the root. */
export function convert(editor: Pick<Editor, 'path'>, from: string, to: string) {
  execFileSync(process.execPath, [CLI, 'export', editor.path(from), editor.path(to)], { stdio: 'pipe' })
}
