import { colorAtCell, type CellAt } from './cells'
import { expect, type Editor, type StartOptions } from './editor'
import { colorOfTile, convert, type TileAt } from './tilesets'

type Named = { name: string }

const ROOM = `${'.'.repeat(12)}\n`.repeat(8)

/** Opens `a.belfry`, a room of floor, with a copy of it, `b.belfry`, beside it. */
export async function openRoom(
  startEditor: (options: StartOptions) => Promise<Editor>,
  files = {},
): Promise<Editor> {
  const editor = await startEditor({ files: { 'room.txt': ROOM, ...files }, open: 'room.txt' })
  convert(editor, 'room.txt', 'a.belfry')
  await editor.write('b.belfry', await editor.read('a.belfry'))
  await open(editor, 'a.belfry')
  return editor
}

export async function open(editor: Editor, name: string) {
  await editor.chooseFile(name, () => editor.page.keyboard.press('ControlOrMeta+o'))
  await expect(editor.page).toHaveTitle(new RegExp(name))
}

/** Saves, and gives the level as a game would get it. */
export async function saved(editor: Editor, name = 'a.belfry') {
  const before = await editor.read(name)
  await editor.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => editor.read(name)).not.toBe(before)
  convert(editor, name, 'out.json')
  const level = JSON.parse(await editor.read('out.json'))
  const tileset = level.tilesets.find((one: Named) => one.name !== 'belfry')
  const tileAt = (layer: string, x: number, y: number) =>
    level.layers.find((one: Named) => one.name === layer).cells[y * level.width + x] - tileset.firstId
  return { level, tileset, tileAt }
}

export const button = ({ page }: Editor, name: string) => page.getByRole('button', { name, exact: true })

export function expectTile({ page }: Editor, cell: CellAt, tile: TileAt) {
  return expect.poll(() => colorAtCell(page, 'square', cell)).toEqual(colorOfTile(tile))
}
