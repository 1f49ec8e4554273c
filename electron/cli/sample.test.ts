import { existsSync, readFileSync } from 'node:fs'
import { runCommand } from 'citty'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readLevel } from '../../shared/formats/readLevel'
import { temporaryFolder } from '../testing/temporaryFolder'
import { nodeHost } from './nodeHost'
import sample from './sample'

function inFolder(files = {}) {
  const at = temporaryFolder(files)
  vi.spyOn(process, 'cwd').mockReturnValue(at())
  vi.spyOn(console, 'log').mockReturnValue()
  onTestFinished(() => vi.restoreAllMocks())
  return at
}

const write = (name) => runCommand(sample, { rawArgs: [name] })

test('a sample level is written as a file that opens', async () => {
  const path = inFolder()('vault.belfry')
  await write('Vault')
  expect((await readLevel({ path, bytes: readFileSync(path) }, nodeHost)).level.name).toBe('Vault')
})

test.each(['keep.belfry-project', 'keep/Cellar.belfry'])('a sample never replaces %s', async (name) => {
  const at = inFolder({ [name]: 'mine' })
  await expect(write('keep')).rejects.toThrow(`${at(name)}: this file is in the way`)
  expect([readFileSync(at(name), 'utf8'), existsSync(at('keep/Tower.belfry'))]).toEqual(['mine', false])
})

test('an unknown name is answered with the samples', async () => {
  inFolder()
  await expect(write('castle')).rejects.toThrow('the samples are keep, dungeon, ')
})
