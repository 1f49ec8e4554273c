import { expect, test } from './support/editor'
import { drawSheet } from './support/tilesets'

const MAP = `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="cave.tsx"/>
 <tileset firstgid="2" name="moss" tilewidth="16" tileheight="16"><image source="moss.png" width="16" height="16"/></tileset>
 <layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>
</map>`
const CAVE = `<tileset name="cave" tilewidth="16" tileheight="16"><image source="cave.png"/></tileset>`

test('a warning about a missing file goes once the file is back', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'a.tmx': MAP, 'cave.png': drawSheet(1, 1) }, open: 'a.tmx' })
  const { page } = editor
  const tileset = page.getByText('cave.tsx is missing')
  await expect(tileset).toBeVisible()
  await editor.write('cave.tsx', CAVE)
  await expect(tileset).toBeHidden()
  await expect(page.getByText('moss.png is missing')).toBeVisible()
  await editor.write('moss.png', drawSheet(1, 1))
  await expect(page.getByText('a.tmx opened with warnings')).toBeHidden()
})
