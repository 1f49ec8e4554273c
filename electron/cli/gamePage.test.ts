import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { avatarSheetBytes } from '../../shared/draw/builtInArt'
import { temporaryFolder } from '../testing/temporaryFolder'
import { exportInput } from './exportInput'

const mapOf = (
  image,
) => `<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="art" tilewidth="8" tileheight="8"><image source="${image}"/></tileset>
<layer id="1" name="Ground" width="1" height="1"><data encoding="csv">1</data></layer></map>`

const projectOf = (...files) =>
  JSON.stringify({
    format: 'belfry-project',
    version: 1,
    name: 'Keep',
    levels: files.map((file, i) => ({
      id: `</script>${i}`,
      name: `Level ${i}`,
      file,
      x: 8 * i,
      y: 0,
      width: 8,
      height: 8,
    })),
    template: { width: 1, height: 1, tileWidth: 8, tileHeight: 8, tilesets: [], layers: [] },
  })

async function gameWith(...others) {
  const png = await avatarSheetBytes()
  const at = temporaryFolder({
    'private.png': png,
    'guest.png': png,
    'guest.tmx': mapOf('guest.png'),
    'game/art/own.png': png,
    'game/levels/own.tmx': mapOf('../art/own.png'),
    'game/levels/prying.tmx': mapOf('../../private.png'),
    'game/keep.belfry-project': projectOf('levels/own.tmx', ...others),
  })
  const request = { input: at('game/keep.belfry-project'), path: at('keep.html'), format: 'html' }
  return { at, request }
}

test("a page takes art from anywhere in the project's folder", async () => {
  const { request } = await gameWith()
  await exportInput(request)
  expect(readFileSync(request.path, 'utf8')).toContain('"image-1"')
})

test.each([undefined, 'Level 1'])(
  "a level outside the project's folder takes art from its own (--level %s)",
  async (level) => {
    const { request } = await gameWith('../guest.tmx')
    await exportInput({ ...request, level })
    expect(readFileSync(request.path, 'utf8')).toMatch(/"image-\d"/)
  },
)

test.each([
  ['alone', []],
  ['even beside a level that lies there', ['../guest.tmx']],
])('a page that takes art from elsewhere is refused unless that is allowed, %s', async (_, others) => {
  const { at, request } = await gameWith('levels/prying.tmx', ...others)
  await expect(exportInput(request)).rejects.toThrow(at('private.png'))
  await expect(exportInput({ ...request, level: 'Level 1' })).rejects.toThrow(at('private.png'))
  expect(existsSync(request.path)).toBe(false)
  await exportInput({ ...request, allowOutside: true })
  expect(readFileSync(request.path, 'utf8').match(/<\/script/g)).toHaveLength(2)
})
