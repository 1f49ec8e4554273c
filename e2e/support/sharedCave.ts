import { dragCells, type CellAt } from './cells'
import { expect, type Editor } from './editor'
import { button } from './tilesetRoom'
import { dragTiles, drawSheet, palette, type TileAt } from './tilesets'

export const caveTsx = (side: number) => `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="cave" tilewidth="16" tileheight="16" tilecount="${side * side}" columns="${side}">
 <image source="cave.png" width="${side * 16}" height="${side * 16}"/>
</tileset>
`

export const CAVE_WIDTH = 8

/** Every cell shows the tile in column 1 of row 1 of a sheet of 4 × 4. */
export const CAVE_MAP = `<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="cave.tsx"/>
 <layer id="1" name="Ground" width="8" height="6"><data encoding="csv">${Array(48).fill(6).join()}</data></layer>
</map>
`

/** Two maps that share a tileset, in `folder`. */
export function caveFiles(folder = '', side = 4) {
  const files = {
    'a.tmx': CAVE_MAP,
    'b.tmx': CAVE_MAP,
    'cave.tsx': caveTsx(side),
    'cave.png': drawSheet(side, side),
  }
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [folder + name, content]))
}

export const gidsIn = (tmx: string) => /encoding="csv">([^<]*)/.exec(tmx)![1]!.split(',').map(Number)

/** The ids of the tiles that a TSX file's text marks with `value`. */
export function tilesMarked(tsx: string, value: string) {
  const tiles = [...tsx.matchAll(/<tile id="(\d+)"(.*?)<\/tile>/gs)]
  return tiles.filter(([, , body]) => body!.includes(`"${value}"`)).map(([, id]) => Number(id))
}

/** As another program would give a tile the water role. */
export const withWater = (tsx: string, id: number) =>
  tsx.replace(
    '</tileset>',
    ` <tile id="${id}"><properties><property name="belfry:role" value="water"/></properties></tile>\n</tileset>`,
  )

export async function markWall(editor: Editor, tile: TileAt) {
  await dragTiles(palette(editor.page), tile)
  await button(editor, 'Edit tileset').click()
  await button(editor, 'Wall').click()
  await button(editor, 'Done').click()
}

export async function paintTile({ page }: Editor, tile: TileAt, cell: CellAt) {
  await dragTiles(palette(page), tile)
  await dragCells(page, 'square', [cell])
}

export async function showTab({ page }: Editor, name: string) {
  await page.getByRole('tab', { name: new RegExp(`^${name}`) }).click()
  await expect(page).toHaveTitle(new RegExp(name))
}

/** Waits until the tab in front needs no saving. */
export async function save({ page }: Editor) {
  await page.keyboard.press('ControlOrMeta+s')
  await expect(page).toHaveTitle(/^[^•]/)
}
