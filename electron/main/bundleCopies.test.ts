import { expect, test } from 'vitest'
import { bytesOf, textAt } from '../testing/sampleFiles'
import { readyShell } from './testing/runShell'

test('a bundle’s copies go only in its own folder, as files that the page can’t read', async () => {
  const files = { 'maps/a.txt': '#', 'sounds/open.wav': 'creak', 'private/keys.json': '{}' }
  const { call, at, window } = await readyShell({ files, open: ['maps/a.txt'] })
  const copy = (from, to) =>
    call('saveFile', {
      path: at('maps/a.txt'),
      bytes: bytesOf('#'),
      expected: 'any',
      copies: [{ from: at(from), path: at(to) }],
    })
  await copy('sounds/open.wav', 'maps/a-files/open.wav')
  expect(textAt(at('maps/a-files/open.wav'))).toBe('creak')
  await expect(copy('sounds/open.wav', 'maps/open.wav')).rejects.toThrow("its bundle's folder")
  await expect(copy('sounds/open.wav', 'maps/a-files/open.tmx')).rejects.toThrow('keeps its extension')
  await expect(copy('private/keys.json', 'maps/a-files/keys.json')).rejects.toThrow("can't be copied")
  window.close()
})
