import { mkdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../testing/temporaryFolder'
import { readTiledProjects } from './readTiledProjects'

test('the nearest folder with a project has it, even for a file that is yet to be written', async () => {
  const at = temporaryFolder({
    'outer.tiled-project': '{}',
    'game/a.tiled-project': '{"propertyTypes": [{"name": "Door"}]}',
    'game/a.tiled-session': '{}',
  })
  mkdirSync(at('game/maps/folder.tiled-project'), { recursive: true })
  const found = await readTiledProjects(at('game/maps/new/cave.tmj'))
  expect(found).toEqual([{ path: at('game/a.tiled-project'), classes: [{ name: 'Door' }] }])
})

test('nothing but the names and types of its classes is handed over', async () => {
  const project = {
    commands: [{ command: 'upload --key private' }],
    propertyTypes: [{ name: 'Door', members: [{ name: 'code', type: 'string', value: 'private' }] }],
  }
  const at = temporaryFolder({ 'a.tiled-project': JSON.stringify(project) })
  expect(await readTiledProjects(at('cave.tmj'))).toEqual([
    { path: at('a.tiled-project'), classes: [{ name: 'Door', members: [{ name: 'code', type: 'string' }] }] },
  ])
})
