import { mkdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/temporaryFolder'
import { readTiledProjects } from './readTiledProjects'

test('the nearest folder with a project has it, even for a file that is yet to be written', async () => {
  const at = temporaryFolder({
    'outer.tiled-project': '{}',
    'game/a.tiled-project': '{}',
    'game/a.tiled-session': '{}',
  })
  mkdirSync(at('game/maps/folder.tiled-project'), { recursive: true })
  const found = await readTiledProjects(at('game/maps/new/cave.tmj'))
  expect(found.map(({ path }) => path)).toEqual([at('game/a.tiled-project')])
})
