import { once } from 'node:events'
import { readdirSync, symlinkSync } from 'node:fs'
import { encode } from '@msgpack/msgpack'
import { expect, test } from 'vitest'
import { HTTP } from '../../shared/bridge/transport'
import { bytesOf, pngHeader, textAt, tileset } from '../testing/sampleFiles'
import { runServer } from './testing/runServer'

test.each([
  ['no token', { [HTTP.tokenHeader]: null }, 401],
  ['a wrong token', { [HTTP.tokenHeader]: 'x'.repeat(32) }, 401],
  ['a foreign Host', { host: 'belfry.example', origin: 'http://belfry.example' }, 403],
  ['a foreign Origin', { origin: 'http://belfry.example' }, 403],
  ["another local page's Origin", { origin: 'http://127.0.0.1:1' }, 403],
  ['an opaque Origin', { origin: 'null' }, 403],
])('a request with %s is refused', async (_, headers, status) => {
  const { send, at } = await runServer()
  const save = encode({ path: at('root/a.txt'), bytes: bytesOf('.'), expected: 'any' })
  expect((await send('POST', `${HTTP.call}saveFile`, headers, save)).status).toBe(status)
  expect((await send('POST', HTTP.events, headers)).status).toBe(status)
  expect(textAt(at('root/a.txt'))).toBe('#')
  await send('POST', `${HTTP.call}saveFile`, {}, save)
  expect(textAt(at('root/a.txt'))).toBe('.')
})

test('the page comes with a strict policy, only at its own address, and only from the bundle', async () => {
  const { send } = await runServer()
  const { headers, body } = await send('GET', '/', { [HTTP.tokenHeader]: null, origin: null })
  expect(body.toString()).toBe('<p>')
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  )
  expect(headers).not.toHaveProperty('access-control-allow-origin')
  expect((await send('GET', '/', { host: 'belfry.example', origin: null })).status).toBe(403)
  for (const path of ['/../secret.txt', '/%2e%2e%2fsecret.txt', '/..%5csecret.txt', '/%00', '/%']) {
    expect((await send('GET', path)).status).toBe(404)
  }
})

test.skipIf(process.platform === 'win32')('nothing outside the root is read, listed or written', async () => {
  const { call, at } = await runServer({ 'root-2/b.txt': '', 'out/t.tsx': tileset('old') })
  symlinkSync(at('secret.txt'), at('root/link.txt'))
  symlinkSync(at('out'), at('root/door'))
  symlinkSync(at('out/new.txt'), at('root/dangling.txt'))
  const names = ['../secret.txt', '../root-2/b.txt', 'link.txt', 'door', 'door/new.txt', 'dangling.txt', '..']
  const bytes = pngHeader(1, 1)
  const outside = 'outside the folders'
  for (const path of names.map((name) => `${at('root')}/${name}`)) {
    for (const method of [
      'readLevel',
      'fileStamp',
      'listFolder',
      'makeFolder',
      'listVersions',
      'addRecentFile',
    ]) {
      await expect(call(method, { path })).rejects.toThrow(outside)
    }
    await expect(call('saveFile', { path, bytes, expected: 'any' })).rejects.toThrow(outside)
    await expect(call('placeArt', { path, bytes })).rejects.toThrow(outside)
    await expect(call('importImage', { name: 'a.png', bytes, folder: path })).rejects.toThrow(outside)
  }
  await expect(call('readLevel', { path: `${at('root')}/door/../secret.txt` })).rejects.toThrow(
    'no such file',
  )

  const { stamp } = await call('readTileset', { path: at('out/t.tsx') })
  const tilesets = [{ path: at('out/t.tsx'), bytes: bytesOf(tileset('new')), expected: stamp }]
  await expect(
    call('saveFile', { path: at('root/a.txt'), bytes, expected: 'any', tilesets }),
  ).rejects.toThrow(outside)

  expect((await call('listFolder', { path: at('root') })).entries).toMatchObject([{ name: 'a.txt' }])
  expect([textAt(at('secret.txt')), readdirSync(at('out'))]).toEqual(['secret', ['t.tsx']])
})

test('outside the root, only assets are handed over', async () => {
  const { call, at } = await runServer({ 'a.png': pngHeader(2, 3) })
  expect([...(await call('readAsset', { path: at('a.png') }))]).toEqual([...pngHeader(2, 3)])
  expect(await call('readAsset', { path: at('secret.txt') })).toBeNull()
})

test('a map that serves as an image is handed over from under the root, and only if it is a map', async () => {
  const { call, at } = await runServer({
    'root/a.tmx': '<map/>',
    'root/b.tmx': '<notes/>',
    'a.tmx': '<map/>',
  })
  const read = (name) => call('readAsset', { path: at(name) })
  expect(await read('root/a.tmx')).toHaveLength(6)
  expect([await read('root/b.tmx'), await read('a.tmx'), await read('root/../a.tmx')]).toEqual([
    null,
    null,
    null,
  ])
})

test('an oversized body is refused, whether it says so or not', async () => {
  const { begin, call } = await runServer()
  const declared = begin('POST', `${HTTP.call}saveFile`, { 'content-length': 600e6 })
  declared.flushHeaders()
  expect((await once(declared, 'response'))[0].statusCode).toBe(413)
  const streamed = begin('POST', `${HTTP.call}session`)
  streamed.write(Buffer.alloc(20_000_001))
  expect((await once(streamed, 'response'))[0].statusCode).toBe(413)
  expect((await call('session')).shell).toBe('browser')
})

test('calls and arguments that are not in the table are refused', async () => {
  const { call, send } = await runServer()
  expect((await send('POST', `${HTTP.call}session`, {}, Buffer.from([0xc1]))).status).toBe(400)
  for (const method of ['constructor', '__proto__', 'chooseToOpen']) {
    await expect(call(method)).rejects.toThrow('no such call')
  }
  await expect(call('readLevel', { path: 'a.txt' })).rejects.toThrow('absolute path')
  await expect(call('saveSetting', { name: '../a', json: '1' })).rejects.toThrow('saveSetting.name')
  await expect(call('discardRecovery', { document: 'a/../../b' })).rejects.toThrow('discardRecovery.document')
})
