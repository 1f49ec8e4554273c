import { expect, test } from 'vitest'
import { bytesOf, pngHeader, textAt, tileset } from '../testing/sampleFiles'
import { readyShell } from './testing/runShell'

const filters = [{ name: 'Levels', extensions: ['belfry', 'txt'] }]
const files = { 'maps/a.txt': '#', 'maps/b.txt': '.', 'art/t.tsx': tileset('old') }

test('a file that was never chosen is out of reach, even by way of the recent files or recovery', async () => {
  const { call, at, window } = await readyShell({ files, open: ['maps/a.txt'] })
  const path = at('maps/b.txt')
  await call('snapshotRecovery', { document: 'd', name: 'b', path, bytes: bytesOf('') })
  expect((await call('readRecovery', { document: 'd' })).path).toBeNull()
  await call('saveSetting', { name: 'recent-files', json: JSON.stringify([path]) })
  expect(await call('recentFiles')).toEqual([])
  for (const method of ['readLevel', 'fileStamp', 'addRecentFile', 'listVersions']) {
    await expect(call(method, { path })).rejects.toThrow("wasn't chosen")
  }
  await expect(call('saveFile', { path, bytes: bytesOf('x'), expected: 'any' })).rejects.toThrow(
    "wasn't chosen",
  )
  await expect(call('listFolder', { path: at() })).rejects.toThrow('no such call')
  expect(textAt(path)).toBe('.')
  window.close()
})

test('choosing or dropping a file grants it, and the next dialog starts in its folder', async () => {
  const { call, at, state, transport } = await readyShell({ files })
  state.answers.push([at('maps/a.txt')], null)
  expect(await call('chooseToOpen', { title: 'Open', filters })).toEqual([at('maps/a.txt')])
  expect(await call('chooseToOpen', { title: 'Open', filters })).toEqual([])
  expect(state.dialogs[1].defaultPath.replaceAll('\\', '/')).toBe(at('maps'))

  const dropped = new File([], 'b.txt')
  expect(await transport.droppedPath(dropped)).toBeNull()
  state.diskPaths.set(dropped, at('maps/b.txt'))
  expect(await transport.droppedPath(dropped)).toBe(at('maps/b.txt'))
  expect((await call('readLevel', { path: at('maps/a.txt') })).bytes).toEqual(bytesOf('#'))
  expect((await call('readLevel', { path: at('maps/b.txt') })).bytes).toEqual(bytesOf('.'))
})

test('a name typed without an extension gets one, and then a question if that file exists', async () => {
  const { call, at, state } = await readyShell({ files: { 'old.belfry': '' } })
  const choose = (...answers) => {
    state.answers.push(...answers)
    return call('chooseToSave', { title: 'Save', filters, suggested: 'a.belfry' })
  }
  expect(await choose(at('new'))).toBe(at('new.belfry'))
  expect(await choose(at('new.TXT'))).toBe(at('new.TXT'))
  expect(await choose(at('old'), null, null)).toBeNull()
  expect(await choose(at('old'), 'Replace')).toBe(at('old.belfry'))
  expect(state.dialogs[0].properties).toContain('showOverwriteConfirmation')
})

test('art goes beside a chosen level, and a tileset elsewhere only once it has been read', async () => {
  const { call, at } = await readyShell({ files, open: ['maps/a.txt'] })
  const save = (more) =>
    call('saveFile', { path: at('maps/a.txt'), bytes: bytesOf('##'), expected: 'any', ...more })
  const art = (name, bytes) => save({ companions: [{ path: at(name), bytes }] })
  const saveTileset = (name, expected) =>
    save({ tilesets: [{ path: at(name), bytes: bytesOf(tileset('new')), expected }] })
  await expect(art('art/new.png', pngHeader(1, 1))).rejects.toThrow("wasn't chosen")
  await expect(art('maps/run.sh', bytesOf('echo'))).rejects.toThrow('only a PNG')
  await expect(saveTileset('art/t.tsx', '')).rejects.toThrow("wasn't chosen")
  await expect(
    saveTileset('maps/a.txt', await call('fileStamp', { path: at('maps/a.txt') })),
  ).rejects.toThrow('only a tileset')
  expect((await art('maps/new.png', pngHeader(1, 1))).saved).toBe(true)
  await saveTileset('art/t.tsx', (await call('readTileset', { path: at('art/t.tsx') })).stamp)
  expect(textAt(at('art/t.tsx'))).toBe(tileset('new'))
})

test('a chosen project grants its levels, and no other kind of file that it names elsewhere', async () => {
  const named = ['a.txt', '../maps/b.tmx', '../notes.txt', 'key.pem']
  const project = JSON.stringify({ format: 'belfry-project', levels: named.map((file) => ({ file })) })
  const others = [
    'game/a.txt',
    'maps/b.tmx',
    'notes.txt',
    'game/key.pem',
    'game/new.belfry',
    'game/c.json',
    'maps/d.tmx',
  ]
  const { call, at } = await readyShell({
    files: { 'game/a.belfry-project': project, ...Object.fromEntries(others.map((name) => [name, '#'])) },
    open: ['game/a.belfry-project'],
  })
  await call('readLevel', { path: at('game/a.belfry-project') })
  const reads = await Promise.allSettled(others.map((name) => call('readLevel', { path: at(name) })))
  expect(others.filter((_, i) => reads[i].status === 'fulfilled')).toEqual([
    'game/a.txt',
    'maps/b.tmx',
    'game/new.belfry',
  ])
})
