import { expect, test } from 'vitest'
import { saveFile } from '../files/saveFile'
import { textOf } from '../testing/sampleFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { SavedVersions } from './SavedVersions'

function setUp(caps?) {
  const at = temporaryFolder({ a: 'found' })
  const versions = new SavedVersions(at('versions'), caps)
  const save = (name, text) =>
    saveFile({
      path: at(name),
      content: [text],
      expected: 'any',
      keepReplaced: (path) => versions.keep(path),
      keepWritten: (paths) => versions.keepTogether(paths),
    })
  const kept = async (name) =>
    Promise.all(
      (await versions.list(at(name))).map(async ({ id }) => textOf(await versions.read(at(name), id))),
    )
  return { at, versions, save, kept }
}

test('each save is kept once, with the version that the first replaced, for that file alone', async () => {
  const { at, versions, save, kept } = setUp()
  for (const text of ['one', 'one', 'two']) await save('a', text)
  expect([await kept('a'), await kept('b')]).toEqual([['two', 'one', 'found'], []])
  const [{ id }] = await versions.list(at('a'))
  await expect(versions.read(at('b'), id)).rejects.toThrow('no longer kept')
})

test('the oldest go first, by count and by size', async () => {
  const { save, kept } = setUp({ versionsOfAFile: 2, bytesInAll: 20 })
  for (const text of ['one', 'two', 'three']) await save('a', text)
  expect(await kept('a')).toEqual(['three', 'two'])
  await new Promise((resolve) => setTimeout(resolve, 30))
  await save('b', 'x'.repeat(15))
  expect(await kept('a')).toEqual(['three'])
})
