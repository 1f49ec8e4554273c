import * as fs from 'node:fs'
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { bytesOf, pngHeader, textAt, tileset } from '../testing/sampleFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { saveFile } from './saveFile'
import { stampOf } from './stamp'

const save = (path, text, more = {}) => saveFile({ path, content: [text], expected: 'any', ...more })
const onPosix = test.skipIf(process.platform === 'win32')

async function fileHandlePrototype() {
  const file = await open(import.meta.filename)
  await file.close()
  return Object.getPrototypeOf(file)
}

const fullDisk = () => Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' })

afterEach(() => vi.restoreAllMocks())

test('streamed text and bytes of any size arrive in order, synced, under their stamp', async () => {
  const at = temporaryFolder()
  const large = 'x'.repeat(400_000)
  const sync = vi.spyOn(await fileHandlePrototype(), 'sync')
  async function* content() {
    const reused = bytesOf('a')
    yield* ['é', reused]
    reused.fill(98)
    yield* [reused, bytesOf(large), large, 'end']
  }
  const result = await saveFile({ path: at('a'), content: content(), expected: null })
  expect(textAt(at('a'))).toBe(`éab${large}${large}end`)
  expect(result).toEqual({ saved: true, stamp: stampOf(textAt(at('a'))) })
  expect(sync).toHaveBeenCalled()
})

test("a slow save isn't overtaken by a quick one, and the file is whole all the while", async () => {
  const at = temporaryFolder({ a: 'old' })
  const seen = []
  async function* slowly() {
    yield 'x'.repeat(1e6)
    await sleep(50)
    seen.push(textAt(at('a')))
  }
  await Promise.all([saveFile({ path: at('a'), content: slowly(), expected: 'any' }), save(at('a'), 'last')])
  expect([...seen, textAt(at('a'))]).toEqual(['old', 'last'])
})

describe("a change that hasn't been seen", () => {
  test.each([stampOf('older'), null])('is never overwritten (expecting %s)', async (expected) => {
    const at = temporaryFolder({ a: 'theirs' })
    const companions = [{ path: at('art.png'), bytes: pngHeader(1, 1) }]
    expect(await save(at('a'), 'ours', { expected, companions })).toEqual({
      saved: false,
      stamp: stampOf('theirs'),
    })
    expect([textAt(at('a')), fs.readdirSync(at())]).toEqual(['theirs', ['a']])
  })

  test('is noticed even when made during the write', async () => {
    const at = temporaryFolder({ a: 'old' })
    function* content() {
      yield 'ours'
      fs.writeFileSync(at('a'), 'new')
    }
    expect((await saveFile({ path: at('a'), content: content(), expected: stampOf('old') })).saved).toBe(
      false,
    )
    expect(textAt(at('a'))).toBe('new')
  })
})

describe('a save that fails says why, and leaves the old bytes and nothing else', () => {
  async function expectFailure(at, saving, message) {
    const before = fs.readdirSync(at())
    await expect(saving()).rejects.toThrow(message)
    expect([textAt(at('a')), fs.readdirSync(at())]).toEqual(['old', before])
  }

  test('halfway', async () => {
    const at = temporaryFolder({ a: 'old' })
    function* content() {
      yield 'x'.repeat(1e6)
      throw new Error('halfway')
    }
    await expectFailure(at, () => saveFile({ path: at('a'), content: content(), expected: 'any' }), 'halfway')
    expect((await save(at('a'), 'new')).saved).toBe(true)
  })

  test('on a full disk', async () => {
    const at = temporaryFolder({ a: 'old' })
    vi.spyOn(await fileHandlePrototype(), 'writeFile').mockRejectedValue(fullDisk())
    await expectFailure(at, () => save(at('a'), 'new'), `${at('a')}: the disk is full`)
  })

  test('for a read-only file, a vanished folder, or a folder in its place', async () => {
    const at = temporaryFolder({ a: 'old', 'folder/b': '' })
    fs.chmodSync(at('a'), 0o444)
    await expectFailure(at, () => save(at('a'), 'new'), 'the file is read-only')
    await expectFailure(at, () => save(at('gone/a'), 'new'), "its folder doesn't exist")
    await expectFailure(at, () => save(at('folder'), 'new'), 'this is a folder')
  })

  test('when a different file is in the way of its art', async () => {
    const at = temporaryFolder({ a: 'old', 't.tsx': tileset('theirs') })
    const companions = [
      { path: at('new.png'), bytes: pngHeader(1, 1) },
      { path: at('t.tsx'), bytes: bytesOf(tileset('ours')) },
    ]
    await expectFailure(at, () => save(at('a'), 'new', { companions }), 'in the way')
    expect(textAt(at('t.tsx'))).toBe(tileset('theirs'))
  })
})

test('a tileset replaces only the version that it expects, and else nothing is written', async () => {
  const at = temporaryFolder({ 't.tsx': tileset('first') })
  const saveWith = (name, old) =>
    save(at('a'), name, {
      tilesets: [{ path: at('t.tsx'), bytes: bytesOf(tileset(name)), expected: stampOf(tileset(old)) }],
    })
  await saveWith('second', 'first')
  expect(await saveWith('third', 'first')).toMatchObject({ saved: false, changedTileset: at('t.tsx') })
  expect([textAt(at('a')), textAt(at('t.tsx'))]).toEqual(['second', tileset('second')])
  fs.rmSync(at('t.tsx'))
  expect((await saveWith('third', 'second')).saved).toBe(false)
  expect(fs.readdirSync(at())).toEqual(['a'])
})

onPosix('permissions and symbolic links are kept, even a link to nothing yet', async () => {
  const at = temporaryFolder({ 'real/a': 'old' })
  fs.chmodSync(at('real/a'), 0o664)
  for (const name of ['a', 'b']) {
    fs.symlinkSync(`real/${name}`, at(name))
    await save(at(name), 'new')
    expect([fs.readlinkSync(at(name)), textAt(at(`real/${name}`))]).toEqual([`real/${name}`, 'new'])
  }
  expect(fs.statSync(at('real/a')).mode & 0o777).toBe(0o664)
})

test('a hard-linked file is replaced whole, and never written in place', async () => {
  const at = temporaryFolder({ a: 'old' })
  fs.linkSync(at('a'), at('b'))
  await save(at('a'), 'new')
  expect([textAt(at('a')), textAt(at('b')), fs.readdirSync(at())]).toEqual(['new', 'old', ['a', 'b']])
})

test("what a killed save left is cleared by the next, but a living one's is not", async () => {
  const leftBy = (pid) => `.belfry-${stampOf('a').slice(0, 8)}-${pid}-1-0.tmp`
  const at = temporaryFolder({ [leftBy(2 ** 30)]: '', [leftBy(process.pid)]: '' })
  await save(at('a'), 'new')
  expect(fs.readdirSync(at())).toEqual([leftBy(process.pid), 'a'])
})
