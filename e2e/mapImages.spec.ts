import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from './support/editor'
import { exportAs } from './support/exports'
import { colorOfTile, drawSheet } from './support/tilesets'

const mapOf = (image: string, tileWidth: number, gids: number[]) => `
<map orientation="orthogonal" width="${gids.length}" height="1" tilewidth="${tileWidth}" tileheight="16">
 <tileset firstgid="1" name="blocks" tilewidth="${tileWidth}" tileheight="16"><image source="${image}"/></tileset>
 <layer name="Ground"><data encoding="csv">${gids.join()}</data></layer>
</map>`

test('a tileset whose image is a map is drawn in the editor and in its pictures', async ({ startEditor }) => {
  const editor = await startEditor({
    files: {
      'sheet.png': drawSheet(4, 1),
      'blocks.tmx': mapOf('sheet.png', 16, [4, 3, 2, 1]),
      'map.tmx': mapOf('blocks.tmx', 32, [2, 1]),
    },
    open: 'map.tmx',
  })
  const colorIn = async (png: Buffer, across: number) => {
    const image = await loadImage(png)
    const context = createCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    return [...context.getImageData(image.width * across, image.height / 2, 1, 1).data.subarray(0, 3)]
  }
  const view = editor.page.getByLabel('Square view')
  await expect.poll(async () => colorIn(await view.screenshot(), 0.51)).toEqual(colorOfTile([3, 0]))
  await exportAs(editor, 'PNG picture', 'out.png')
  expect(await colorIn(readFileSync(editor.path('out.png')), 0)).toEqual(colorOfTile([1, 0]))
})
