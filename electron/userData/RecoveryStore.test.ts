import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { bytesOf, textOf } from '../testing/sampleFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { RecoveryStore } from './RecoveryStore'

const label = { name: '<img onerror> é', path: null }

function storeIn(folder) {
  const store = new RecoveryStore(folder)
  onTestFinished(() => store.release())
  return store
}

async function textsOf(store, document) {
  const { snapshot, records } = await store.read(document)
  return [snapshot, ...records].map(textOf)
}

test('records follow their snapshot in order, and a new snapshot drops them', async () => {
  const store = storeIn(temporaryFolder()('recovery'))
  expect(await store.append('a', bytesOf('early'))).toBe(false)
  void store.snapshot('a', label, bytesOf('one'))
  for (const text of ['2', '', '3']) void store.append('a', bytesOf(text))
  expect(await textsOf(store, 'a')).toEqual(['one', '2', '', '3'])
  await store.snapshot('a', label, bytesOf('two'))
  expect(await textsOf(store, 'a')).toEqual(['two'])
  await store.discard('a')
  expect(await store.read('a')).toBeNull()
})

test('work is on offer only while its page is away, and to one taker', async () => {
  const folder = temporaryFolder()()
  const [owner, first, second] = [storeIn(folder), storeIn(folder), storeIn(folder)]
  await owner.snapshot('a', label, bytesOf('work'))
  expect(await first.listAbandoned()).toEqual([])
  await owner.release()
  const [offer] = await first.listAbandoned()
  expect(offer).toMatchObject(label)

  await owner.resume()
  expect([await first.listAbandoned(), await first.claim(offer.id, 'b')]).toEqual([[], false])
  await owner.release()
  const claims = await Promise.all([first.claim(offer.id, 'b'), second.claim(offer.id, 'b')])
  expect(claims.filter(Boolean)).toHaveLength(1)
  expect(await textsOf(claims[0] ? first : second, 'b')).toEqual(['work'])
  expect([await owner.listAbandoned(), await owner.append('a', bytesOf('more'))]).toEqual([[], false])
})

test('a last record torn anywhere is dropped, and later ones are still read', async () => {
  const at = temporaryFolder()
  const owner = storeIn(at())
  await owner.snapshot('a', label, bytesOf('one'))
  await owner.append('a', bytesOf('two'))
  const [id] = readdirSync(at())
  const intact = readFileSync(at(id)).length
  await owner.append('a', bytesOf('three'))
  await owner.release()
  const log = readFileSync(at(id))
  for (let end = intact; end < log.length; end++) {
    for (const torn of [log.subarray(0, end), Buffer.from(log).fill(0, end)]) {
      writeFileSync(at(id), torn)
      const heir = storeIn(at())
      await heir.claim(id, 'b')
      await heir.append('b', bytesOf('four'))
      expect(await textsOf(heir, 'b')).toEqual(['one', 'two', 'four'])
    }
  }
})

test("another process's work is offered once it is killed, and not before", async () => {
  const folder = temporaryFolder({ 'stray file': '', '0123456789abcdef.damaged': 'junk' })()
  const script = `
    const { RecoveryStore } = await import(${JSON.stringify(new URL('RecoveryStore.ts', import.meta.url))})
    await new RecoveryStore(process.argv[1]).snapshot('a', { name: 'Cellar', path: null }, Buffer.from('work'))
    process.stdin.resume()
    console.log('saved')`
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script, folder])
  onTestFinished(() => void child.kill())
  await once(child.stdout, 'data')
  const store = storeIn(folder)
  expect(await store.listAbandoned()).toEqual([])
  child.kill('SIGKILL')
  await once(child, 'exit')
  const offers = await store.listAbandoned()
  expect(offers).toMatchObject([{ name: 'Cellar' }])
  await store.claim(offers[0].id, 'b')
  expect(await textsOf(store, 'b')).toEqual(['work'])
})

test('half a snapshot, left by a killed copy, is cleared away', async () => {
  const folder = temporaryFolder({ [`.belfry-01234567-${2 ** 30}-1-0.tmp`]: 'half' })()
  expect([await storeIn(folder).listAbandoned(), readdirSync(folder)]).toEqual([[], []])
})
