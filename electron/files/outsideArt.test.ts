import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { absolutePath } from './absolutePath'
import { outsideArt } from './outsideArt'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'belfry-')))
const at = (name) => absolutePath(root, name)
for (const name of [
  'game/.git',
  'game/art/a.png',
  'game/maps/b.png',
  'game2/c.png',
  'lone/d.png',
  'home/e.png',
]) {
  mkdirSync(dirname(at(name)), { recursive: true })
  writeFileSync(at(name), '')
}
afterAll(() => rmSync(root, { recursive: true }))

test("art may come from the level's folder, its repository and the folders given", async () => {
  const art = ['game/art/a.png', 'game/maps/b.png', 'game2/c.png', 'lone/d.png'].map(at)
  expect(await outsideArt(art, at('game/maps/level.tmx'), [at('lone')])).toEqual([at('game2/c.png')])
  expect(await outsideArt(art, at('lone/level.tmx'), [])).toEqual(art.slice(0, 3))
  expect(await outsideArt(art, null, [])).toEqual(art)
})

test('a link counts as the place that it leads to', async () => {
  symlinkSync(at('home'), at('lone/art'), 'junction')
  symlinkSync(at('lone'), at('shortcut'), 'junction')
  const art = ['shortcut/art/e.png', 'shortcut/d.png'].map(at)
  expect(await outsideArt(art, at('shortcut/level.tmx'), [])).toEqual([at('home/e.png')])
})

test('a missing file gives nothing away', async () => {
  expect(await outsideArt([at('home/gone.png')], at('lone/level.tmx'), [])).toEqual([])
})
