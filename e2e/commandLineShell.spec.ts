import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { CLI } from './support/startBrowserShell'

test.skip(process.platform !== 'linux', 'These need /dev/full, and backslashes in names')

/** Runs a shell's command line beside `room.txt`. */
function run(commandLine: string) {
  const cwd = test.info().outputPath('levels')
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(cwd, 'room.txt'), '#####\n#@.o#\n#####\n')
  const env = {
    PATH: process.env.PATH,
    NODE: process.execPath,
    CLI,
    BELFRY_DATA_DIR: join(cwd, 'data'),
    ROOM_URL: pathToFileURL(join(cwd, 'room.txt')).href,
  }
  const script = `belfry() { "$NODE" "$CLI" "$@"; }; ${commandLine}`
  return { cwd, ...spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' }) }
}

for (const command of [
  'check room.txt --json',
  'check room.txt',
  'merge --help',
  '--version',
  'export room.txt room.belfry --watch',
  '"$ROOM_URL" --browser --no-open',
]) {
  test(`belfry ${command} fails when its output can't be written`, () => {
    expect(run(`belfry ${command} >/dev/full`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('standard output: the disk is full'),
    })
  })
}

test("a backslash in a folder's name is no separator", () => {
  const { cwd, status } = run(
    String.raw`mkdir 'a\b' && belfry export room.txt 'a\b/room.tmx' && belfry export 'a\b/room.tmx' 'a\b/room.png'`,
  )
  expect(status).toBe(0)
  expect(readdirSync(cwd).toSorted()).toEqual(['a\\b', 'room.txt'])
  expect(readdirSync(join(cwd, 'a\\b')).toSorted()).toEqual(['belfry-tiles.png', 'room.png', 'room.tmx'])
})
