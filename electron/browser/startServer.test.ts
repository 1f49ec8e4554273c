import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { bytesOf, pngHeader } from '../testing/sampleFiles'
import { startServer } from './startServer'
import { runServer } from './testing/runServer'

test("outside changes are reported, again and again, but not a page's own saves", async () => {
  const { call, at, openTab } = await runServer()
  const [path, marker] = [at('root/a.txt'), at('root/marker.txt')]
  const [tab, otherTab] = [await openTab(), await openTab('other')]
  await call('watch', { paths: [path, marker] })
  await call('watch', { paths: [path] }, 'other')
  await sleep(100)

  await call('saveFile', { path, bytes: bytesOf('ours'), expected: 'any' })
  expect(await otherTab.nextEvent()).toEqual({ type: 'fileChanged', path })
  writeFileSync(marker, '')
  expect(await tab.nextEvent()).toEqual({ type: 'fileChanged', path: marker })

  for (const text of ['them', 'ours']) {
    writeFileSync(at('root/next'), text)
    renameSync(at('root/next'), path)
    expect(await tab.nextEvent()).toEqual({ type: 'fileChanged', path })
  }
  rmSync(path)
  expect(await tab.nextEvent()).toEqual({ type: 'fileChanged', path })
})

test("a tab's unsaved work is offered to another once it closes", async () => {
  const { call, openTab } = await runServer()
  const tab = await openTab()
  await call('snapshotRecovery', { document: 'a', name: 'Untitled', path: null, bytes: bytesOf('work') })
  expect(await call('listRecoverable', {}, 'other')).toEqual([])
  tab.close()
  await vi.waitFor(async () => expect(await call('listRecoverable', {}, 'other')).toHaveLength(1), 20_000)
})

test('a dropped image is copied under the root, replacing nothing', async () => {
  const { call, at } = await runServer({ 'root/a.png': pngHeader(1, 1) })
  const drop = (name, side) => call('importImage', { name, bytes: pngHeader(side, side) })
  expect([await drop('../a.png', 2), await drop('a.png', 1)]).toEqual([at('root/a-2.png'), at('root/a.png')])
  expect(await call('imageSizes', { paths: [at('root/a-2.png')] })).toEqual([{ width: 2, height: 2 }])
  await expect(drop('a.sh', 1)).rejects.toThrow("isn't a PNG")
})

test('settings and recent files outlast the page, and damage to one costs only that one', async () => {
  const { call, at } = await runServer({
    'data/settings/bad.json': '{',
    'data/recent-files.json': '7',
    'root/b.txt': '',
  })
  await call('saveSetting', { name: 'view', json: '{"grid":true}' })
  for (const name of ['a', 'b', 'gone', 'a']) await call('addRecentFile', { path: at(`root/${name}.txt`) })
  expect((await call('session', {}, 'next')).settings).toEqual([{ name: 'view', json: '{"grid":true}' }])
  expect(await call('recentFiles', {}, 'next')).toEqual([at('root/a.txt'), at('root/b.txt')])
})

test('a port that is taken is explained', async () => {
  const { port, options } = await runServer()
  await expect(startServer({ ...options, port: Number(port) })).rejects.toThrow(`Port ${port} is in use`)
})
